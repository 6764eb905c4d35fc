/// What kind of news some words under a board are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A question, or a plain fact.
    Plain,
    /// The move was right.
    Good,
    /// It was on the way there.
    Fair,
    /// It was wrong.
    Bad,
}

impl Tone {
    /// Its name in the style sheets, as `data-tone`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Good => "good",
            Self::Fair => "fair",
            Self::Bad => "bad",
        }
    }
}

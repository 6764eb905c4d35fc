//! What a task says and shows.

use reversi_analysis::Theme;
use reversi_engine::{Ply, Square};
use reversi_messages::{Message, msg};

use crate::Mark;

/// The words and signs for one moment of a task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remarks {
    /// Whether it is good news.
    pub tone: Tone,
    /// The task or the verdict, in a few words.
    pub title: Option<Message>,
    /// Whole sentences.
    pub text: Option<Message>,
    /// A rule of thumb to take away.
    pub advice: Option<Message>,
    /// The kind of mistake that it is about, which has a lesson.
    pub theme: Option<Theme>,
    pub(crate) signs: Vec<Sign>,
}

/// What kind of news [`Remarks`] are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A question.
    Plain,
    /// The move was right.
    Good,
    /// It was on the way there.
    Fair,
    /// It was wrong.
    Bad,
}

/// Something drawn on a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sign {
    /// Where.
    pub square: Square,
    /// The name of its shape.
    pub kind: &'static str,
    /// Its place in a line of play, to be written on the square.
    pub number: Option<usize>,
    /// The same in words, for the end of the square's label.
    pub spoken: Message,
}

impl Sign {
    pub(crate) const fn new(square: Square, kind: &'static str, spoken: Message) -> Self {
        Self { square, kind, number: None, spoken }
    }
}

impl From<Mark> for Sign {
    fn from(mark: Mark) -> Self {
        Self::new(mark.square, mark.kind.id(), mark.words())
    }
}

impl Remarks {
    pub(crate) fn new(tone: Tone, title: impl Into<Option<Message>>) -> Self {
        Self { tone, title: title.into(), text: None, advice: None, theme: None, signs: Vec::new() }
    }

    /// With these sentences added to the text.
    pub(crate) fn saying(self, more: impl Into<Option<Message>>) -> Self {
        Self { text: joined(self.text.into_iter().chain(more.into())), ..self }
    }

    /// With these signs added.
    pub(crate) fn showing(mut self, signs: impl IntoIterator<Item: Into<Sign>>) -> Self {
        self.signs.extend(signs.into_iter().map(Into::into));
        self
    }

    /// All of it, for a screen reader.
    pub fn spoken(&self) -> Option<Message> {
        let title = self.title.clone().map(|heading| msg!("heading-as-sentence", heading));
        joined([title, self.text.clone(), self.advice.clone()].into_iter().flatten())
    }
}

/// The moves that follow `ply`, and the passes among them.
pub(crate) fn replies(ply: Ply, sequel: &[Ply]) -> Option<Message> {
    let pass =
        |ply: Ply| ply.forced_pass().then(|| msg!("try-pass", side = ply.color().opponent()));
    let reply =
        |&ply: &Ply| [Some(msg!("try-reply", side = ply.color(), square = ply.square)), pass(ply)];
    joined(pass(ply).into_iter().chain(sequel.iter().flat_map(reply).flatten()))
}

fn joined(mut sentences: impl Iterator<Item = Message>) -> Option<Message> {
    Some(sentences.next()?.then(sentences))
}

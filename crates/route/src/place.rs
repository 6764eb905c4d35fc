//! The places on the Learn screen, and the links to them.

use reversi_engine::Color;

/// Part of the Learn screen. Each has a link, so that back, forward and reload find it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Place {
    /// What to do next, and the way to all else.
    #[default]
    Home,
    /// The list of lessons.
    Course,
    /// The lesson with this id.
    Lesson(String),
    /// The ways into the puzzles.
    Puzzles,
    /// The ending with this id.
    Puzzle(String),
    /// A few midgame positions of the theme with this id.
    Theme(String),
    /// The repertoire.
    Openings,
    /// The opening with this id, played as this side.
    Opening(String, Color),
    /// A line of this side's repertoire, after the moves of this transcript.
    Drill(String, Color),
    /// The won positions, to win against a level.
    Wins,
    /// What the deck of mistakes holds.
    Deck,
    /// A sitting of its cards.
    Cards(Cards),
    /// Charts of how the player is doing.
    Progress,
}

/// The cards for a sitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cards {
    /// Those that are due.
    Due,
    /// The whole deck.
    All,
}

impl Place {
    /// What a link to here has for its `href`.
    pub fn href(&self) -> String {
        match self {
            Self::Home => "#learn".to_owned(),
            Self::Course => "#course".to_owned(),
            Self::Lesson(id) => format!("#lesson={id}"),
            Self::Puzzles => "#puzzles".to_owned(),
            Self::Puzzle(id) => format!("#puzzle={id}"),
            Self::Theme(id) => format!("#theme={id}"),
            Self::Openings => "#openings".to_owned(),
            Self::Opening(id, side) => with_side("#opening=", id, *side),
            Self::Drill(moves, side) => with_side("#drill=", moves, *side),
            Self::Wins => "#wins".to_owned(),
            Self::Deck => "#practice".to_owned(),
            Self::Cards(Cards::Due) => "#practice=due".to_owned(),
            Self::Cards(Cards::All) => "#practice=all".to_owned(),
            Self::Progress => "#progress".to_owned(),
        }
    }

    /// The place that lists this one.
    #[must_use]
    pub const fn parent(&self) -> Self {
        match self {
            Self::Lesson(_) => Self::Course,
            Self::Puzzle(_) | Self::Theme(_) => Self::Puzzles,
            Self::Opening(..) | Self::Drill(..) => Self::Openings,
            Self::Cards(_) => Self::Deck,
            _ => Self::Home,
        }
    }
}

fn with_side(key: &str, value: &str, side: Color) -> String {
    String::from_iter([key, value, if side == Color::Light { "&side=light" } else { "" }])
}

//! What is drawn or written on a square.
//!
//! A kind has no words of its own. Each screen has its own for it, and so the first download holds
//! none of them.

use reversi_engine::{Square, SquareSet};
use reversi_messages::Message;

/// A shape or a few characters on a square. Of several on one square, only the first is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Where it is.
    pub square: Square,
    /// How it looks.
    pub kind: MarkKind,
    /// A few characters to show, if the shape is not enough.
    pub text: String,
    /// What it means, for a legend and for the end of the square's label.
    pub words: Message,
}

impl Mark {
    /// A shape with no text.
    pub const fn new(square: Square, kind: MarkKind, words: Message) -> Self {
        Self { square, kind, text: String::new(), words }
    }
}

/// What a [`Mark`] stands for, which decides how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// A move that fell short.
    Played,
    /// The move to play instead.
    Better,
    /// A square that the words speak of, such as a corner at stake.
    Place,
    /// One of some discs that they count.
    Disc,
    /// Where one side can play.
    Move,
    /// A disc that can never be turned.
    Safe,
    /// The value of a best move.
    Best,
    /// The value of any other move.
    Value,
    /// The number of the move that placed a disc.
    Number,
    /// The number of a move of Dark's that is still to come.
    DarkSequel,
    /// The same for Light.
    LightSequel,
}

impl MarkKind {
    /// Its name in the style sheets, as `data-mark`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Played => "played",
            Self::Better => "better",
            Self::Place => "place",
            Self::Disc => "disc",
            Self::Move => "move",
            Self::Safe => "safe",
            Self::Best => "best",
            Self::Value => "value",
            Self::Number => "number",
            Self::DarkSequel => "dark-sequel",
            Self::LightSequel => "light-sequel",
        }
    }
}

/// A kind of mark with one screen's words for it, ready to put on squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marker {
    kind: MarkKind,
    words: Message,
}

impl Marker {
    /// One whose marks are of `kind`, and mean `words`.
    pub const fn new(kind: MarkKind, words: Message) -> Self {
        Self { kind, words }
    }

    /// A mark on each of `squares`.
    pub fn on(&self, squares: impl Into<SquareSet>) -> Vec<Mark> {
        let mark = |square| Mark::new(square, self.kind, self.words.clone());
        squares.into().into_iter().map(mark).collect()
    }
}

//! What a task points at on the board.

use reversi_engine::{Square, SquareSet};
use reversi_messages::{Message, msg};

/// A square that is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Where.
    pub square: Square,
    /// Why.
    pub kind: MarkKind,
}

/// What a mark means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// The player's wrong move.
    Played,
    /// The player's right move.
    Better,
    /// A corner at stake.
    Corner,
    /// A disc that the last move turned.
    Line,
    /// Where the opponent answers.
    Reply,
    /// A disc that touches an empty square.
    Frontier,
    /// Where the player can play.
    OwnMove,
    /// Where the opponent can play.
    TheirMove,
    /// One of a group of empty squares.
    Pocket,
    /// A disc that can never be turned.
    Safe,
    /// Anything else that the words speak of.
    Hint,
}

impl MarkKind {
    const ALL: [Self; 11] = [
        Self::Played,
        Self::Better,
        Self::Corner,
        Self::Line,
        Self::Reply,
        Self::Frontier,
        Self::OwnMove,
        Self::TheirMove,
        Self::Pocket,
        Self::Safe,
        Self::Hint,
    ];

    /// Its name in a lesson's file, and in the style sheets.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Played => "played",
            Self::Better => "better",
            Self::Corner => "corner",
            Self::Line => "line",
            Self::Reply => "reply",
            Self::Frontier => "frontier",
            Self::OwnMove => "own-move",
            Self::TheirMove => "their-move",
            Self::Pocket => "pocket",
            Self::Safe => "safe",
            Self::Hint => "hint",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == id)
    }

    /// A mark of this kind on each of `squares`.
    pub(crate) fn on(self, squares: impl Into<SquareSet>) -> Vec<Mark> {
        squares.into().into_iter().map(|square| Mark { square, kind: self }).collect()
    }
}

impl Mark {
    /// What it means, for a legend or a screen reader.
    pub const fn words(self) -> Message {
        match self.kind {
            MarkKind::Played => msg!("task-mark-played"),
            MarkKind::Better => msg!("task-mark-better"),
            MarkKind::Corner => msg!("task-mark-corner"),
            MarkKind::Line => msg!("task-mark-line"),
            MarkKind::Reply => msg!("task-mark-reply"),
            MarkKind::Frontier => msg!("task-mark-frontier"),
            MarkKind::OwnMove => msg!("task-mark-own-move"),
            MarkKind::TheirMove => msg!("task-mark-their-move"),
            MarkKind::Pocket => msg!("task-mark-pocket"),
            MarkKind::Safe => msg!("task-mark-safe"),
            MarkKind::Hint => msg!("task-mark-hint"),
        }
    }
}

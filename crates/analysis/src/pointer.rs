//! What an explanation points at on the board.

use reversi_engine::Square;
use reversi_messages::{Message, msg};

/// A square that a reason speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    /// The square.
    pub square: Square,
    /// What the reason says of it.
    pub kind: PointerKind,
}

/// What a [`Pointer`] shows. "The mover" made the move that is explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerKind {
    /// The corner at stake.
    Corner,
    /// A disc on a line along which a named move turns discs.
    Line,
    /// The opponent's reply.
    Reply,
    /// A disc that the move turns, and that touches an empty square.
    Frontier,
    /// Where the mover can play after the best reply.
    OwnMove,
    /// Where the opponent can reply.
    TheirMove,
    /// One of a few empty squares that are walled in.
    Pocket,
    /// A disc that can then never be turned.
    Safe,
}

impl PointerKind {
    /// Its name in style sheets.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Corner => "corner",
            Self::Line => "line",
            Self::Reply => "reply",
            Self::Frontier => "frontier",
            Self::OwnMove => "own-move",
            Self::TheirMove => "their-move",
            Self::Pocket => "pocket",
            Self::Safe => "safe",
        }
    }

    /// A few words for a legend, or for the end of a square's label.
    pub const fn message(self) -> Message {
        match self {
            Self::Corner => msg!("pointer-corner"),
            Self::Line => msg!("pointer-line"),
            Self::Reply => msg!("pointer-reply"),
            Self::Frontier => msg!("pointer-frontier"),
            Self::OwnMove => msg!("pointer-own-move"),
            Self::TheirMove => msg!("pointer-their-move"),
            Self::Pocket => msg!("pointer-pocket"),
            Self::Safe => msg!("pointer-safe"),
        }
    }
}

//! What is said of each fault and correction.

use std::error::Error;
use std::fmt;

use reversi_engine::ParsePositionError;
use reversi_messages::{Message, msg};

use crate::read::MAX_VARIATION_MOVES;
use crate::{
    BadRecord, Change, Correction, Damage, Fault, Note, Omission, OtherGame, ReadError, Variations,
};

impl ReadError {
    /// The cause, as a sentence.
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge => msg!("read-too-large"),
            Self::NotText => msg!("read-not-text"),
            Self::RichText => msg!("read-rich-text"),
            Self::Empty => msg!("read-empty"),
            Self::NoGame => msg!("read-no-game"),
            Self::NamesOnly => msg!("read-names-only"),
        }
    }
}

impl Fault {
    /// The cause, as a sentence.
    pub fn message(&self) -> Message {
        match self.clone() {
            Self::Illegal(number, square) => msg!("record-illegal", number, square),
            Self::AfterEnd(number, square) => msg!("record-after-end", number, square),
            Self::OutOfTurn(number, square, side) => {
                msg!("record-out-of-turn", number, square, side)
            }
            Self::FalsePass(number, side) => msg!("record-false-pass", number, side),
            Self::NotASquare(number, text) => msg!("record-not-a-square", number, text),
            Self::Numbering(from, to) => msg!("record-numbering", from, to),
            Self::NumberTwice(number, first, second) => {
                msg!("record-number-twice", number, first, second)
            }
            Self::Unclear(number, square) => msg!("record-unclear", number, square),
            Self::CutOff => msg!("record-cut-off"),
            Self::NoMoves => msg!("record-no-moves"),
            Self::BoardSize(size) => msg!("record-board-size", size),
            Self::SquareCount(count) => msg!("record-square-count", count),
            Self::RowLength(row, count) => msg!("record-row-length", row, count),
            Self::NoTurn => msg!("record-no-turn"),
            Self::UnclearTurn(text) => msg!("record-unclear-turn", text),
            Self::Damaged(damage) => damage.message(),
            Self::OtherGame(game) => msg!("record-other-game", game),
            Self::NotReversi(game) => msg!("record-other-game", game = game.name()),
            Self::File(error) => error.message(),
        }
    }
}

impl Damage {
    fn message(self) -> Message {
        match self {
            Self::Unreadable(text) => msg!("record-unreadable", text),
            Self::Unclosed => msg!("record-unclosed"),
            Self::LateSetUp => msg!("record-late-set-up"),
            Self::SetUpOn(text) => msg!("record-set-up-on", text),
            Self::Start(ParsePositionError::Cell(symbol)) => {
                msg!("record-start-cell", text = symbol.to_string())
            }
            Self::Start(ParsePositionError::Length(count)) => msg!("record-start-length", count),
            Self::Start(_) => msg!("record-start-turn"),
        }
    }
}

impl Omission {
    /// What was left out and why, in a sentence or two.
    pub fn message(&self) -> Message {
        match self {
            Self::Faulty(fault) => msg!("omitted-faulty").then([fault.message()]),
            Self::TooMany => msg!("omitted-too-many", limit = Variations::MAX_MOVES),
            Self::TooManyInAll => msg!("omitted-too-many-in-all", limit = MAX_VARIATION_MOVES),
            Self::TooDeep => msg!("omitted-too-deep"),
            &Self::LongNote(number) => msg!("omitted-long-note", number, limit = Note::MAX_CHARS),
            Self::Unplaced => msg!("omitted-unplaced"),
            Self::Unused(text) => msg!("omitted-unused", text = text.clone()),
            Self::UnclearCaption(text) => msg!("omitted-unclear-caption", text = text.clone()),
            Self::LastWord(text) => msg!("omitted-last-word", text = text.clone()),
        }
    }
}

impl OtherGame {
    fn name(self) -> Message {
        match self {
            Self::AntiReversi => msg!("record-game-anti"),
            Self::Go => msg!("record-game-go"),
            Self::Chess => msg!("record-game-chess"),
            Self::Solitaire => msg!("record-game-solitaire"),
            Self::Unknown => msg!("record-game-unknown"),
        }
    }
}

impl Correction {
    /// What was changed, as a sentence.
    pub fn message(&self) -> Message {
        match self.change.clone() {
            Change::Replaced(number, text, square) => {
                msg!("correction-replaced", number, text, square)
            }
            Change::Added(number, square) => msg!("correction-added", number, square),
            Change::Removed(number, text) => msg!("correction-removed", number, text),
            Change::Swapped(number, first, second) => {
                msg!("correction-swapped", number, first, second)
            }
        }
    }
}

/// The English sentence as errors are written: with no capital and no full stop.
fn write_clause(message: &Message, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let sentence = message.to_string();
    let (first, rest) = sentence.split_at(1);
    write!(f, "{}{}", first.to_ascii_lowercase(), rest.strip_suffix('.').unwrap_or(rest))
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_clause(&self.message(), f)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_clause(&self.message(), f)
    }
}

impl fmt::Display for BadRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fault.fmt(f)
    }
}

impl Error for ReadError {}
impl Error for Fault {}
impl Error for BadRecord {}

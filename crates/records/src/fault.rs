use reversi_engine::{Color, Square};

use crate::{Entry, GameRecord};

/// Why an input gave no game at all, not even a bad one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// More than [`MAX_INPUT_BYTES`](crate::MAX_INPUT_BYTES).
    #[error("the input is over 16 MB; split it into smaller files")]
    TooLarge,
    /// A picture, an archive or the like.
    #[error("the input has null bytes, so it is not text, and it is not a WTHOR game file (.wtb)")]
    NotText,
    /// What some editors save unless told otherwise.
    #[error("this is rich text (RTF); save it as plain text, or paste the moves")]
    RichText,
    /// Nothing but white space, if that.
    #[error("the input is empty")]
    Empty,
    /// Text with nothing to read.
    #[error("no moves or position found; a game looks like f5d6c3")]
    NoGame,
}

/// A record that goes wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct BadRecord {
    /// The first thing wrong with it.
    pub fault: Fault,
    /// The game up to there, if it has a move or a position of its own.
    pub sound: Option<Box<GameRecord>>,
}

/// What is wrong with a record. Moves are numbered from 1, and passes take no number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The square is taken, or a disc there turns nothing.
    #[error("move {0}, {1}, is not legal")]
    Illegal(usize, Square),
    /// A move when neither side has one.
    #[error("move {0}, {1}, is not legal: the game is already over")]
    AfterEnd(usize, Square),
    /// The record gives a move to this side out of turn.
    #[error("move {0}, {1}, is not legal: it is not {2}'s turn")]
    OutOfTurn(usize, Square, Color),
    /// This side is said to pass but could move.
    #[error("the pass before move {0} is not legal: {1} has a move")]
    FalsePass(usize, Color),
    /// Something else stands where a move should.
    #[error("move {0}, {1}, is not a square from a1 to h8")]
    NotASquare(usize, String),
    /// The record's own move numbers leave some out.
    #[error("moves are missing: the numbering jumps from {0} to {1}")]
    Numbering(u32, u32),
    /// Nothing shows whether this move goes on with the game, or starts or heads the next.
    #[error(
        "move {0}, {1}, may belong to another game; join the lines, or put a blank one between"
    )]
    Unclear(usize, Square),
    /// The input stops in the middle of the record.
    #[error("the record is cut off")]
    CutOff,
    /// The record breaks the syntax of its form.
    #[error("the record is damaged: {0}")]
    Syntax(String),
    /// Names and a date, but nothing to play.
    #[error("the record has no moves")]
    NoMoves,
    /// Go, chess, or a variant with another aim.
    #[error("this is a record of {0}, not of Reversi")]
    OtherGame(String),
    /// A smaller or larger board.
    #[error("the board size is {0}; only 8x8 games can be read")]
    BoardSize(String),
    /// A position with this many squares.
    #[error("the position has {0} squares that can be read, not 64")]
    SquareCount(usize),
    /// A diagram in which the row with this number has that many squares.
    #[error("row {0} of the position has {1} squares, not 8")]
    RowLength(usize, usize),
    /// A position in which either side could be on the move.
    #[error("the position does not say whose move it is; add X for Dark or O for Light")]
    NoTurn,
}

impl From<Fault> for BadRecord {
    fn from(fault: Fault) -> Self {
        Self { fault, sound: None }
    }
}

impl From<Fault> for Entry {
    fn from(fault: Fault) -> Self {
        Err(fault.into())
    }
}

/// The start of some input, short and plain enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 16;
    let mut shown = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = shown.by_ref().take(MAX_CHARS).collect();
    if shown.next().is_some() { start + "…" } else { start }
}

//! What can be wrong with an input. The words for it are in `wording`.

use reversi_engine::{Color, ParsePositionError, Square};

use crate::replay::Written;
use crate::{Correction, GameRecord, ReadGame};

/// Why an input gave no game at all, not even a bad one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// More than [`MAX_INPUT_BYTES`](crate::MAX_INPUT_BYTES).
    TooLarge,
    /// A picture, an archive or the like.
    NotText,
    /// What some editors save unless told otherwise.
    RichText,
    /// Nothing but white space, if that.
    Empty,
    /// Text with nothing to read.
    NoGame,
    /// WTHOR's list of players or of tournaments, without the games.
    NamesOnly,
}

/// A record that goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRecord {
    /// The first thing wrong with it.
    pub fault: Fault,
    /// The game up to there, if it has a move or a position of its own.
    pub sound: Option<Box<GameRecord>>,
    /// The one change that makes the whole record legal, if there is just one.
    pub correction: Option<Box<Correction>>,
    /// The first thing beside it that went into no record.
    pub omission: Option<Omission>,
    /// Until a correction has been sought: the sound part, and the moves from the fault on.
    pub(crate) unplayed: Option<Box<(GameRecord, Vec<Written>)>>,
}

/// What is wrong with a record. Moves are numbered from 1, and passes take no number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The square is taken, or a disc there turns nothing.
    Illegal(usize, Square),
    /// A move when neither side has one.
    AfterEnd(usize, Square),
    /// The record gives a move to this side out of turn.
    OutOfTurn(usize, Square, Color),
    /// This side is said to pass but could move.
    FalsePass(usize, Color),
    /// Something else stands where a move should.
    NotASquare(usize, String),
    /// The record's own move numbers leave some out.
    Numbering(u32, u32),
    /// Nothing shows whether this move goes on with the game, or starts or heads the next.
    Unclear(usize, Square),
    /// The input stops in the middle of the record.
    CutOff,
    /// Names and a date, but nothing to play.
    NoMoves,
    /// A game by the name that the record gives it.
    OtherGame(String),
    /// A smaller or larger board.
    BoardSize(String),
    /// A position with this many squares.
    SquareCount(usize),
    /// A diagram in which the row with this number has that many squares.
    RowLength(usize, usize),
    /// A position in which either side could be on the move.
    NoTurn,
    /// The same, since this line may as well be about another position.
    UnclearTurn(String),
    /// The record breaks the syntax of its form.
    Damaged(Damage),
    /// Another game, or a variant with another aim.
    NotReversi(OtherGame),
    /// A numbered board has this number on both squares.
    NumberTwice(usize, Square, Square),
    /// One of several files gave no game.
    File(ReadError),
}

/// How a record breaks the syntax of its form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    /// Nothing makes sense from this text on.
    Unreadable(String),
    /// A PGN comment or variation runs to the end of the game.
    Unclosed,
    /// SGF adds or removes discs after a move.
    LateSetUp,
    /// SGF puts a disc on this, which is no square.
    SetUpOn(String),
    /// A link's start position.
    Start(ParsePositionError),
}

/// What was left out of a record or beside it. The moves that were read are sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Omission {
    /// A variation goes wrong, and ends there.
    Faulty(Fault),
    /// More than [`Variations::MAX_MOVES`](crate::Variations::MAX_MOVES).
    TooMany,
    /// None is kept, since the games before it have as many as one input may.
    TooManyInAll,
    /// Variations are nested deeper than any game needs.
    TooDeep,
    /// The note on the move with this number is cut to [`Note::MAX_CHARS`](crate::Note::MAX_CHARS).
    LongNote(usize),
    /// None is kept, since it is not certain which of the game's moves they go with.
    Unplaced,
    /// This looks like moves or names, and went into no record.
    Unused(String),
    /// This line may as well be about another record.
    UnclearCaption(String),
    /// This word follows the last move of an unfinished game, and may have been meant as another.
    LastWord(String),
}

/// What a record may be of, other than Reversi.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherGame {
    /// The variant in which the fewer discs win.
    AntiReversi,
    /// Go.
    Go,
    /// Chess.
    Chess,
    /// WTHOR's endgame puzzles.
    Solitaire,
    /// One that SGF knows by a number.
    Unknown,
}

impl From<Fault> for BadRecord {
    fn from(fault: Fault) -> Self {
        Self { fault, sound: None, correction: None, omission: None, unplayed: None }
    }
}

impl From<Fault> for ReadGame {
    fn from(fault: Fault) -> Self {
        Err(fault.into())
    }
}

/// The start of some input, short and plain enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 16;
    let mut shown = text.trim_start().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = shown.by_ref().take(MAX_CHARS).collect();
    let is_cut = shown.take(MAX_CHARS).any(|symbol| symbol != ' ');
    if is_cut { start + "…" } else { start.trim_end().into() }
}

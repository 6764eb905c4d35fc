//! What the files of lessons and of puzzles have in common.

use reversi_engine::{Game, Position, Square};

/// A line of a lesson or of a list of puzzles that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct DataError {
    line: usize,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("{0} is not legal")]
    Illegal(Square),
    #[error("{0} needs one answer")]
    Unanswered(Square),
}

impl Cause {
    pub fn at(self, line: usize) -> DataError {
        DataError { line, cause: self }
    }
}

/// The lines that are neither blank nor comments, each with its number.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, it)| !it.is_empty() && !it.starts_with('#'))
}

/// Squares such as `f5 d6` or `f5d6`.
pub(crate) fn squares(text: &str) -> Result<Vec<Square>, Cause> {
    let squares = text.split(' ').flat_map(Game::read_transcript);
    squares.collect::<Result<_, _>>().map_err(|_| Cause::Expected("squares"))
}

/// Those squares, played from `start`.
pub(crate) fn game(start: Position, text: &str) -> Result<Game, Cause> {
    Game::from_moves(start, squares(text)?).map_err(|illegal| Cause::Illegal(illegal.0))
}

/// As [`game`], with at least one move.
pub(crate) fn line(start: Position, text: &str) -> Result<Game, Cause> {
    Some(game(start, text)?).filter(|it| !it.moves().is_empty()).ok_or(Cause::Expected("a move"))
}

/// Checks that each legal move is among `answered` once.
pub(crate) fn check_answered(position: Position, answered: &[Square]) -> Result<(), Cause> {
    let is_amiss = |square: &Square| answered.iter().filter(|&it| it == square).count() != 1;
    position.legal_moves().into_iter().find(is_amiss).map(Cause::Unanswered).map_or(Ok(()), Err)
}

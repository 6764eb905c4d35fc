//! The computer's playing strengths.

mod classic;
mod dice;
mod heuristic;
mod learned;
mod rung;

use std::fmt;
use std::str::FromStr;

use crate::{Position, Square, Weights};
use dice::Dice;
pub(crate) use learned::book_choice;
pub use rung::Rung;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// Turns the most discs, likes corners, and plays one move in three at random.
    Easy,
    /// Weighs squares, and checks the opponent's best reply.
    Casual,
    /// Looks three moves ahead at squares, corners, mobility and frontier.
    Medium,
    /// Looks up to six moves ahead, and is perfect from nine empty squares.
    Hard,
    /// A short search with the learned evaluation.
    Expert,
    /// The full engine, perfect from 20 empty squares at the latest.
    Master,
    /// One of many, a small step apart.
    Rung(Rung),
}

impl Level {
    /// The levels that have names, weakest first.
    pub const NAMED: [Self; 6] =
        [Self::Easy, Self::Casual, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// Those, and then the rungs.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMED.into_iter().chain(Rung::all().map(Self::Rung))
    }

    /// The number of the rung that plays about as well, by `reversi-lab ladder`. Master is above them all.
    pub const fn height(self) -> i32 {
        match self {
            Self::Easy => 3,
            Self::Casual => 7,
            Self::Medium => 12,
            Self::Hard => 17,
            Self::Expert => 21,
            Self::Master => Rung::HIGHEST.number() + 1,
            Self::Rung(rung) => rung.number(),
        }
    }

    /// Whether [`choose_move`] needs [`Weights`] at this level.
    pub const fn needs_weights(self) -> bool {
        matches!(self, Self::Expert | Self::Master | Self::Rung(_))
    }

    /// Whether it asks [`Book::choose`](crate::Book::choose) first.
    pub const fn uses_book(self) -> bool {
        matches!(self, Self::Master)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "Easy",
            Self::Casual => "Casual",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
            Self::Master => "Master",
            Self::Rung(rung) => return rung.fmt(f),
        })
    }
}

/// Text that does not name a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the levels are easy, casual, medium, hard, expert and master, and rung-1 to {}",
    Rung::HIGHEST
)]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    /// Reads a level's name in any case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |level: &Self| level.to_string().eq_ignore_ascii_case(text);
        Self::NAMED.into_iter().find(is_named).map_or_else(|| text.parse().map(Self::Rung), Ok)
    }
}

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Where it plays.
    pub square: Square,
    /// How many positions it examined.
    pub nodes: u64,
}

/// Why the computer could not choose a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChooseError {
    /// The game is over, or the side to move has to pass.
    #[error("the side to move has no legal move")]
    NoMove,
    /// The level [needs weights](Level::needs_weights) and was given none.
    #[error("this level needs the evaluation weights")]
    NoWeights,
}

/// The move that `level` plays. The same position and `seed` give the same move and node count on
/// every machine, and one seed serves a whole game.
///
/// # Errors
/// If there is no legal move, or the level needs weights and has none.
pub fn choose_move(
    position: Position,
    level: Level,
    seed: u64,
    weights: Option<&Weights>,
) -> Result<Choice, ChooseError> {
    if position.legal_moves().is_empty() {
        return Err(ChooseError::NoMove);
    }
    let (board, dice) = (position.board(), &mut Dice::new(seed, position));
    let weights = weights.ok_or(ChooseError::NoWeights);
    Ok(match level {
        Level::Easy => classic::easy(board, dice),
        Level::Casual => classic::casual(board, dice),
        Level::Medium => classic::medium(board, dice),
        Level::Hard => classic::hard(board, dice),
        Level::Expert => learned::expert(position, dice, weights?),
        Level::Master => learned::master(position, learned::MASTER_WORK, dice, weights?),
        Level::Rung(rung) => rung.choose(position, dice, weights?),
    })
}

/// Master's move on another budget of `work`, counted in endgame nodes. Time is roughly in
/// proportion to it.
///
/// # Errors
/// If there is no legal move.
pub fn master_move(
    position: Position,
    work: u64,
    seed: u64,
    weights: &Weights,
) -> Result<Choice, ChooseError> {
    if position.legal_moves().is_empty() {
        return Err(ChooseError::NoMove);
    }
    Ok(learned::master(position, work, &mut Dice::new(seed, position), weights))
}

//! What the page and the worker say to each other.

use reversi_engine::{Analysis, Effort, Level, Position, Progress, Scoring, Square};
use serde::{Deserialize, Serialize};

/// A question for the engine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// The computer's move.
    Move {
        /// The position to move in.
        position: Position,
        /// How well to play.
        level: Level,
        /// The game's seed.
        seed: u32,
    },
    /// The value of every legal move, for review and practice.
    Analyse {
        /// The position to analyse.
        position: Position,
        /// How long to work on it.
        effort: Effort,
    },
    /// The result of perfect play, for measuring the solver as it is shipped.
    Solve {
        /// The position to solve.
        position: Position,
        /// What empty squares count for.
        scoring: Scoring,
    },
}

impl Request {
    /// Whether the answer needs the weights, and with them the full engine.
    pub const fn needs_weights(&self) -> bool {
        match self {
            Self::Move { level, .. } => level.needs_weights(),
            _ => true,
        }
    }

    /// Whether the answer can take seconds.
    pub fn can_take_long(&self) -> bool {
        !matches!(*self, Self::Move { level, .. } if level != Level::Master)
    }
}

/// The answer to the [`Request`] of the same name. A caller that asks for no analysis can leave `A`
/// unread, and so needs no code to read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply<A = Analysis> {
    /// The computer's move.
    Move {
        /// Where it plays.
        square: Square,
        /// How many positions it examined.
        nodes: u64,
    },
    /// The value of every legal move.
    Analyse(A),
    /// The result of perfect play.
    Solve {
        /// A best move, if the side to move has one.
        square: Option<Square>,
        /// That side's final score.
        score: i32,
        /// How many positions were examined.
        nodes: u64,
    },
}

/// Why there is no [`Reply`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The weights, the book or the engine that uses them could not be downloaded.
    WeightsMissing,
    /// The file of the weights or the book is not sound.
    WeightsDamaged,
    /// The side to move has no move.
    NoMove,
}

/// From the page to the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    /// Comes back in each [`Message`] about it.
    pub id: u32,
    /// What to do.
    pub request: Request,
}

/// From the worker to the page, which may leave `P` and `R` for whoever asked to read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message<P = Progress, R = Reply> {
    /// The engine has loaded, and takes jobs.
    Ready,
    /// More of the weights or the book has arrived: the silence is a slow link, not a hang.
    Downloading,
    /// News of the job with this id: the silence is a long search, not a hang.
    Progress(u32, P),
    /// A job is finished.
    Done {
        /// The job's id.
        id: u32,
        /// What came of it.
        outcome: Result<R, Refusal>,
    },
}

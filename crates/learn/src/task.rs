//! Something to do on the board.

use reversi_board::Mark;
use reversi_engine::{Game, Position, Square, SquareSet};
use reversi_messages::Message;

use crate::Idea;

/// One move to find, or a few in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    /// What is played out before anything is asked.
    pub scenes: Vec<Scene>,
    /// At least one. Each starts where the accepted answer of the one before it ends.
    pub steps: Vec<Step>,
}

/// A few moves to watch, and what is said of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// It may have no moves.
    pub line: Game,
    /// What to notice.
    pub says: Message,
    /// For the position at the end of the line.
    pub marks: Vec<Mark>,
}

/// One move to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The player has the side to move.
    pub position: Position,
    /// What sets the accepted moves apart.
    pub idea: Idea,
    /// What is asked.
    pub prompt: Message,
    /// What the prompt points at.
    pub marks: Vec<Mark>,
    /// One for each legal move.
    pub answers: Vec<Answer>,
}

/// What is shown and said after a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Whether the move was right.
    pub accepted: bool,
    /// The move, and any replies that are to be played out.
    pub line: Game,
    /// Why it was right, or what it allows.
    pub says: Message,
    /// For the position at the end of the line.
    pub marks: Vec<Mark>,
}

impl Step {
    /// The answer to a move, if it is legal.
    pub fn answer(&self, square: Square) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.square() == square)
    }

    /// The right moves.
    pub fn accepted(&self) -> SquareSet {
        self.answers.iter().filter(|answer| answer.accepted).map(Answer::square).collect()
    }
}

impl Answer {
    /// The player's move.
    pub fn square(&self) -> Square {
        self.line.moves()[0]
    }
}

//! Two ways on from one position.

use reversi_engine::{Color, Game, Ply, Position, Square, SquareSet};

/// The move played and the better move, each with the best play that follows.
pub(crate) struct Comparison {
    pub before: Position,
    pub mover: Color,
    pub opponent: Color,
    pub played: Line,
    pub better: Line,
}

impl Comparison {
    /// Both games start from the same position and hold at least one move.
    pub fn new(played: &Game, better: &Game) -> Self {
        let before = played.start();
        Self {
            before,
            mover: before.turn(),
            opponent: before.turn().opponent(),
            played: Line(played.plies().collect()),
            better: Line(better.plies().collect()),
        }
    }

    pub fn empties(&self) -> usize {
        self.before.empties().len()
    }
}

/// A move and what follows it.
pub(crate) struct Line(Vec<Ply>);

impl Line {
    pub fn plies(&self) -> &[Ply] {
        &self.0
    }

    /// The first move.
    pub fn square(&self) -> Square {
        self.0[0].square
    }

    /// The discs that the first move turns.
    pub fn flips(&self) -> SquareSet {
        self.0[0].before.flips(self.square())
    }

    /// The position after the first move.
    pub fn after(&self) -> Position {
        self.0[0].after
    }

    /// Where the opponent can answer the first move.
    pub fn replies(&self) -> SquareSet {
        self.after().moves_for(self.0[0].color().opponent())
    }

    /// The opponent's best answer, unless it has to pass.
    pub fn reply(&self) -> Option<Ply> {
        self.0.get(1).copied().filter(|reply| reply.color() != self.0[0].color())
    }

    /// The squares that `color` plays on.
    pub fn taken_by(&self, color: Color) -> SquareSet {
        self.0.iter().filter(|ply| ply.color() == color).map(|ply| ply.square).collect()
    }

    /// The final position, if the line runs to the end of the game.
    pub fn end(&self) -> Option<Position> {
        self.0.last().map(|ply| ply.after).filter(|position| position.is_over())
    }
}

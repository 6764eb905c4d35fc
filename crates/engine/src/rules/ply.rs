use super::{Color, Position, Square, SquareSet};

/// One move, with the positions on either side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    /// The position the move was played in.
    pub before: Position,
    /// Where the disc was placed.
    pub square: Square,
    /// The position after the move and any pass.
    pub after: Position,
}

impl Ply {
    /// Who moved.
    pub const fn color(self) -> Color {
        self.before.turn()
    }

    /// Whether the opponent had no reply and passed.
    pub fn forced_pass(self) -> bool {
        self.after.turn() == self.color()
    }

    /// The discs that it turned.
    pub fn flips(self) -> SquareSet {
        self.before.flips(self.square)
    }

    /// Where the opponent can answer: nowhere if it has to pass.
    pub fn replies(self) -> SquareSet {
        self.after.moves_for(self.color().opponent())
    }
}

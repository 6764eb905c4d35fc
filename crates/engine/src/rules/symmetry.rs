use super::{Square, SquareSet};
use crate::board::transposed;

/// One of the eight ways to turn or mirror the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// Leaves the board as it is.
    Identity,
    /// Swaps columns a and h.
    MirrorColumns,
    /// Swaps rows 1 and 8.
    MirrorRows,
    /// Half a turn.
    HalfTurn,
    /// Mirrors in the diagonal a1-h8.
    Diagonal,
    /// A quarter turn that takes a1 to h1.
    Clockwise,
    /// A quarter turn that takes a1 to a8.
    Anticlockwise,
    /// Mirrors in the diagonal h1-a8.
    AntiDiagonal,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::MirrorColumns,
        Self::MirrorRows,
        Self::HalfTurn,
        Self::Diagonal,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::AntiDiagonal,
    ];

    /// The four that leave the start position as it is, and so turn a game into a game.
    pub const OF_START: [Self; 4] =
        [Self::Identity, Self::HalfTurn, Self::Diagonal, Self::AntiDiagonal];

    /// Where `square` ends up.
    pub const fn apply(self, square: Square) -> Square {
        let (x, y) = (square.column(), square.row());
        let (column, row) = match self {
            Self::Identity => (x, y),
            Self::MirrorColumns => (7 - x, y),
            Self::MirrorRows => (x, 7 - y),
            Self::HalfTurn => (7 - x, 7 - y),
            Self::Diagonal => (y, x),
            Self::Clockwise => (7 - y, x),
            Self::Anticlockwise => (y, 7 - x),
            Self::AntiDiagonal => (7 - y, 7 - x),
        };
        Square::new(column, row).expect("a symmetry keeps squares on the board")
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
            its_own_inverse => its_own_inverse,
        }
    }

    pub(crate) fn apply_to_all(self, SquareSet(bits): SquareSet) -> SquareSet {
        SquareSet(match self {
            Self::Identity => bits,
            Self::MirrorColumns => bits.reverse_bits().swap_bytes(),
            Self::MirrorRows => bits.swap_bytes(),
            Self::HalfTurn => bits.reverse_bits(),
            Self::Diagonal => transposed([bits])[0],
            Self::Clockwise => transposed([bits.swap_bytes()])[0],
            Self::Anticlockwise => transposed([bits])[0].swap_bytes(),
            Self::AntiDiagonal => transposed([bits])[0].reverse_bits(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Square, Symmetry};

    #[test]
    fn a_set_moves_as_its_squares_do() {
        for symmetry in Symmetry::ALL {
            for square in Square::all() {
                assert_eq!(symmetry.apply_to_all(square.into()), symmetry.apply(square).into());
            }
        }
    }
}

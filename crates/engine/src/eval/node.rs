use super::patterns::{LAYOUT, Lanes};
use crate::board::Board;
use crate::{Square, SquareSet};

static PLACE_VALUES: Aligned<[Lanes; 64]> = Aligned(LAYOUT.place_values);

/// Every pattern with all its squares empty.
const VACANT: Lanes = {
    let (mut sums, mut entry) = ([0; 48], 0);
    while entry < 64 * 48 {
        sums[entry % 48] += LAYOUT.place_values[entry / 48][entry % 48];
        entry += 1;
    }
    sums
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Aligned<T>(pub T);

/// A board, with the contents of its patterns kept up move by move.
///
/// The mover's disc is the digit 0, an empty square 1 and the other side's disc 2. So one
/// subtraction turns a pattern to the other side's view, and one table serves both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub board: Board,
    pub(super) contents: Aligned<Lanes>,
}

impl Node {
    #[inline(always)]
    pub fn new(board: Board) -> Self {
        let (own, other) = (place_sums(board.own), place_sums(board.other));
        Self::with(board, |lane| VACANT[lane].wrapping_add(other[lane]).wrapping_sub(own[lane]))
    }

    /// As [`Board::passed`].
    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self::with(self.board.passed(), |lane| self.opposite(lane))
    }

    /// As [`Board::played`].
    #[inline(always)]
    pub fn played(&self, square: Square, flips: u64) -> Self {
        let (placed, turned) = (&PLACE_VALUES.0[square.index()], place_sums(flips));
        Self::with(self.board.played(square, flips), |lane| {
            self.opposite(lane).wrapping_add(placed[lane]).wrapping_add(turned[lane] << 1)
        })
    }

    #[inline(always)]
    fn opposite(&self, lane: usize) -> u16 {
        (VACANT[lane] << 1).wrapping_sub(self.contents.0[lane])
    }

    #[inline(always)]
    fn with(board: Board, contents_of: impl Fn(usize) -> u16) -> Self {
        let mut contents = [0; 48];
        for (lane, slot) in contents.iter_mut().enumerate() {
            *slot = contents_of(lane);
        }
        Self { board, contents: Aligned(contents) }
    }
}

#[inline(always)]
fn place_sums(squares: u64) -> Lanes {
    let mut sums: Lanes = [0; 48];
    for square in SquareSet(squares) {
        for (sum, value) in sums.iter_mut().zip(&PLACE_VALUES.0[square.index()]) {
            *sum = sum.wrapping_add(*value);
        }
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::Node;
    use crate::kernel::{Kernel, Portable};
    use crate::{Position, SquareSet};

    #[test]
    fn patterns_kept_up_move_by_move_match_those_read_afresh() {
        let mut node = Node::new(Position::START.board());
        for turn in 0..70 {
            let moves: Vec<_> = SquareSet(Portable.moves(node.board)).into_iter().collect();
            node = match moves.get(turn % moves.len().max(1)) {
                Some(&square) => node.played(square, Portable.flips(node.board, square)),
                None => node.passed(),
            };
            assert_eq!(node, Node::new(node.board));
        }
        assert_eq!(node.board.empty_count(), 0);
    }
}

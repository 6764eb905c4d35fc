//! Rules of thumb for judging a board, as a beginner's guide gives them.

use crate::board::Board;
use crate::kernel::{Baseline, Kernel};
use crate::{Square, SquareSet};

/// One quarter of the board; the others mirror it. Only the ranking is deliberate: corners, then
/// edges, with the squares next to a corner worst.
const QUARTER: [[i32; 4]; 4] =
    [[100, -20, 10, 5], [-20, -50, -2, -2], [10, -2, 1, 1], [5, -2, 1, 0]];

// Round numbers on the scale of `QUARTER`; the ladder in docs/engine.md shows that they suffice.
const CORNER: i32 = 60;
const MOVE: i32 = 12;
const FRONTIER_DISC: i32 = -5;

pub(super) fn square_value(square: Square) -> i32 {
    let fold = |line: u8| usize::from(line.min(7 - line));
    QUARTER[fold(square.row())][fold(square.column())]
}

/// The value of the mover's squares less the other side's.
pub(super) fn squares(board: Board) -> i32 {
    let total = |discs| SquareSet(discs).into_iter().map(square_value).sum::<i32>();
    total(board.own) - total(board.other)
}

/// Square values, corners held, each side's moves, and discs that touch an empty square.
pub(super) fn strategy(board: Board) -> i32 {
    let lead_within =
        |squares: u64| Board { own: board.own & squares, other: board.other & squares }.lead();
    let moves = |board| Baseline.moves(board).count_ones() as i32;
    // Once a corner is taken, the squares next to it are no longer a danger.
    let settled = SquareSet(SquareSet::CORNERS.0 & !board.empties()).neighbours().0;

    squares(Board { own: board.own & !settled, other: board.other & !settled })
        + CORNER * lead_within(SquareSet::CORNERS.0)
        + MOVE * (moves(board) - moves(board.passed()))
        + FRONTIER_DISC * lead_within(SquareSet(board.empties()).neighbours().0)
}

//! Discs that can never be turned.

use crate::board::Board;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const SIDE_COLUMNS: u64 = 0x8181_8181_8181_8181;
const END_ROWS: u64 = 0xff00_0000_0000_00ff;
const RIM: u64 = SIDE_COLUMNS | END_ROWS;

/// The mover's discs that are safe along all four lines through them. A disc is safe along a line
/// that is full, or in which it stands next to the rim or to a stable disc of its own colour.
#[inline(always)]
pub(crate) fn stable_discs(board: Board) -> u64 {
    let empties = board.empties();
    let rows = !rows_of(empties) | SIDE_COLUMNS;
    let columns = !columns_of(empties) | END_ROWS;
    let falling = !diagonals_of::<9>(empties) | RIM;
    let rising = !diagonals_of::<7>(empties) | RIM;

    let mut stable = board.own & rows & columns & falling & rising;
    loop {
        // A shift that wraps round the side lands on the rim, which is safe in any case.
        let beside = |step: u32| stable << step | stable >> step;
        let grown = board.own
            & (rows | beside(1))
            & (columns | beside(8))
            & (falling | beside(9))
            & (rising | beside(7));
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// Every row that holds one of `squares`.
#[inline(always)]
fn rows_of(mut squares: u64) -> u64 {
    for step in [1, 2, 4] {
        squares |= squares >> step;
    }
    (squares & COLUMN_A) * 0xff
}

/// Every column that holds one of `squares`.
#[inline(always)]
fn columns_of(mut squares: u64) -> u64 {
    for step in [8, 16, 32] {
        squares |= squares.rotate_right(step);
    }
    squares
}

/// Every diagonal, with squares `STEP` bits apart, that holds one of `squares`.
#[inline(always)]
fn diagonals_of<const STEP: u32>(squares: u64) -> u64 {
    let (mut down, mut up) = (squares, squares);
    for distance in [1, 2, 4] {
        let can_go_right = COLUMN_A * (0xff >> distance);
        let can_go_left = can_go_right << distance;
        let (can_go_down, can_go_up) =
            if STEP == 9 { (can_go_right, can_go_left) } else { (can_go_left, can_go_right) };
        down |= (down & can_go_down) << (STEP * distance);
        up |= (up & can_go_up) >> (STEP * distance);
    }
    down | up
}

//! With one empty square left, only the number of flips matters, and one side's discs tell it.

use super::lines::{BETWEEN, RAYS};
use crate::Square;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// As [`BETWEEN`], but how many.
static COUNTS: [[u8; 256]; 8] = {
    let (mut table, mut entry) = ([[0; 256]; 8], 0);
    while entry < 8 * 256 {
        table[entry / 256][entry % 256] = BETWEEN[entry / 256][entry % 256].count_ones() as u8;
        entry += 1;
    }
    table
};

static DIAGONALS: [[u64; 2]; 64] = {
    let (mut table, mut index) = ([[0; 2]; 64], 0);
    while index < 64 {
        let rays = &RAYS[index];
        table[index] = [rays.forward[2] | rays.backward[2], rays.forward[3] | rays.backward[3]];
        index += 1;
    }
    table
};

/// How many discs the side that holds `discs` turns by filling the board at `square`.
#[inline(always)]
pub(crate) fn last_flip_count(discs: u64, square: Square) -> i32 {
    let (column, row) = (square.column(), square.row());
    let along = |place: u8, line: u64| i32::from(COUNTS[usize::from(place)][line as u8 as usize]);
    // Each multiplication gathers one line's bits in the top byte.
    let [falling, rising] = DIAGONALS[square.index()];
    along(column, discs >> (8 * row))
        + along(row, (discs >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56)
        + along(column, (discs & falling).wrapping_mul(COLUMN_A) >> 56)
        + along(column, (discs & rising).wrapping_mul(COLUMN_A) >> 56)
}

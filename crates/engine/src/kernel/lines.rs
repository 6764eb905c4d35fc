//! The straight lines through each square.

use crate::Square;

/// The squares seen from one square in each direction, itself left out. Both halves are in the
/// order row, column, falling diagonal, rising diagonal: bits 1, 8, 9 and 7 apart.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Rays {
    /// Towards h8.
    pub forward: [u64; 4],
    /// Towards a1.
    pub backward: [u64; 4],
}

pub(super) static RAYS: [Rays; 64] = {
    const STEPS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let mut table = [Rays { forward: [0; 4], backward: [0; 4] }; 64];
    let mut index = 0;
    while let Some(square) = Square::from_index(index) {
        let mut line = 0;
        while line < 4 {
            let (columns, rows) = STEPS[line];
            table[index].forward[line] = ray(square, columns, rows);
            table[index].backward[line] = ray(square, -columns, -rows);
            line += 1;
        }
        index += 1;
    }
    table
};

const fn ray(from: Square, columns: i8, rows: i8) -> u64 {
    match from.offset(columns, rows) {
        Some(next) => next.bit() | ray(next, columns, rows),
        None => 0,
    }
}

/// By a place in a line of eight and a set of places: those between it and the nearest one of the
/// set on each side.
pub(super) static BETWEEN: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (place, set) = (entry / 256, entry as u32 & 0xff);
        let (before, after) = ((1 << place) - 1, !0 << (place + 1));
        let mut between = 0;
        if set & before != 0 {
            between |= before & !0 << ((set & before).ilog2() + 1);
        }
        if set & after != 0 {
            between |= after & ((1 << (set & after).trailing_zeros()) - 1);
        }
        table[place][entry % 256] = between as u8;
        entry += 1;
    }
    table
};

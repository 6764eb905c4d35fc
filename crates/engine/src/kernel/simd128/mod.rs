//! WebAssembly shifts both lanes of a vector alike. So one lane holds the board and the other the
//! board upside down, and each step forward also goes backward. Rows are left to scalar code.

mod words;

use std::arch::wasm32::{
    i8x16_shuffle, i64x2_eq, u64x2, u64x2_add, u64x2_extract_lane, u64x2_shl, u64x2_splat, v128,
    v128_and as and, v128_andnot as and_not, v128_or as or,
};

use super::lines::RAYS;
use super::portable::beyond_runs;
use super::{INNER_COLUMNS, Kernel, Lanes};
use crate::Square;
use crate::board::Board;

/// The 128-bit vectors of WebAssembly.
#[derive(Clone, Copy)]
pub(crate) struct Simd128;

impl Kernel for Simd128 {
    type Vector = words::Words;

    #[inline(always)]
    fn load(self, lanes: &Lanes) -> Self::Vector {
        words::Words::new(lanes)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (own, other) = (both_ways(board.own), both_ways(board.other));
        let inner = and(other, u64x2_splat(INNER_COLUMNS));
        let diagonals = or(past_runs(own, inner, 7), past_runs(own, inner, 9));
        let rows = beyond_runs::<1>(board.own, board.other & INNER_COLUMNS);
        (union(or(past_runs(own, other, 8), diagonals)) | rows) & board.empties()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let (own, other) = (both_ways(board.own), both_ways(board.other));
        let [a, b, c] = RAY_PAIRS[square.index()].map(|ray| {
            let stops = and_not(ray, other);
            let below = u64x2_add(stops, u64x2_splat(!0));
            let closer = and(and_not(stops, below), own);
            and_not(and(below, and(ray, other)), i64x2_eq(closer, u64x2_splat(0)))
        });
        union(or(or(a, b), c)) | row_flips(board, square)
    }
}

/// The column and diagonals from each square: forward, and backward turned upside down.
static RAY_PAIRS: [[v128; 3]; 64] = {
    let mut table = [[u64x2(0, 0); 3]; 64];
    let mut entry = 0;
    while entry < 64 * 3 {
        let (rays, line) = (&RAYS[entry / 3], entry % 3 + 1);
        table[entry / 3][entry % 3] = u64x2(rays.forward[line], rays.backward[line].swap_bytes());
        entry += 1;
    }
    table
};

#[inline(always)]
fn past_runs(own: v128, other: v128, step: u32) -> v128 {
    let mut run = and(other, u64x2_shl(own, step));
    run = or(run, and(other, u64x2_shl(run, step)));
    let pairs = and(other, u64x2_shl(other, step));
    for _ in 0..2 {
        run = or(run, and(pairs, u64x2_shl(run, 2 * step)));
    }
    u64x2_shl(run, step)
}

#[inline(always)]
fn row_flips(board: Board, square: Square) -> u64 {
    let (column, shift) = (usize::from(square.column()), square.row() * 8);
    let stops = ROW_STOPS[column][usize::from((board.other >> shift) as u8)];
    let closers = stops & (board.own >> shift) as u8;
    u64::from(super::lines::BETWEEN[column][usize::from(closers)]) << shift
}

/// By column and the other side's discs in a row: the nearest square on each side without one.
static ROW_STOPS: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (column, free) = (entry / 256, !(entry as u8));
        let passed = super::lines::BETWEEN[column][free as usize] | 1 << column;
        table[column][entry % 256] = (passed << 1 | passed >> 1) & !passed & free;
        entry += 1;
    }
    table
};

#[inline(always)]
fn both_ways(bits: u64) -> v128 {
    let bits = u64x2_splat(bits);
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(bits, bits)
}

#[inline(always)]
fn union(lanes: v128) -> u64 {
    let upright =
        i8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(lanes, lanes);
    u64x2_extract_lane::<0>(or(lanes, upright))
}

//! Patterns of access: where each side can move, along the outer lines and round the corners.
//!
//! One move changes them all over the board, so they are read afresh for each evaluation.

use super::patterns::PATTERN_ENTRIES;
use crate::board::Board;

/// Four corners, and for each side the three outer lines of every side of the board.
pub(super) const ACCESSES: usize = 4 + 2 * 3 * 4;

const EDGE_ENTRIES: usize = 1 << 16;
const LINE_ENTRIES: usize = 3_usize.pow(8);
const CORNER_ENTRIES: usize = 1 << 13;

const EDGES_START: usize = PATTERN_ENTRIES;
const LINES_START: usize = EDGES_START + 2 * EDGE_ENTRIES;
const CORNERS_START: usize = LINES_START + 4 * LINE_ENTRIES;
/// The length of a table of weights.
pub(super) const ENTRIES: usize = CORNERS_START + CORNER_ENTRIES;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// A byte's bits, read as digits in base three.
static TERNARY: [u16; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = 3 * table[byte / 2] + byte as u16 % 2;
        byte += 1;
    }
    table
};

/// Visits the table entry of each pattern.
#[inline(always)]
pub(super) fn visit(board: Board, own_moves: u64, other_moves: u64, mut visit: impl FnMut(usize)) {
    let sets = [board.own, board.other, own_moves, other_moves];
    rows(sets, &mut visit);
    rows(transposed(sets), &mut visit);

    // Three bits tell the six things that a square can be: either disc, or open to whom.
    let sets = [board.own | board.other, board.own | own_moves, board.other | other_moves];
    let parity = board.empty_count() as usize % 2;
    corners(sets.map(|set| set & (3 * COLUMN_A)), parity, &mut visit);
    corners(sets.map(|set| set >> 7 & COLUMN_A | set >> 5 & COLUMN_A << 1), parity, &mut visit);
}

/// On an edge, a square holds either disc, or is a move, or is not. Further in, the colours of the
/// discs add nothing to the other patterns, so a square is only taken, a move, or neither.
#[inline(always)]
fn rows([own, other, own_moves, other_moves]: [u64; 4], visit: &mut impl FnMut(usize)) {
    let ternary = |set: u64, row: usize| usize::from(TERNARY[byte(set, row)]);
    for (side, moves) in [own_moves, other_moves].into_iter().enumerate() {
        for row in [0, 7] {
            let contents = byte(own | moves, row) << 8 | byte(other | moves, row);
            visit(EDGES_START + side * EDGE_ENTRIES + contents);
        }
        for (row, kind) in [(1, 0), (6, 0), (2, 2), (5, 2)] {
            let contents = 2 * ternary(own | other, row) + ternary(moves, row);
            visit(LINES_START + (kind + side) * LINE_ENTRIES + contents);
        }
    }
}

/// The 2×2 blocks at both ends of columns a and b, which are all that `sets` hold.
#[inline(always)]
fn corners(sets: [u64; 3], parity: usize, visit: &mut impl FnMut(usize)) {
    let pairs = sets[0] | sets[1] << 2 | sets[2] << 4;
    for (edge, inner) in [(0, 1), (7, 6)] {
        visit(CORNERS_START + (parity << 12 | byte(pairs, edge) << 6 | byte(pairs, inner)));
    }
}

#[inline(always)]
const fn byte(set: u64, row: usize) -> usize {
    (set >> (8 * row)) as u8 as usize
}

/// With rows and columns swapped. It is one step at a time for all, which compiles to vectors.
#[inline(always)]
fn transposed(mut sets: [u64; 4]) -> [u64; 4] {
    for (distance, mask) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)]
    {
        for set in &mut sets {
            let swapped = (*set ^ *set >> distance) & mask;
            *set ^= swapped | swapped << distance;
        }
    }
    sets
}

/// For each part of the table in turn: by contents, the contents seen in its mirror.
pub(super) fn mirrored_contents() -> impl Iterator<Item = Vec<usize>> {
    let edge = |contents: usize| usize::from((contents as u16).reverse_bits().swap_bytes());
    let line = |contents| (0..8).fold(0, |sum, digit| 3 * sum + contents / 3_usize.pow(digit) % 3);
    // The two squares beside the corner change places: they are seven bits apart in each set.
    let corner = |contents: usize| {
        let swapped = (contents ^ contents >> 7) & 0b01_0101;
        contents ^ (swapped | swapped << 7)
    };
    let edges = std::iter::repeat_n((0..EDGE_ENTRIES).map(edge).collect(), 2);
    let lines = std::iter::repeat_n((0..LINE_ENTRIES).map(line).collect(), 4);
    edges.chain(lines).chain([(0..CORNER_ENTRIES).map(corner).collect()])
}

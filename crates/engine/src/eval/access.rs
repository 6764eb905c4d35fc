//! Patterns of access: where each side can move, along the outer lines and round the corners.
//!
//! One move changes them all over the board, so they are read afresh for each evaluation.

use super::patterns::PATTERN_ENTRIES;
use crate::board::{Board, transposed};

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

/// A board with both sides' moves, laid out for reading the patterns.
pub(super) struct Access {
    /// The mover's discs, the other side's, and the moves of each.
    rows: [[u8; 8]; 4],
    columns: [[u8; 8]; 4],
    /// For columns a and b, and for h and g: six bits in each row, which tell what its two squares
    /// are, and in rows 1 and 8 a seventh for who is due to move last.
    pairs: [[u8; 8]; 2],
}

impl Access {
    #[inline(always)]
    pub fn new(board: Board, own_moves: u64, other_moves: u64) -> Self {
        let rows = [board.own, board.other, own_moves, other_moves];
        // Three bits tell the six things that a square can be: either disc, or open to whom.
        let sets = [board.own | board.other, board.own | own_moves, board.other | other_moves];
        let left = sets.map(|set| set & (3 * COLUMN_A));
        let right = sets.map(|set| set >> 7 & COLUMN_A | set >> 5 & COLUMN_A << 1);
        let parity = u64::from(board.empty_count() % 2) * (1 << 6 | 1 << 62);
        let pairs = |[a, b, c]: [u64; 3]| (a | b << 2 | c << 4 | parity).to_le_bytes();
        let bytes = |[a, b, c, d]: [u64; 4]| {
            [a.to_le_bytes(), b.to_le_bytes(), c.to_le_bytes(), d.to_le_bytes()]
        };
        Self {
            rows: bytes(rows),
            columns: bytes(transposed(rows)),
            pairs: [pairs(left), pairs(right)],
        }
    }

    /// The table entry of the 2×2 block in a corner, numbered clockwise from a1.
    #[inline(always)]
    pub fn corner(&self, number: usize) -> usize {
        let pairs = &self.pairs[[0, 1, 1, 0][number]];
        let (edge, inner) = if number < 2 { (0, 1) } else { (7, 6) };
        CORNERS_START + (usize::from(pairs[edge]) << 6 | usize::from(pairs[inner]))
    }

    /// The entries of a side's three outer lines, numbered clockwise from row 1. On an edge, a square
    /// holds either disc, or is a move, or is not. Further in, the colours of the discs add nothing
    /// to the other patterns, so a square is only taken, a move, or neither.
    #[inline(always)]
    pub fn side(&self, number: usize) -> [usize; 6] {
        let [own, other, own_moves, other_moves] = [&self.rows, &self.columns][number % 2];
        let [edge, second, third] = if matches!(number, 0 | 3) { [0, 1, 2] } else { [7, 6, 5] };
        let edge = |kind: usize, moves: &[u8; 8]| {
            let contents = u16::from_be_bytes([own[edge] | moves[edge], other[edge] | moves[edge]]);
            EDGES_START + kind * EDGE_ENTRIES + usize::from(contents)
        };
        let line = |kind: usize, moves: &[u8; 8], row: usize| {
            let ternary = |set: u8| TERNARY[usize::from(set)];
            let contents = 2 * ternary(own[row] | other[row]) + ternary(moves[row]);
            LINES_START + kind * LINE_ENTRIES + usize::from(contents)
        };
        [
            edge(0, own_moves),
            edge(1, other_moves),
            line(0, own_moves, second),
            line(1, other_moves, second),
            line(2, own_moves, third),
            line(3, other_moves, third),
        ]
    }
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

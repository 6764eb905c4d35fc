//! Which move to try first.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use crate::board::Board;
use crate::kernel::Kernel;
use crate::{Square, SquareSet};

const CORNERS: u64 = SquareSet::CORNERS.0;
/// The squares that touch a corner.
const BESIDE_CORNERS: u64 = SquareSet::CORNERS.neighbours().0;

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub square: Square,
    pub flips: u64,
    /// Where the other side can then play.
    pub replies: u64,
    /// Higher goes first. A disc of evaluation is about [`DISC`](crate::eval::DISC).
    pub promise: i32,
}

impl Move {
    /// Fastest first: a move that leaves few replies is both likely to be good and quick to search.
    #[inline(always)]
    pub fn new(kernel: impl Kernel, board: Board, square: Square) -> Self {
        let flips = kernel.flips(board, square);
        let next = board.played(square, flips);
        let replies = kernel.moves(next);
        let promise = PLACES[square.index()]
            - REPLY * count(replies)
            - CORNER_REPLY * count(replies & CORNERS);
        Self { square, flips, replies, promise }
    }

    /// Holds against it the squares that may become replies later. Near the end they do not matter.
    #[inline(always)]
    pub fn count_openings(&mut self, board: Board) {
        let next = board.played(self.square, self.flips);
        self.promise -= OPENING * count(SquareSet(next.other).neighbours().0 & next.empties());
    }
}

// Found by coordinate descent on the nodes needed to solve positions from self-play.
const REPLY: i32 = 160;
const CORNER_REPLY: i32 = 128;
const OPENING: i32 = 8;
/// For a move in a quarter of the board with an odd number of empty squares.
pub(super) const ODD_QUARTER: i32 = 80;
const PLACES: [i32; 64] = {
    const QUARTER: [[i32; 4]; 4] =
        [[96, 0, 60, 40], [0, -40, -22, -12], [60, -22, 40, 30], [40, -12, 30, 0]];
    let (mut places, mut index) = ([0; 64], 0);
    while index < 64 {
        let (row, column) = (index / 8, index % 8);
        places[index] = QUARTER[if row < 4 { row } else { 7 - row }]
            [if column < 4 { column } else { 7 - column }];
        index += 1;
    }
    places
};

#[inline(always)]
fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}

/// Moves waiting their turn. Most lists are left after a move or two, so they are never sorted.
pub(super) struct MoveList<const MOST: usize = 64> {
    moves: ArrayVec<Move, MOST>,
    /// Each move's promise, with its place in the list in the low bits: one maximum finds the move.
    ranks: [i32; MOST],
    /// The highest rank, until the first move is taken, and then the last one taken.
    rank: i32,
    taken: usize,
}

impl<const MOST: usize> MoveList<MOST> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { moves: ArrayVec::new(), ranks: [i32::MIN; MOST], rank: i32::MIN, taken: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, candidate: Move) {
        let rank = candidate.promise << 6 | self.moves.len() as i32;
        self.ranks[self.moves.len()] = rank;
        self.rank = self.rank.max(rank);
        self.moves.push(candidate);
    }

    /// Takes the most promising move out of the list.
    #[inline(always)]
    pub fn take_best(&mut self) -> Option<Move> {
        if self.taken == self.moves.len() {
            return None;
        }
        if self.taken > 0 {
            // Over the whole array, which makes it a few vector instructions with no branch.
            let untaken = |&rank: &i32| if rank < self.rank { rank } else { i32::MIN };
            self.rank = self.ranks.iter().map(untaken).fold(i32::MIN, i32::max);
        }
        self.taken += 1;
        self.moves.get(self.rank as usize % 64).copied()
    }
}

/// `moves` in groups, for where even a look at each costs too much: the killer, the corners, the
/// rest, and last the squares beside a corner.
#[inline(always)]
pub(super) fn by_rule_of_thumb(moves: u64, killer: Option<Square>) -> [u64; 4] {
    let killer = killer.map_or(0, Square::bit) & moves;
    let rest = moves ^ killer;
    [killer, rest & CORNERS, rest & !(CORNERS | BESIDE_CORNERS), rest & BESIDE_CORNERS]
}

const QUARTERS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// The quarters of the board with an odd number of empty squares. Who moves first there is likely
/// to move last there too.
#[derive(Clone, Copy)]
pub(super) struct Parity(pub u64);

impl Parity {
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        let odd = |quarter: u64| quarter * u64::from((board.empties() & quarter).count_ones() % 2);
        Self(odd(QUARTERS[0]) | odd(QUARTERS[1]) | odd(QUARTERS[2]) | odd(QUARTERS[3]))
    }

    /// The most promising of `moves`, for where no move is looked at: one that fills a hole of one
    /// square, in an odd quarter, and not beside a corner, as far as there is such a move.
    #[inline(always)]
    pub fn first_of(self, moves: u64, empties: u64) -> Square {
        let holes = !SquareSet(empties).neighbours().0;
        let narrow = |moves: u64, to: u64| select_unpredictable(moves & to != 0, moves & to, moves);
        Square::lowest(narrow(narrow(narrow(moves, holes), self.0), !BESIDE_CORNERS))
    }

    #[inline(always)]
    pub fn after(self, square: Square) -> Self {
        Self(self.0 ^ QUARTERS[0] << (square.index() & 0b10_0100))
    }
}

//! Which move to try first.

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
    /// Fastest first: a move that leaves few replies, now and later, is both likely to be good and
    /// quick to search.
    #[inline(always)]
    pub fn new(kernel: impl Kernel, board: Board, square: Square) -> Self {
        let flips = kernel.flips(board, square);
        let next = board.played(square, flips);
        let replies = kernel.moves(next);
        let openings = SquareSet(next.other).neighbours().0 & next.empties();
        let promise = PLACES[square.index()]
            - REPLY * count(replies)
            - CORNER_REPLY * count(replies & CORNERS)
            - OPENING * count(openings);
        Self { square, flips, replies, promise }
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
pub(super) type MoveList = ArrayVec<Move, 64>;

/// Takes the most promising move out of the list.
#[inline(always)]
pub(super) fn take_best(moves: &mut MoveList) -> Option<Move> {
    let (mut best, mut most) = (0, i32::MIN);
    for (index, candidate) in moves.iter().enumerate() {
        if candidate.promise > most {
            (best, most) = (index, candidate.promise);
        }
    }
    moves.swap_pop(best)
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

    #[inline(always)]
    pub fn after(self, square: Square) -> Self {
        Self(self.0 ^ QUARTERS[0] << (square.index() & 0b10_0100))
    }
}

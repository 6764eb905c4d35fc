//! The solver from twelve empty squares down to six: always exact, with no evaluation, and with a
//! table of its own that stays in the processor's cache.

use std::cell::Cell;

use super::Searcher;
use super::endgame::stability_cut;
use super::last_moves::FEW_EMPTIES;
use super::ordering::{Move, MoveList, ODD_QUARTER, Parity};
use super::table::hash;
use crate::SquareSet;
use crate::board::Board;
use crate::kernel::Kernel;

/// Up to here, the evaluation costs more than it saves. Timed from 9 to 12 on self-play endgames.
pub(super) const NEAR_EMPTIES: u32 = 12;
/// A move that promises more is tried before the rest are looked at. Timed from -300 to 0, likewise.
const SURE_PROMISE: i32 = -100;

impl<K: Kernel> Searcher<'_, K> {
    /// As [`prove`](Self::prove), for at most [`NEAR_EMPTIES`].
    #[inline(always)]
    pub(super) fn prove_near(&mut self, board: Board, moves: u64, alpha: i32, odd: Parity) -> i32 {
        match board.empty_count() {
            ..=FEW_EMPTIES => self.prove_few(board, moves, alpha, odd),
            _ => self.prove_ranked(board, moves, alpha, odd),
        }
    }

    fn prove_ranked(&mut self, board: Board, moves: u64, alpha: i32, odd: Parity) -> i32 {
        self.kernel.run(
            #[inline(always)]
            move || {
                if moves == 0 {
                    return self.after_pass(board, alpha, odd, Self::prove_ranked);
                }
                self.nodes += 1;
                if let Some(ceiling) = stability_cut(board, alpha) {
                    return ceiling;
                }
                // So near the end, a look in the table costs more than it saves.
                if board.empty_count() == FEW_EMPTIES + 1 {
                    return self.fastest_first::<true>(board, moves, alpha, odd);
                }
                let slot = self.near_table.slot(board);
                if let Some(score) = self.near_table.settles(slot, board, alpha) {
                    return score;
                }
                let score = self.fastest_first::<false>(board, moves, alpha, odd);
                self.near_table.record(slot, board, alpha, score);
                score
            },
        )
    }

    /// `LAST` is whether no move is ranked after these.
    #[inline(always)]
    fn fastest_first<const LAST: bool>(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        odd: Parity,
    ) -> i32 {
        let (mut score, mut list) = (-65, MoveList::<{ NEAR_EMPTIES as usize }>::new());
        for square in SquareSet(moves) {
            let mut candidate = Move::new(self.kernel, board, square);
            if !LAST {
                self.near_table.prefetch(self.kernel, board.played(square, candidate.flips));
            }
            candidate.promise += ODD_QUARTER * i32::from(SquareSet(odd.0).contains(square));
            if candidate.promise <= SURE_PROMISE {
                list.push(candidate);
                continue;
            }
            score = score.max(self.prove_move::<LAST>(board, candidate, alpha, odd));
            if score > alpha {
                return score;
            }
        }
        while score <= alpha
            && let Some(candidate) = list.take_best()
        {
            score = score.max(self.prove_move::<LAST>(board, candidate, alpha, odd));
        }
        score
    }

    #[inline(always)]
    fn prove_move<const LAST: bool>(
        &mut self,
        board: Board,
        Move { square, flips, replies, .. }: Move,
        alpha: i32,
        odd: Parity,
    ) -> i32 {
        let prove = if LAST { Self::last_several::<FEW_EMPTIES> } else { Self::prove_ranked };
        -prove(self, board.played(square, flips), replies, -alpha - 1, odd.after(square))
    }
}

/// The latest bound that one thread proved for each of a few boards. As in the main table, the key is the board.
pub(super) struct NearTable {
    bounds: Vec<Cell<Bound>>,
    shift: u32,
}

/// Packed, so that more of them fit in the cache.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
struct Bound {
    board: Board,
    lower: i8,
    upper: i8,
}

impl NearTable {
    /// A larger table saves a few nodes and no time. Timed from 12 to 17 on self-play endgames.
    const MOST_BITS: u32 = 14;

    /// A table of up to `2^bits` boards.
    pub fn new(bits: u32) -> Self {
        let bits = bits.min(Self::MOST_BITS);
        Self { bounds: vec![Cell::default(); 1 << bits], shift: 64 - bits }
    }

    #[inline(always)]
    fn slot(&self, board: Board) -> usize {
        (hash(board) >> self.shift) as usize
    }

    #[inline(always)]
    fn prefetch(&self, kernel: impl Kernel, board: Board) {
        kernel.prefetch(&self.bounds[self.slot(board)]);
    }

    #[inline(always)]
    fn settles(&self, slot: usize, board: Board, alpha: i32) -> Option<i32> {
        let Bound { board: known, lower, upper } = self.bounds[slot].get();
        let (lower, upper) = (i32::from(lower), i32::from(upper));
        match known == board {
            true if lower > alpha => Some(lower),
            true if upper <= alpha => Some(upper),
            _ => None,
        }
    }

    #[inline(always)]
    fn record(&self, slot: usize, board: Board, alpha: i32, score: i32) {
        let (lower, upper) = if score > alpha { (score, 64) } else { (-64, score) };
        self.bounds[slot].set(Bound { board, lower: lower as i8, upper: upper as i8 });
    }
}

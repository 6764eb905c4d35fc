//! The last few empty squares, where most of the solver's nodes are: no table, no move list, and
//! the empty squares alone for the ordering. Each function is as [`Searcher::prove`].

use std::hint::select_unpredictable;

use super::Searcher;
use super::endgame::stability_cut;
use super::ordering::Parity;
use crate::Square;
use crate::board::Board;
use crate::kernel::{Kernel, last_flip_count};

/// Up to here, ranking the moves costs more than it saves. Timed from 4 to 7 on self-play endgames.
pub(super) const FEW_EMPTIES: u32 = 5;

/// Below any score: there was no move.
const NO_MOVE: i32 = -65;

impl<K: Kernel> Searcher<'_, K> {
    /// For at most [`FEW_EMPTIES`].
    #[inline(always)]
    pub(super) fn prove_few(&mut self, board: Board, moves: u64, alpha: i32, odd: Parity) -> i32 {
        match board.empty_count() {
            0 => board.lead(),
            1 => self.last_one(board, alpha, Square::lowest(board.empties())),
            2 => self.last_two(board, alpha, board.empties()),
            3 => self.last_three(board, alpha, odd),
            4 => self.last_several::<4>(board, moves, alpha, odd),
            _ => self.last_several::<5>(board, moves, alpha, odd),
        }
    }

    /// There is a copy for each number of empty squares, whose branches are predicted apart.
    pub(super) fn last_several<const EMPTIES: u32>(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        odd: Parity,
    ) -> i32 {
        self.kernel.run(
            #[inline(always)]
            move || {
                if moves == 0 {
                    return self.after_pass(board, alpha, odd, Self::last_several::<EMPTIES>);
                }
                self.nodes += 1;
                if let Some(ceiling) = stability_cut(board, alpha) {
                    return ceiling;
                }
                let (mut best, mut left) = (NO_MOVE, moves);
                loop {
                    let square = odd.first_of(left, board.empties());
                    left ^= square.bit();
                    let (next, odd) = (self.kernel.play(board, square), odd.after(square));
                    best = best.max(-match EMPTIES {
                        4 => self.last_three(next, -alpha - 1, odd),
                        _ => self.last_several::<4>(next, self.kernel.moves(next), -alpha - 1, odd),
                    });
                    if best > alpha || left == 0 {
                        return best;
                    }
                }
            },
        )
    }

    /// For a mover with no move: what `prove` makes of the other side's turn, or the final score.
    #[inline(always)]
    pub(super) fn after_pass(
        &mut self,
        board: Board,
        alpha: i32,
        odd: Parity,
        prove: impl FnOnce(&mut Self, Board, u64, i32, Parity) -> i32,
    ) -> i32 {
        match self.kernel.moves(board.passed()) {
            0 => self.scoring.score(board),
            replies => -prove(self, board.passed(), replies, -alpha - 1, odd),
        }
    }

    #[inline(always)]
    fn last_three(&mut self, board: Board, alpha: i32, odd: Parity) -> i32 {
        let empties = board.empties();
        let first = odd.first_of(empties, empties);
        let rest = empties ^ first.bit();
        let squares = [first, Square::lowest(rest), Square::lowest(rest & (rest - 1))];
        self.either_side(
            board,
            alpha,
            #[inline(always)]
            |this, board, alpha| {
                // All at once, so that the processor overlaps them and has no branch to guess.
                let kernel = this.kernel;
                let flips = [
                    kernel.flips(board, squares[0]),
                    kernel.flips(board, squares[1]),
                    kernel.flips(board, squares[2]),
                ];
                let mut left = u32::from(flips[0] != 0)
                    | u32::from(flips[1] != 0) << 1
                    | u32::from(flips[2] != 0) << 2;
                let mut best = NO_MOVE;
                while best <= alpha && left != 0 {
                    let index = (left.trailing_zeros() as usize).min(2);
                    left &= left - 1;
                    let next = board.played(squares[index], flips[index]);
                    best =
                        best.max(-this.last_two(next, -alpha - 1, empties ^ squares[index].bit()));
                }
                best
            },
        )
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board, alpha: i32, empties: u64) -> i32 {
        let (low, high) = (Square::lowest(empties), Square::lowest(empties & (empties - 1)));
        self.either_side(
            board,
            alpha,
            #[inline(always)]
            |this, board, alpha| {
                let (at_low, at_high) =
                    (this.kernel.flips(board, low), this.kernel.flips(board, high));
                if at_low | at_high == 0 {
                    return NO_MOVE;
                }
                // Which of the two is legal is as good as random, so nothing branches on it.
                let pick = at_low != 0;
                let next = board.played(
                    select_unpredictable(pick, low, high),
                    select_unpredictable(pick, at_low, at_high),
                );
                let best = -this.last_one(next, -alpha - 1, select_unpredictable(pick, high, low));
                if select_unpredictable(best > alpha, 0, at_low.min(at_high)) == 0 {
                    return best;
                }
                best.max(-this.last_one(board.played(high, at_high), -alpha - 1, low))
            },
        )
    }

    #[inline(always)]
    fn last_one(&mut self, board: Board, alpha: i32, square: Square) -> i32 {
        self.nodes += 1;
        let lead = 2 * board.own.count_ones() as i32 - 63;
        let turned = last_flip_count(board.own, square);
        if turned != 0 {
            return lead + 1 + 2 * turned;
        }
        // Passing can gain the mover one point at most, by the rule for empty squares.
        if lead < alpha {
            return lead + 1;
        }
        match last_flip_count(board.other, square) {
            0 => self.scoring.score(board),
            turned => lead - 1 - 2 * turned,
        }
    }

    /// The `best_move` of the mover, or failing that of the other side, or else the final score.
    /// It is a loop so that `best_move` is inlined only once.
    #[inline(always)]
    fn either_side(
        &mut self,
        mut board: Board,
        mut alpha: i32,
        best_move: impl Fn(&mut Self, Board, i32) -> i32,
    ) -> i32 {
        self.nodes += 1;
        let mut sign = 1;
        loop {
            match best_move(self, board, alpha) {
                NO_MOVE if sign == 1 => (board, alpha, sign) = (board.passed(), -alpha - 1, -1),
                NO_MOVE => return -self.scoring.score(board),
                score => return sign * score,
            }
        }
    }
}

//! The last few empty squares, where most of the solver's nodes are: no table, no move list, and
//! parity for the only ordering. Each function is as [`Searcher::prove`].

use super::Searcher;
use super::endgame::stability_cut;
use super::ordering::Parity;
use crate::board::Board;
use crate::kernel::{Kernel, last_flip_count};
use crate::{Square, SquareSet};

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
            _ => self.last_several(board, moves, alpha, odd),
        }
    }

    fn last_several(&mut self, board: Board, moves: u64, alpha: i32, odd: Parity) -> i32 {
        self.kernel.run(
            #[inline(always)]
            move || {
                if moves == 0 {
                    return match self.kernel.moves(board.passed()) {
                        0 => self.scoring.score(board),
                        replies => -self.last_several(board.passed(), replies, -alpha - 1, odd),
                    };
                }
                self.nodes += 1;
                if let Some(ceiling) = stability_cut(board, alpha) {
                    return ceiling;
                }
                let (mut best, mut left) = (NO_MOVE, moves);
                while best <= alpha && left != 0 {
                    let square = first_of(left, odd);
                    left ^= square.bit();
                    let (next, odd) = (self.kernel.play(board, square), odd.after(square));
                    best = best.max(-if board.empty_count() == 4 {
                        self.last_three(next, -alpha - 1, odd)
                    } else {
                        self.last_several(next, self.kernel.moves(next), -alpha - 1, odd)
                    });
                }
                best
            },
        )
    }

    #[inline(always)]
    fn last_three(&mut self, board: Board, alpha: i32, odd: Parity) -> i32 {
        let empties = board.empties();
        self.either_side(
            board,
            alpha,
            #[inline(always)]
            |this, board, alpha| {
                let (mut best, mut left) = (NO_MOVE, this.kernel.moves(board));
                while best <= alpha && left != 0 {
                    let square = first_of(left, odd);
                    left ^= square.bit();
                    let next = this.kernel.play(board, square);
                    best = best.max(-this.last_two(next, -alpha - 1, empties ^ square.bit()));
                }
                best
            },
        )
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board, alpha: i32, empties: u64) -> i32 {
        let (first, second) = (Square::lowest(empties), Square::lowest(empties & (empties - 1)));
        self.either_side(
            board,
            alpha,
            #[inline(always)]
            |this, board, alpha| {
                let best = this.one_then_last(board, alpha, first, second);
                if best > alpha {
                    return best;
                }
                best.max(this.one_then_last(board, alpha, second, first))
            },
        )
    }

    #[inline(always)]
    fn one_then_last(&mut self, board: Board, alpha: i32, square: Square, last: Square) -> i32 {
        match self.kernel.flips(board, square) {
            0 => NO_MOVE,
            flips => -self.last_one(board.played(square, flips), -alpha - 1, last),
        }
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

/// The first of `moves`, with those in odd quarters before the others.
#[inline(always)]
fn first_of(moves: u64, odd: Parity) -> Square {
    let preferred = SquareSet(moves & odd.0);
    Square::lowest(if preferred.is_empty() { moves } else { preferred.0 })
}

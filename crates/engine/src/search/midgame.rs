//! Principal-variation search to a fixed depth. A pass costs no depth.

use super::ordering::{Move, MoveList, by_rule_of_thumb};
use super::table::{Draft, Finding};
use super::{INFINITY, Searcher, Spent};
use crate::eval::{DISC, Node};
use crate::kernel::Kernel;
use crate::{Square, SquareSet};

impl<K: Kernel> Searcher<'_, K> {
    /// The value of `node`, looking `depth` moves ahead.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        node: &Node,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        match depth {
            0 => Ok(self.evaluate(node)),
            1 => Ok(self.search_one(node, alpha, beta)),
            _ => self.kernel.run(
                #[inline(always)]
                move || self.search_deeper(node, depth, alpha, beta),
            ),
        }
    }

    fn search_one(&mut self, node: &Node, alpha: i32, beta: i32) -> i32 {
        self.kernel.run(
            #[inline(always)]
            move || {
                let moves = self.kernel.moves(node.board);
                if moves == 0 {
                    return self.search_stuck(node, 1, -INFINITY, beta).unwrap_or(beta);
                }
                self.nodes += 1;
                if beta == alpha + 1
                    && let Some(score) = self.futile(node, moves, alpha)
                {
                    return score;
                }
                let empties = node.board.empty_count() as usize;
                let mut best = -INFINITY;
                for group in by_rule_of_thumb(moves, self.killers[empties]) {
                    for square in SquareSet(group) {
                        best = best.max(-self.evaluate(&self.child(node, square)));
                        if best >= beta {
                            self.killers[empties] = Some(square);
                            return best;
                        }
                    }
                }
                best
            },
        )
    }

    /// The value of a board on which the mover has no move.
    #[cold]
    fn search_stuck(
        &mut self,
        node: &Node,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        if self.kernel.moves(node.board.passed()) == 0 {
            self.nodes += 1;
            return Ok(self.scoring.score(node.board) * DISC);
        }
        Ok(-self.search(&node.passed(), depth, -beta, -alpha)?)
    }

    #[inline(always)]
    fn search_deeper(
        &mut self,
        node: &Node,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let board = node.board;
        let moves = self.kernel.moves(board);
        if moves == 0 {
            return self.search_stuck(node, depth, alpha, beta);
        }
        self.check_work()?;
        self.nodes += 1;

        let draft = Draft::depth(depth);
        let known = self.table.get(board);
        if let Some(score) = known.and_then(|entry| entry.settles(draft, alpha, beta)) {
            return Ok(score);
        }
        if beta == alpha + 1
            && let Some(score) = self.probable_cut(node, depth, alpha)?
        {
            return Ok(score);
        }

        // The table's move often refutes the line alone, which saves ranking the others.
        let hint = known.or_else(|| self.table.get(board)).and_then(|entry| entry.best);
        let (mut score, mut best) = (-INFINITY, Square::lowest(moves));
        if let Some(square) = hint {
            (score, best) =
                (-self.search(&self.child(node, square), depth - 1, -beta, -alpha)?, square);
        }
        if score < beta {
            let mut list = MoveList::new();
            self.rank(node, moves ^ hint.map_or(0, Square::bit), depth, alpha, &mut list)?;
            while score < beta
                && let Some(Move { square, flips, .. }) = list.take_best()
            {
                let (child, floor) = (node.played(square, flips), alpha.max(score));
                let value = if score == -INFINITY {
                    -self.search(&child, depth - 1, -beta, -floor)?
                } else {
                    self.challenge(&child, depth - 1, floor, beta)?
                };
                if value > score {
                    (score, best) = (value, square);
                }
            }
        }
        self.table.record(board, Finding { draft, alpha, beta, score, best });
        Ok(score)
    }

    /// The value of the move to `child`, after a cheap test of whether it beats `alpha` at all.
    #[inline(always)]
    fn challenge(&mut self, child: &Node, depth: u32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let value = -self.search(child, depth, -alpha - 1, -alpha)?;
        if value > alpha && value < beta {
            return Ok(-self.search(child, depth, -beta, -alpha)?);
        }
        Ok(value)
    }

    /// Lists `moves`, looking the harder at each the deeper it is to be searched.
    #[inline(always)]
    fn rank(
        &mut self,
        node: &Node,
        moves: u64,
        depth: u32,
        alpha: i32,
        list: &mut MoveList,
    ) -> Result<(), Spent> {
        let killer = self.killers[node.board.empty_count() as usize];
        for square in SquareSet(moves) {
            let mut candidate = Move::new(self.kernel, node.board, square);
            candidate.count_openings(node.board);
            if depth >= 4 {
                let child = node.played(square, candidate.flips);
                self.table.prefetch(self.kernel, child.board);
                let glance = depth.saturating_sub(5) / 3;
                let value = -self.search(&child, glance, -INFINITY, 8 * DISC - alpha)?;
                candidate.promise = candidate.promise / 4 + value;
            } else if Some(square) == killer {
                candidate.promise += 2 * DISC;
            }
            list.push(candidate);
        }
        Ok(())
    }
}

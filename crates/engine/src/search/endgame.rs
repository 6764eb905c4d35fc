//! The solver. It answers one question, whether the final score exceeds `alpha`, and spends the
//! less on each node the nearer the end it is.

use super::near_end::NEAR_EMPTIES;
use super::ordering::{Move, MoveList, Parity};
use super::probcut::Confidence;
use super::table::{Draft, Entry, Finding};
use super::{INFINITY, Searcher, Spent};
use crate::board::Board;
use crate::eval::{DISC, Node};
use crate::kernel::Kernel;
use crate::stability::stable_discs;
use crate::{Square, SquareSet};

// These were found by timing the solver on positions from self-play.
/// A move that clears `alpha` by this much will do, and more counts for a third as much.
const AMPLE_EXCESS: i32 = 6 * DISC;
/// The promise of a move that a midgame search found best.
const LIKED: i32 = 300;
/// This far below `alpha`, all moves are likely to be needed, and their order to matter little.
const HOPELESS: i32 = 3 * DISC;

impl<K: Kernel> Searcher<'_, K> {
    /// A bound on the final score in discs: a lower one if it exceeds `alpha`, else an upper one.
    pub(super) fn prove(
        &mut self,
        board: Board,
        alpha: i32,
        confidence: Confidence,
    ) -> Result<i32, Spent> {
        self.kernel.run(
            #[inline(always)]
            move || {
                let moves = self.kernel.moves(board);
                if board.empty_count() <= NEAR_EMPTIES {
                    Ok(self.prove_near(board, moves, alpha, Parity::of(board)))
                } else if moves != 0 {
                    self.prove_far(board, moves, alpha, confidence)
                } else if self.kernel.moves(board.passed()) != 0 {
                    Ok(-self.prove(board.passed(), -alpha - 1, confidence)?)
                } else {
                    Ok(self.scoring.score(board))
                }
            },
        )
    }

    #[inline(always)]
    fn prove_far(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        confidence: Confidence,
    ) -> Result<i32, Spent> {
        self.check_work()?;
        self.nodes += 1;
        if let Some(ceiling) = stability_cut(board, alpha) {
            return Ok(ceiling);
        }
        // The table is slow to answer, so the children's entries are sent for in good time.
        if board.empty_count() > NEAR_EMPTIES + 1 {
            for square in SquareSet(moves) {
                self.table.prefetch(self.kernel, self.kernel.play(board, square));
            }
        }
        let draft = Draft::to_the_end(confidence);
        let known = self.table.get(board).copied();
        if let Some(score) = known.and_then(|entry| entry.settles(draft, alpha * DISC, beta(alpha)))
        {
            return Ok(score / DISC);
        }
        let node = Node::new(board);
        if let Some(score) = self.probable_outcome(&node, alpha, confidence)? {
            return Ok(score);
        }

        // A midgame search's move may be good, but it was not chosen for being quick to prove.
        let liked = known.and_then(|entry| entry.best);
        let hint = known.filter(Entry::saw_the_end).and(liked);
        let (mut score, mut best) = (-65, Square::lowest(moves));
        if let Some((square, value)) = self.known_refutation(board, moves, alpha, draft) {
            (score, best) = (value, square);
        } else if let Some(square) = hint {
            let next = self.kernel.play(board, square);
            (score, best) = (-self.prove(next, -alpha - 1, confidence)?, square);
        }
        if score <= alpha {
            let mut list = MoveList::new();
            let rest = moves ^ hint.map_or(0, Square::bit);
            self.rank_for_proof(&node, rest, liked, alpha, &mut list)?;
            while score <= alpha
                && let Some(Move { square, flips, .. }) = list.take_best()
            {
                let value = -self.prove(board.played(square, flips), -alpha - 1, confidence)?;
                if value > score {
                    (score, best) = (value, square);
                }
            }
        }
        self.table.record(board, finding(draft, alpha, score, best));
        Ok(score)
    }

    /// A move that the table already shows to exceed `alpha`, and its score.
    #[inline(always)]
    fn known_refutation(
        &self,
        board: Board,
        moves: u64,
        alpha: i32,
        draft: Draft,
    ) -> Option<(Square, i32)> {
        if board.empty_count() <= NEAR_EMPTIES + 1 {
            return None;
        }
        for square in SquareSet(moves) {
            if let Some(entry) = self.table.get(self.kernel.play(board, square))
                && let Some(score) = entry.settles(draft, -beta(alpha), INFINITY)
                && -score / DISC > alpha
            {
                return Some((square, -score / DISC));
            }
        }
        None
    }

    /// Lists `moves`, each with a shallow search's opinion added to its promise.
    #[inline(always)]
    fn rank_for_proof(
        &mut self,
        node: &Node,
        moves: u64,
        liked: Option<Square>,
        alpha: i32,
        list: &mut MoveList,
    ) -> Result<(), Spent> {
        let depth = node.board.empty_count().saturating_sub(16) / 3;
        let glance = match moves.count_ones() {
            ..=1 => None,
            _ if self.evaluate(node) >= alpha * DISC - HOPELESS => Some(depth),
            _ => (depth > 0).then(|| depth.saturating_sub(2)),
        };
        let (floor, ceiling) = ((alpha - 8) * DISC, (alpha + 16) * DISC);
        for square in SquareSet(moves) {
            let mut candidate = Move::new(self.kernel, node.board, square);
            candidate.count_openings(node.board);
            if let Some(glance) = glance {
                let child = node.played(square, candidate.flips);
                let excess = -self.search(&child, glance, -ceiling, -floor)? - alpha * DISC;
                candidate.promise += excess.min(AMPLE_EXCESS) + excess / 2;
                candidate.promise += LIKED * i32::from(Some(square) == liked);
            }
            list.push(candidate);
        }
        Ok(())
    }
}

/// The most the mover can score, if the other side's stable discs keep that to `alpha` or less.
#[inline(always)]
pub(super) fn stability_cut(board: Board, alpha: i32) -> Option<i32> {
    let ceiling = |discs: u64| 64 - 2 * discs.count_ones() as i32;
    // With many squares empty, few discs are stable: only a high `alpha` is worth the look.
    if alpha < 2 * board.empty_count() as i32 - 2 || ceiling(board.other) > alpha {
        return None;
    }
    Some(ceiling(stable_discs(board.passed()))).filter(|&most| most <= alpha)
}

/// The top of the null window above `alpha` discs, in the table's units.
#[inline(always)]
const fn beta(alpha: i32) -> i32 {
    (alpha + 1) * DISC
}

#[inline(always)]
const fn finding(draft: Draft, alpha: i32, score: i32, best: Square) -> Finding {
    Finding { draft, alpha: alpha * DISC, beta: beta(alpha), score: score * DISC, best }
}

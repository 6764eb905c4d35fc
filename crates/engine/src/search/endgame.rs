//! The solver. It answers one question, whether the final score exceeds `alpha`, and spends the
//! less on each node the nearer the end it is.

use arrayvec::ArrayVec;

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
const LIKED: i32 = 150;
/// Against each disc turned, since a quiet move is the sooner proved.
const TURNED: i32 = 15;
/// This far below `alpha`, all moves are likely to be needed, and their order to matter little.
const HOPELESS: i32 = 3 * DISC;
/// Nearer the end, a move is proved sooner than it is handed to another thread.
const SHARED_EMPTIES: u32 = 17;

/// The highest bound that some moves have shown, in discs, and the move that showed it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Proof {
    pub score: i32,
    pub square: Square,
}

impl Proof {
    /// No move has been tried.
    pub const NONE: Self = Self { score: -65, square: Square::lowest(1) };

    #[inline(always)]
    pub const fn or_better(self, other: Self) -> Self {
        if other.score > self.score { other } else { self }
    }
}

/// Threads that share a [`Searcher`]'s work.
pub(super) trait Team {
    /// As [`Searcher::prove_each`], in any order.
    fn prove_each(
        &self,
        board: Board,
        squares: &[Square],
        alpha: i32,
        confidence: Confidence,
    ) -> Result<Proof, Spent>;
}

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
        let known = self.table.get(board);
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
        let mut proof = Proof::NONE;
        if let Some(refutation) = self.known_refutation(board, moves, alpha, draft) {
            proof = refutation;
        } else if let Some(square) = hint {
            proof = self.prove_by(board, square, alpha, confidence)?;
        }
        if proof.score <= alpha {
            let mut list = MoveList::new();
            let rest = moves ^ hint.map_or(0, Square::bit);
            self.rank_for_proof(&node, rest, liked, alpha, &mut list)?;
            proof = self.prove_each(
                board,
                std::iter::from_fn(|| Some(list.take_best()?.square)),
                proof,
                alpha,
                confidence,
            )?;
        }
        self.table.record(board, finding(draft, alpha, proof));
        Ok(proof.score)
    }

    /// What a move on `square` proves.
    #[inline(always)]
    pub(super) fn prove_by(
        &mut self,
        board: Board,
        square: Square,
        alpha: i32,
        confidence: Confidence,
    ) -> Result<Proof, Spent> {
        let score = -self.prove(self.kernel.play(board, square), -alpha - 1, confidence)?;
        Ok(Proof { score, square })
    }

    /// Improves on `proof` by each of `squares` in turn, until it exceeds `alpha`. Once one move has
    /// fallen short the rest are likely to, and so a team can try them all at once with little waste.
    #[inline(always)]
    pub(super) fn prove_each(
        &mut self,
        board: Board,
        mut squares: impl Iterator<Item = Square>,
        mut proof: Proof,
        alpha: i32,
        confidence: Confidence,
    ) -> Result<Proof, Spent> {
        while proof.score <= alpha {
            if let Some(team) = self.team
                && proof != Proof::NONE
                && board.empty_count() >= SHARED_EMPTIES
            {
                let rest: ArrayVec<_, 64> = squares.collect();
                return Ok(proof.or_better(team.prove_each(board, &rest, alpha, confidence)?));
            }
            let Some(square) = squares.next() else { break };
            proof = proof.or_better(self.prove_by(board, square, alpha, confidence)?);
        }
        Ok(proof)
    }

    /// A move that the table already shows to exceed `alpha`.
    #[inline(always)]
    fn known_refutation(
        &self,
        board: Board,
        moves: u64,
        alpha: i32,
        draft: Draft,
    ) -> Option<Proof> {
        if board.empty_count() <= NEAR_EMPTIES + 1 {
            return None;
        }
        for square in SquareSet(moves) {
            if let Some(entry) = self.table.get(self.kernel.play(board, square))
                && let Some(score) = entry.settles(draft, -beta(alpha), INFINITY)
                && -score / DISC > alpha
            {
                return Some(Proof { score: -score / DISC, square });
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
                candidate.promise -= TURNED * candidate.flips.count_ones() as i32;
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
const fn finding(draft: Draft, alpha: i32, Proof { score, square }: Proof) -> Finding {
    Finding { draft, alpha: alpha * DISC, beta: beta(alpha), score: score * DISC, best: square }
}

//! Choosing a move: ever more thorough passes over the root, for as long as the plan allows.

use super::endgame::Proof;
use super::near_end::NEAR_EMPTIES;
use super::probcut::{Confidence, stage_spread};
use super::{INFINITY, Searcher, Spent};
use crate::Square;
use crate::board::Board;
use crate::eval::{DISC, Node};
use crate::kernel::Kernel;

/// Midgame passes stop this many moves short of the end. Solving is a little slower with 12.
const SOLVER_HEAD_START: u32 = 10;

/// How far a search goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    /// The deepest midgame pass.
    pub depth: u32,
    /// No pass starts once this much work is done, and one that reaches three times as much is
    /// abandoned.
    pub work: u64,
    /// With this many empty squares or fewer the search is exact, whatever it costs.
    pub exact_empties: u32,
}

impl Plan {
    pub const EXACT: Self = Self { depth: u32::MAX, work: u64::MAX, exact_empties: 64 };

    /// Roughly the work that the plan comes to on `board`, to size the tables by.
    pub fn expected_work(self, board: Board) -> u64 {
        let doubled = |work: u64, times: u32| work << times.min(32);
        match board.empty_count() {
            empties if empties <= self.exact_empties => doubled(8, empties),
            _ => self.work.saturating_mul(2).min(doubled(1024, self.depth)),
        }
    }

    /// The lead over every other move that settles a choice, once a pass of `depth` has brought
    /// the work to `done`. Most choices are plain, and matches show that their time is better
    /// spent on the close ones.
    fn clear_lead(self, board: Board, depth: u32, done: u64) -> Option<i32> {
        let empties = board.empty_count();
        let undecided = empties > self.exact_empties && (self.work / 16..self.work).contains(&done);
        let halves = if done < self.work / 4 { 2 } else { 1 };
        (undecided && depth >= 4).then(|| stage_spread(empties) * halves / 2)
    }
}

/// A move at the root.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub square: Square,
    /// Added to its midgame value, to vary play.
    pub bonus: i32,
}

impl Candidate {
    pub fn all(squares: impl IntoIterator<Item = Square>) -> Vec<Self> {
        squares.into_iter().map(|square| Self { square, bonus: 0 }).collect()
    }
}

/// One round of iterative deepening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pass {
    Depth(u32),
    ToTheEnd(Confidence),
}

impl Pass {
    pub const EXACT: Self = Self::ToTheEnd(Confidence::Certain);

    /// The passes that `plan` allows, in order.
    pub fn all(plan: Plan, empties: u32) -> impl Iterator<Item = Self> {
        use Confidence::{Certain, Fair, High, Low};
        let exact = empties <= plan.exact_empties;
        let midgame = empties.saturating_sub(SOLVER_HEAD_START);
        let (depth, confidences): (_, &[_]) = match empties {
            ..=NEAR_EMPTIES if exact => (0, &[Certain]),
            ..=17 if exact => (empties - NEAR_EMPTIES, &[Certain]),
            ..=20 if exact => (midgame, &[Low, Certain]),
            ..=24 if exact => (midgame, &[Low, Fair, Certain]),
            _ if exact || plan.depth >= empties => (midgame, &[Low, Fair, High, Certain]),
            _ => (plan.depth, &[]),
        };
        (1..=depth).map(Self::Depth).chain(confidences.iter().copied().map(Self::ToTheEnd))
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// Moves the best of `moves` to the front and returns its value, in units of [`DISC`]. A move
    /// with a [clear lead](Plan::clear_lead) leaves the rest of the work unspent.
    pub fn choose(&mut self, board: Board, moves: &mut [Candidate], plan: Plan) -> i32 {
        let node = Node::new(board);
        let mut value = self.evaluate(&node);
        self.deepen(board, plan, |this, pass| {
            value = this.best_by(pass, &node, moves, value)?;
            if let Pass::Depth(depth) = pass
                && let Some(margin) = plan.clear_lead(board, depth, this.work())
                && this.rest_fall_short(&node, moves, depth, value - margin)?
            {
                return Err(Spent);
            }
            Ok(())
        });
        value
    }

    /// The best of `moves`, and the final score in discs. Among equals it is the one that the midgame
    /// passes rank first, since those do not depend on how threads happen to run.
    pub fn solve(
        &mut self,
        board: Board,
        mut moves: Vec<Candidate>,
    ) -> Result<(Square, i32), Spent> {
        let node = Node::new(board);
        let (mut value, mut ranking) = (self.evaluate(&node), moves.clone());
        for pass in Pass::all(Plan::EXACT, board.empty_count()) {
            value = self.best_by(pass, &node, &mut moves, value)?;
            if let Pass::Depth(_) = pass {
                ranking.clone_from(&moves);
            }
        }
        let (found, score) = (moves[0].square, value / DISC);
        for Candidate { square, .. } in ranking.into_iter().take_while(|it| it.square != found) {
            if self.prove_by(board, square, score - 1, Confidence::Certain)?.score >= score {
                return Ok((square, score));
            }
        }
        Ok((found, score))
    }

    /// Moves the best of `moves` by one `pass` to the front, and returns its value.
    fn best_by(
        &mut self,
        pass: Pass,
        node: &Node,
        moves: &mut [Candidate],
        guess: i32,
    ) -> Result<i32, Spent> {
        match pass {
            Pass::Depth(depth) => self.best_at_depth(node, moves, depth, guess),
            Pass::ToTheEnd(confidence) => Ok(DISC
                * converge(guess, |alpha| self.any_above(node.board, moves, alpha, confidence))?),
        }
    }

    /// The value of a move on `square`, looking `depth` moves ahead with that one.
    pub fn value_of(&mut self, board: Board, square: Square, depth: u32) -> i32 {
        let child = self.child(&Node::new(board), square);
        let value = self.search(&child, depth - 1, -INFINITY, INFINITY);
        -value.expect("there is no limit of work")
    }

    /// Whether no move but the first is worth more than `bar`.
    fn rest_fall_short(
        &mut self,
        node: &Node,
        moves: &[Candidate],
        depth: u32,
        bar: i32,
    ) -> Result<bool, Spent> {
        for &Candidate { square, bonus } in &moves[1..] {
            let alpha = (bar + moves[0].bonus - bonus).max(1 - INFINITY);
            if -self.search(&self.child(node, square), depth - 1, -alpha - 1, -alpha)? > alpha {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Runs the passes that fit in `plan`, and returns the last that was finished.
    pub(super) fn deepen(
        &mut self,
        board: Board,
        plan: Plan,
        mut run: impl FnMut(&mut Self, Pass) -> Result<(), Spent>,
    ) -> Option<Pass> {
        let empties = board.empty_count();
        let work = if empties <= plan.exact_empties { u64::MAX } else { plan.work };
        let mut finished = None;
        for pass in Pass::all(plan, empties) {
            if run(self, pass).is_err() {
                break;
            }
            finished = Some(pass);
            if self.work() >= work {
                break;
            }
            // Set only now, so that the first pass always finishes.
            self.work_limit = work.saturating_mul(3);
        }
        self.work_limit = u64::MAX;
        finished
    }

    /// A move goes to the front as soon as it proves better, so an abandoned pass still counts.
    fn best_at_depth(
        &mut self,
        node: &Node,
        moves: &mut [Candidate],
        depth: u32,
        guess: i32,
    ) -> Result<i32, Spent> {
        let first = self.child(node, moves[0].square);
        let mut best = moves[0].bonus - self.search_around(&first, depth - 1, -guess)?;
        for index in 1..moves.len() {
            let Candidate { square, bonus } = moves[index];
            let (child, alpha) = (self.child(node, square), best - bonus);
            if -self.search(&child, depth - 1, -alpha - 1, -alpha)? > alpha {
                let value = -self.search(&child, depth - 1, -INFINITY, -alpha)?;
                if value > alpha {
                    best = value + bonus;
                    moves[..=index].rotate_right(1);
                }
            }
        }
        Ok(best - moves[0].bonus)
    }

    /// The value of `node`, tried first in a narrow window round `guess`.
    pub(super) fn search_around(
        &mut self,
        node: &Node,
        depth: u32,
        guess: i32,
    ) -> Result<i32, Spent> {
        let (mut centre, mut width) = (guess, if depth < 4 { 2 * INFINITY } else { 2 * DISC });
        loop {
            let (alpha, beta) = ((centre - width).max(-INFINITY), (centre + width).min(INFINITY));
            centre = self.search(node, depth, alpha, beta)?;
            if alpha < centre && centre < beta {
                return Ok(centre);
            }
            width *= 2;
        }
    }

    /// As [`prove`](Self::prove), and moves the move that exceeds `alpha` to the front.
    pub(super) fn any_above(
        &mut self,
        board: Board,
        moves: &mut [Candidate],
        alpha: i32,
        confidence: Confidence,
    ) -> Result<i32, Spent> {
        let squares = moves.iter().map(|candidate| candidate.square);
        let Proof { score, square } =
            self.prove_each(board, squares, Proof::NONE, alpha, confidence)?;
        if score > alpha {
            moves.sort_by_key(|candidate| candidate.square != square);
        }
        Ok(score.max(-64))
    }
}

/// The final score in discs, closed in on by proofs that start from `guess`, in units of [`DISC`].
pub(super) fn converge(
    guess: i32,
    mut prove: impl FnMut(i32) -> Result<i32, Spent>,
) -> Result<i32, Spent> {
    let (mut lower, mut upper) = (-64, 64);
    let mut score = 2 * (guess + DISC).div_euclid(2 * DISC);
    while lower < upper {
        let alpha = (score - 1).clamp(lower, upper - 1);
        score = prove(alpha)?;
        if score > alpha {
            lower = score.min(upper);
        } else {
            upper = score.max(lower);
        }
    }
    Ok(lower)
}

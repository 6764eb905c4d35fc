//! Expert and Master: the levels that search with the learned evaluation.

use super::Choice;
use super::dice::Dice;
use crate::eval::DISC;
use crate::kernel::with_best_kernel;
use crate::search::{Candidate, Plan, Searcher, Tables};
use crate::{Position, Scoring, Square, Weights};

/// With [`EXPERT_NOISE`], set by matches to draw level with the last release's Expert.
const EXPERT: Plan = Plan { depth: 3, work: u64::MAX, exact_empties: 12 };
const EXPERT_NOISE: i32 = 4 * DISC;

/// Sized by the Chromium benchmark for a mean under a second a move.
pub(super) const MASTER_WORK: u64 = 9_000_000;
/// Master varies only its opening, and only among moves this close.
const MASTER_SLACK_DISCS: i32 = 2;
const MASTER_VARIES_FROM_EMPTIES: usize = 53;

pub(super) fn expert(position: Position, dice: &mut Dice, weights: &Weights) -> Choice {
    choose(position, EXPERT, EXPERT_NOISE, dice, weights)
}

pub(super) fn master(position: Position, work: u64, dice: &mut Dice, weights: &Weights) -> Choice {
    let noise = slack_discs(position) * DISC;
    // Solving takes twice the work for each empty square, or a little more. A game needs it only
    // once or twice, so it may cost several ordinary moves.
    let exact_empties = work.max(1).ilog2().saturating_sub(1).min(20);
    choose(position, Plan { depth: u32::MAX, work, exact_empties }, noise, dice, weights)
}

/// Master's choice among the book's `moves`, which come best first. The slack also limits how far
/// behind it will choose to be, so that small losses do not add up to a lost game.
pub(crate) fn book_choice(position: Position, moves: &[(Square, i32)], seed: u64) -> Square {
    let (best, slack) = (moves[0].1, slack_discs(position));
    let least = (best - slack).max(-slack).min(best);
    let good = moves.partition_point(|&(_, value)| value >= least);
    moves[Dice::new(seed, position).roll(good as u32) as usize].0
}

fn slack_discs(position: Position) -> i32 {
    if position.empties().len() >= MASTER_VARIES_FROM_EMPTIES { MASTER_SLACK_DISCS } else { 0 }
}

/// The best move, once chance has added up to `noise` to the value of each.
fn choose(
    position: Position,
    plan: Plan,
    noise: i32,
    dice: &mut Dice,
    weights: &Weights,
) -> Choice {
    let mut moves = Candidate::all(dice.shuffle(position.legal_moves()));
    for candidate in &mut moves {
        candidate.bonus = dice.roll(noise as u32 + 1) as i32;
    }
    if let [only] = moves[..] {
        return Choice { square: only.square, nodes: 1 };
    }
    let board = position.board();
    let tables = Tables::new(plan.expected_work(board));
    with_best_kernel!(|kernel| {
        let mut searcher = Searcher::new(kernel, weights, Scoring::Discs, &tables);
        searcher.choose(board, &mut moves, plan);
        Choice { square: moves[0].square, nodes: searcher.nodes() }
    })
}

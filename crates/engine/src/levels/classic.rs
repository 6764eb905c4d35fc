//! Easy, Casual, Medium and Hard: the levels that need no weights.

use super::dice::Dice;
use super::{Choice, heuristic};
use crate::board::Board;
use crate::kernel::{Baseline, Kernel};
use crate::{Square, SquareSet};

/// How many turned discs Easy thinks a corner is worth.
const EASY_CORNER: u32 = 10;
/// Keeps Hard well inside 100 ms a move in a browser.
const HARD_NODES: u64 = 120_000;
const HARD_DEPTH: u32 = 6;
const HARD_EXACT_EMPTIES: u32 = 9;
/// The most that chance adds to a move's score, so that games vary: less than one move's mobility.
const NOISE: u32 = 8;
/// A disc of final lead, which outweighs any heuristic score.
const FINAL_DISC: i32 = 10_000;
const INFINITY: i32 = 100 * FINAL_DISC;

pub(super) fn easy(board: Board, dice: &mut Dice) -> Choice {
    let moves = dice.shuffle(SquareSet(Baseline.moves(board)));
    let greed = |&square: &Square| {
        let corner = u32::from(SquareSet::CORNERS.contains(square));
        Baseline.flips(board, square).count_ones() + EASY_CORNER * corner
    };
    let greediest = moves.iter().copied().max_by_key(greed).expect("there is a legal move");
    let square = if dice.roll(3) == 0 { moves[0] } else { greediest };
    Choice { square, nodes: moves.len() as u64 }
}

pub(super) fn casual(board: Board, dice: &mut Dice) -> Choice {
    Lookahead::new(heuristic::squares, u64::MAX).choose(board, dice, NOISE, [2])
}

pub(super) fn medium(board: Board, dice: &mut Dice) -> Choice {
    Lookahead::new(heuristic::strategy, u64::MAX).choose(board, dice, NOISE, [3])
}

pub(super) fn hard(board: Board, dice: &mut Dice) -> Choice {
    if board.empty_count() <= HARD_EXACT_EMPTIES {
        Lookahead::new(heuristic::strategy, u64::MAX).choose(board, dice, 0, [u32::MAX])
    } else {
        Lookahead::new(heuristic::strategy, HARD_NODES).choose(board, dice, NOISE, 1..=HARD_DEPTH)
    }
}

/// Plain alpha-beta over a rule of thumb.
struct Lookahead {
    judge: fn(Board) -> i32,
    nodes: u64,
    node_limit: u64,
}

impl Lookahead {
    fn new(judge: fn(Board) -> i32, node_limit: u64) -> Self {
        Self { judge, nodes: 0, node_limit }
    }

    /// The best move at the last of `depths` that fits within the node limit.
    fn choose(
        mut self,
        board: Board,
        dice: &mut Dice,
        noise: u32,
        depths: impl IntoIterator<Item = u32>,
    ) -> Choice {
        let squares = dice.shuffle(SquareSet(Baseline.moves(board)));
        let mut moves: Vec<_> =
            squares.into_iter().map(|square| (square, dice.roll(noise + 1) as i32)).collect();
        for depth in depths {
            let Some(best) = self.best_of(board, &moves, depth) else { break };
            moves[..=best].rotate_right(1);
        }
        Choice { square: moves[0].0, nodes: self.nodes }
    }

    /// The index of the first best of `moves`, each with its bonus.
    fn best_of(&mut self, board: Board, moves: &[(Square, i32)], depth: u32) -> Option<usize> {
        let (mut best, mut alpha) = (0, -INFINITY);
        for (index, &(square, bonus)) in moves.iter().enumerate() {
            let next = Baseline.play(board, square);
            let score = bonus - self.score(next, depth - 1, -INFINITY, bonus - alpha)?;
            if score > alpha {
                (best, alpha) = (index, score);
            }
        }
        Some(best)
    }

    /// The mover's score `depth` moves on, or `None` at the node limit. A pass costs no depth.
    fn score(&mut self, board: Board, depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        if self.nodes == self.node_limit {
            return None;
        }
        self.nodes += 1;
        let moves = Baseline.moves(board);
        if moves == 0 && Baseline.moves(board.passed()) == 0 {
            return Some(board.lead() * FINAL_DISC);
        }
        if depth == 0 {
            return Some((self.judge)(board));
        }
        if moves == 0 {
            return Some(-self.score(board.passed(), depth, -beta, -alpha)?);
        }
        // The best squares first. The standard sort would be a fifth of the first visit's engine.
        let mut squares = Vec::with_capacity(moves.count_ones() as usize);
        for square in SquareSet(moves) {
            let value = heuristic::square_value(square);
            squares.insert(
                squares.partition_point(|&it| heuristic::square_value(it) >= value),
                square,
            );
        }
        for square in squares {
            alpha =
                alpha.max(-self.score(Baseline.play(board, square), depth - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}

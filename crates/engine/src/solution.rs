//! The exact result of a position.

use crate::board::Board;
use crate::kernel::with_best_kernel;
use crate::search::{Candidate, Plan, Searcher, Spent, Tables};
use crate::{Position, Scoring, Square, Weights};

/// The result of perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// A best move, or `None` if the side to move has none.
    pub square: Option<Square>,
    /// The final score of the side to move, in discs.
    pub score: i32,
    /// How many positions were examined.
    pub nodes: u64,
}

/// Searches to the end of the game. Each empty square more takes two to three times as long.
pub fn solve(position: Position, scoring: Scoring, weights: &Weights) -> Solution {
    solve_by(position, scoring, |board, moves| {
        let tables = Tables::new(Plan::EXACT.expected_work(board));
        with_best_kernel!(|kernel| {
            let mut searcher = Searcher::new(kernel, weights, scoring, &tables);
            (searcher.solve(board, moves), searcher.nodes())
        })
    })
}

/// As [`solve`], on every thread of rayon's current pool, and with a table that grows with the
/// position up to `megabytes` instead of 32. Only the node count depends on the threads.
#[cfg(not(target_family = "wasm"))]
pub fn solve_in_parallel(
    position: Position,
    scoring: Scoring,
    weights: &Weights,
    megabytes: u32,
) -> Solution {
    let search = |board, moves| {
        let tables = Tables::within(Plan::EXACT.expected_work(board), megabytes);
        with_best_kernel!(|kernel| {
            let mut searcher = Searcher::new(kernel, weights, scoring, &tables);
            let is_alone = rayon::current_num_threads() == 1;
            let solve = if is_alone { Searcher::solve } else { Searcher::solve_in_parallel };
            (solve(&mut searcher, board, moves), searcher.nodes())
        })
    };
    rayon::scope(|_| solve_by(position, scoring, search))
}

/// `search` is given a board that has moves. It returns the best with its score, and the node count.
fn solve_by(
    position: Position,
    scoring: Scoring,
    search: impl FnOnce(Board, Vec<Candidate>) -> (Result<(Square, i32), Spent>, u64),
) -> Solution {
    if position.is_over() {
        return Solution { square: None, score: scoring.score(position.board()), nodes: 1 };
    }
    let passed = position.after_pass();
    let played = passed.unwrap_or(position);
    let (best, nodes) = search(played.board(), Candidate::all(played.legal_moves()));
    let (square, score) = best.expect("nothing stops the search");
    match passed {
        Some(_) => Solution { square: None, score: -score, nodes },
        None => Solution { square: Some(square), score, nodes },
    }
}

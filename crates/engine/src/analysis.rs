//! What a position is worth: every move's value for review, and the exact result for the solver.

mod effort;
mod orientation;
mod progress;

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::eval::DISC;
use crate::kernel::with_best_kernel;
use crate::search::{Candidate, Line, Plan, Searcher, Spent, TABLE_MEGABYTES};
use crate::{Position, Scoring, Square, Weights};
pub use effort::Effort;
use orientation::Orientation;
pub use progress::{Progress, Reach};

/// The value of every legal move in a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// Whether the values are the results of perfect play, rather than estimates.
    pub exact: bool,
    /// Best first. Empty if the side to move has no move.
    pub moves: Vec<MoveValue>,
}

/// What one move leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveValue {
    /// The move.
    pub square: Square,
    /// The mover's final lead, in hundredths of a disc. Empty squares count for nobody, unless
    /// the [`Effort`] names another rule.
    pub value: i32,
    /// The move and the best play after it, without passes. An exact line runs to the end.
    pub line: Vec<Square>,
}

/// Values every legal move but any that `effort` leaves out. Turned or mirrored positions get the
/// same values.
pub fn analyse(position: Position, effort: Effort, weights: &Weights) -> Analysis {
    analyse_with_progress(position, effort, weights, &mut |_| ControlFlow::Continue(()))
        .expect("nothing has stopped it")
}

/// As [`analyse`], with the same answer, unless `listener` stops it by a `Break`.
pub fn analyse_with_progress(
    position: Position,
    effort: Effort,
    weights: &Weights,
    listener: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Option<Analysis> {
    let orientation = Orientation::of(position);
    let (listener, stopped) = (RefCell::new(listener), Cell::new(false));
    let tell = |progress| {
        stopped.set(stopped.get() || listener.borrow_mut()(progress).is_break());
        if stopped.get() { Err(Spent) } else { Ok(()) }
    };
    let pulse = || tell(Progress::Working);
    let report = |reach, lines: Vec<Line>| {
        let exact = matches!(&reach, Reach::Solved(squares) if squares.len() == lines.len());
        tell(Progress::Reached(orientation.reach(reach), orientation.analysis(&lines, exact)))
    };

    let (board, scope) = (orientation.canonical.board(), effort.scope(position.empties().len()));
    let squares = orientation.distinct_moves(effort.except());
    let (lines, exact) = with_best_kernel!(|kernel| {
        let work = scope.plan.expected_work(board);
        let mut searcher = Searcher::new(kernel, weights, effort.scoring(), work);
        searcher.set_pulse(&pulse);
        searcher.value_moves(board, squares, scope, &report)
    });
    (!stopped.get()).then(|| orientation.analysis(&lines, exact))
}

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
    solve_with_memory(position, scoring, weights, TABLE_MEGABYTES)
}

/// As [`solve`], with a table that grows with the position up to `megabytes` instead of 32.
pub fn solve_with_memory(
    position: Position,
    scoring: Scoring,
    weights: &Weights,
    megabytes: u32,
) -> Solution {
    let board = position.board();
    if let Some(passed) = position.after_pass() {
        let Solution { score, nodes, .. } = solve_with_memory(passed, scoring, weights, megabytes);
        return Solution { square: None, score: -score, nodes };
    }
    let mut moves = Candidate::all(position.legal_moves());
    if moves.is_empty() {
        return Solution { square: None, score: scoring.score(board), nodes: 1 };
    }
    with_best_kernel!(|kernel| {
        let work = Plan::EXACT.expected_work(board);
        let mut searcher = Searcher::with_memory(kernel, weights, scoring, work, megabytes);
        let score = searcher.choose(board, &mut moves, Plan::EXACT) / DISC;
        Solution { square: Some(moves[0].square), score, nodes: searcher.nodes() }
    })
}

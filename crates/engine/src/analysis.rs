//! What a position is worth: every move's value for review, and the exact result for the solver.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::eval::DISC;
use crate::kernel::with_best_kernel;
use crate::search::{Candidate, Plan, Searcher};
use crate::{Position, Scoring, Square, Symmetry, Weights};

/// How long [`analyse`] works on a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effort {
    /// A first look, of a few milliseconds.
    Quick,
    /// Exact from 20 empty squares. Before that, it is sized by the benchmark of a whole review.
    Full,
}

impl Effort {
    const fn plan(self) -> Plan {
        match self {
            Self::Quick => Plan { depth: 6, work: 20_000, exact_empties: 11 },
            Self::Full => Plan { depth: 16, work: 1_200_000, exact_empties: 20 },
        }
    }
}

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
    /// The mover's final lead, in hundredths of a disc. Empty squares count for nobody.
    pub value: i32,
    /// The move and the best play after it, without passes. An exact line runs to the end.
    pub line: Vec<Square>,
}

/// Values every legal move. Turned or mirrored positions get the same values.
pub fn analyse(position: Position, effort: Effort, weights: &Weights) -> Analysis {
    let (canonical, symmetry) = position.canonical();
    let (board, plan) = (canonical.board(), effort.plan());
    let (lines, exact) = with_best_kernel!(|kernel| {
        let work = plan.expected_work(board);
        Searcher::new(kernel, weights, Scoring::Discs, work).value_moves(board, plan)
    });

    let mut moves: Vec<MoveValue> = Vec::new();
    for line in lines {
        let square = line.squares[0];
        // In a symmetric position, moves that mirror each other must not differ by chance.
        let twin = Symmetry::ALL.into_iter().find_map(|mirror| {
            let twin = moves.iter().find(|earlier| mirror.apply(earlier.square) == square)?;
            (canonical.transformed(mirror) == canonical).then(|| twin.transformed(mirror))
        });
        let value = line.value * 100 / DISC;
        moves.push(twin.unwrap_or(MoveValue { square, value, line: line.squares }));
    }
    moves.sort_by_key(|each| Reverse(each.value));
    Analysis {
        exact,
        moves: moves.iter().map(|each| each.transformed(symmetry.inverse())).collect(),
    }
}

impl MoveValue {
    fn transformed(&self, symmetry: Symmetry) -> Self {
        let line = self.line.iter().map(|&square| symmetry.apply(square)).collect();
        Self { square: symmetry.apply(self.square), value: self.value, line }
    }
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
    let board = position.board();
    if let Some(passed) = position.after_pass() {
        let Solution { score, nodes, .. } = solve(passed, scoring, weights);
        return Solution { square: None, score: -score, nodes };
    }
    let mut moves = Candidate::all(position.legal_moves());
    if moves.is_empty() {
        return Solution { square: None, score: scoring.score(board), nodes: 1 };
    }
    with_best_kernel!(|kernel| {
        let work = Plan::EXACT.expected_work(board);
        let mut searcher = Searcher::new(kernel, weights, scoring, work);
        let score = searcher.choose(board, &mut moves, Plan::EXACT) / DISC;
        Solution { square: Some(moves[0].square), score, nodes: searcher.nodes() }
    })
}

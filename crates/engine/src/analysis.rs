//! What every move in a position is worth.

mod effort;
mod orientation;
mod progress;
mod share;

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::kernel::with_best_kernel;
use crate::search::{Line, Searcher, Spent, Tables};
use crate::{Position, Square, Weights};
pub use effort::Effort;
use orientation::Orientation;
pub use progress::{Progress, Reach};
pub use share::Share;

/// The work between two signs of life: about a fifth of a second.
const PULSE_WORK: u64 = 4_000_000;

/// The value of every legal move in a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// Where the values come from.
    pub basis: Basis,
    /// Best first. Empty if the side to move has no move.
    pub moves: Vec<MoveValue>,
}

/// Where some values come from, the least sure first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// A search that stopped short of a proof.
    Estimate,
    /// The [`Book`](crate::Book).
    Book,
    /// Perfect play.
    Exact,
}

impl Analysis {
    /// Whether the values are the results of perfect play.
    pub fn is_exact(&self) -> bool {
        self.basis == Basis::Exact
    }
}

/// What one move leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveValue {
    /// The move.
    pub square: Square,
    /// The mover's final lead, in hundredths of a disc. Empty squares count for nobody, unless
    /// the [`Effort`] names another rule.
    pub value: i32,
    /// The move and the best play after it, without passes. An exact line runs to the end, and a
    /// searched one has eight moves or more if the game does.
    pub line: Vec<Square>,
}

impl MoveValue {
    /// The value to the nearest disc.
    pub const fn discs(&self) -> i32 {
        (self.value + 50 * self.value.signum()) / 100
    }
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
    let squares = effort.share().of(orientation.distinct_moves(effort.except()));
    let tables = Tables::new(scope.plan.expected_work(board));
    let (lines, exact) = with_best_kernel!(|kernel| {
        let mut searcher = Searcher::new(kernel, weights, effort.scoring(), &tables);
        searcher.set_pulse(&pulse, PULSE_WORK);
        searcher.value_moves(board, squares, scope, &report)
    });
    (!stopped.get()).then(|| orientation.analysis(&lines, exact))
}

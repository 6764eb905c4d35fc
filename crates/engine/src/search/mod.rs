//! The search behind Expert, Master, analysis and the solver.
//!
//! Midgame scores are in units of [`DISC`], endgame scores in whole discs, and both are the
//! mover's. All searches fail soft: a score outside the window is a bound.

mod endgame;
mod last_moves;
mod midgame;
mod near_end;
mod ordering;
#[cfg(not(target_family = "wasm"))]
mod parallel;
mod probcut;
mod root;
mod scoring;
mod table;
mod valuation;

use endgame::Team;
use near_end::NearTable;
pub(crate) use root::{Candidate, Plan};
pub use scoring::Scoring;
use table::Table;
pub(crate) use valuation::{LEAST_LINE, Line, Scope};

use crate::eval::{DISC, Node};
use crate::kernel::Kernel;
use crate::{Square, Weights};

/// Beyond any score.
const INFINITY: i32 = 65 * DISC;
/// What an evaluation adds to a node's work. It is timed at about six endgame nodes.
const EVALUATION_WORK: u64 = 6;
/// The most that the main table takes, unless a caller has more to spare: it suits a phone.
const TABLE_MEGABYTES: u32 = 32;

/// The search reached its limit of work, or was stopped, and has no answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spent;

/// What one search remembers. Nothing is carried to the next, so an answer depends on its input alone.
pub(crate) struct Tables(Table, NearTable);

impl Tables {
    /// Sized for about `work`, up to [`TABLE_MEGABYTES`].
    pub fn new(work: u64) -> Self {
        Self::within(work, TABLE_MEGABYTES)
    }

    /// As [`new`](Self::new), with another limit on the main table.
    pub fn within(work: u64, megabytes: u32) -> Self {
        let bits = (work / 128).min(Table::buckets_in(megabytes)).max(1 << 6).ilog2();
        Self(Table::new(bits), NearTable::new(bits + 1))
    }
}

/// One thread's part in a search.
pub(crate) struct Searcher<'a, K> {
    kernel: K,
    weights: &'a Weights,
    scoring: Scoring,
    table: &'a Table,
    near_table: &'a NearTable,
    team: Option<&'a dyn Team>,
    /// By empty squares: the move that last refuted a line there.
    killers: [Option<Square>; 65],
    nodes: u64,
    evaluations: u64,
    work_limit: u64,
    /// Called as a sign of life once `next_pulse` is reached. It may stop the search.
    pulse: &'a dyn Fn() -> Result<(), Spent>,
    next_pulse: u64,
    pulse_work: u64,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    pub fn new(kernel: K, weights: &'a Weights, scoring: Scoring, tables: &'a Tables) -> Self {
        Self::with_tables(kernel, weights, scoring, &tables.0, &tables.1)
    }

    fn with_tables(
        kernel: K,
        weights: &'a Weights,
        scoring: Scoring,
        table: &'a Table,
        near_table: &'a NearTable,
    ) -> Self {
        Self {
            kernel,
            weights,
            scoring,
            table,
            near_table,
            team: None,
            killers: [None; 65],
            nodes: 0,
            evaluations: 0,
            work_limit: u64::MAX,
            pulse: &|| Ok(()),
            next_pulse: u64::MAX,
            pulse_work: u64::MAX,
        }
    }

    /// Calls `pulse` each time that so much `work` is done.
    pub fn set_pulse(&mut self, pulse: &'a dyn Fn() -> Result<(), Spent>, work: u64) {
        (self.pulse, self.next_pulse, self.pulse_work) = (pulse, work, work);
    }

    /// How many positions have been examined.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Nodes weighted by their cost: a measure of time that is the same on every machine.
    fn work(&self) -> u64 {
        self.nodes + EVALUATION_WORK * self.evaluations
    }

    #[inline(always)]
    fn check_work(&mut self) -> Result<(), Spent> {
        if self.work() >= self.next_pulse {
            (self.pulse)()?;
            self.next_pulse += self.pulse_work;
        }
        if self.work() < self.work_limit { Ok(()) } else { Err(Spent) }
    }

    #[inline(always)]
    fn child(&self, node: &Node, square: Square) -> Node {
        node.played(square, self.kernel.flips(node.board, square))
    }

    /// The value of a board with no search.
    #[inline(always)]
    fn evaluate(&mut self, node: &Node) -> i32 {
        let kernel = self.kernel;
        kernel.run(
            #[inline(always)]
            move || {
                self.nodes += 1;
                self.evaluations += 1;
                let (own, other) = (kernel.moves(node.board), kernel.moves(node.board.passed()));
                match (own, other) {
                    (0, 0) => self.scoring.score(node.board) * DISC,
                    (0, _) => -self.evaluate_after_pass(node, other),
                    _ => self.weights.evaluate(kernel, node, own, other),
                }
            },
        )
    }

    #[cold]
    #[inline(never)]
    fn evaluate_after_pass(&self, node: &Node, moves: u64) -> i32 {
        self.weights.evaluate(self.kernel, &node.passed(), moves, 0)
    }
}

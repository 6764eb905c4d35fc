//! The solver on every thread of a rayon pool.
//!
//! Wherever a first move has fallen short, the rest are offered to the pool. An idle thread steals the
//! oldest offer, which is the largest, and one that nobody takes costs next to nothing.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

use thread_local::ThreadLocal;

use super::endgame::{Proof, Team};
use super::near_end::NearTable;
use super::probcut::Confidence;
use super::table::Table;
use super::{Candidate, Searcher, Spent};
use crate::board::Board;
use crate::kernel::Kernel;
use crate::{Scoring, Square, Weights};

/// How often a thread asks whether its work is still wanted: every twentieth of a millisecond or so.
const PULSE_WORK: u64 = 2000;

impl<K: Kernel + Sync> Searcher<'_, K> {
    /// As [`solve`](Self::solve), with the same answer. It must be called on a thread of the pool.
    pub fn solve_in_parallel(
        &mut self,
        board: Board,
        moves: Vec<Candidate>,
    ) -> Result<(Square, i32), Spent> {
        let Self { kernel, weights, scoring, table, .. } = *self;
        let shared = Shared {
            kernel,
            weights,
            scoring,
            table,
            near_tables: ThreadLocal::new(),
            nodes: AtomicU64::new(0),
        };
        let solution = Split::new(&shared, None).work(|searcher| searcher.solve(board, moves));
        self.nodes += shared.nodes.into_inner();
        solution
    }
}

/// What the threads of one search have in common.
struct Shared<'a, K> {
    kernel: K,
    weights: &'a Weights,
    scoring: Scoring,
    table: &'a Table,
    near_tables: ThreadLocal<NearTable>,
    nodes: AtomicU64,
}

/// A position whose moves several threads are trying.
struct Split<'a, K> {
    shared: &'a Shared<'a, K>,
    parent: Option<&'a Split<'a, K>>,
    /// One of the moves has exceeded `alpha`.
    is_settled: AtomicBool,
}

impl<'a, K: Kernel + Sync> Split<'a, K> {
    const fn new(shared: &'a Shared<'a, K>, parent: Option<&'a Self>) -> Self {
        Self { shared, parent, is_settled: AtomicBool::new(false) }
    }

    /// Fails once this split, or one that it lies within, needs no more work.
    fn check_wanted(&self) -> Result<(), Spent> {
        if self.is_settled.load(Relaxed) {
            Err(Spent)
        } else {
            self.parent.map_or(Ok(()), Self::check_wanted)
        }
    }

    /// Does `job` with a searcher for this thread, which stops when the work is no longer wanted.
    fn work<R>(&self, job: impl FnOnce(&mut Searcher<K>) -> R) -> R {
        let Shared { kernel, weights, scoring, table, ref near_tables, ref nodes } = *self.shared;
        let near_table = near_tables.get_or(|| NearTable::new(u32::MAX));
        let pulse = || self.check_wanted();
        let mut searcher = Searcher::with_tables(kernel, weights, scoring, table, near_table);
        searcher.set_pulse(&pulse, PULSE_WORK);
        searcher.team = Some(self);
        let result = job(&mut searcher);
        nodes.fetch_add(searcher.nodes, Relaxed);
        result
    }
}

impl<K: Kernel + Sync> Team for Split<'_, K> {
    fn prove_each(
        &self,
        board: Board,
        squares: &[Square],
        alpha: i32,
        confidence: Confidence,
    ) -> Result<Proof, Spent> {
        let split = Split::new(self.shared, Some(self));
        let (taken, best) = (AtomicUsize::new(0), Mutex::new(Proof::NONE));
        // Whoever comes next takes the most promising move that is left.
        let try_one = || {
            split.check_wanted().ok()?;
            let square = *squares.get(taken.fetch_add(1, Relaxed))?;
            let proof =
                split.work(|searcher| searcher.prove_by(board, square, alpha, confidence)).ok()?;
            let mut best = best.lock().expect("no thread has panicked");
            *best = best.or_better(proof);
            split.is_settled.store(best.score > alpha, Relaxed);
            Some(())
        };
        rayon::in_place_scope(|scope| {
            for _ in 1..squares.len() {
                scope.spawn(|_| _ = try_one());
            }
            while try_one().is_some() {}
        });
        // If an outer split has been settled, moves were skipped here, and the best proves nothing.
        self.check_wanted()?;
        Ok(best.into_inner().expect("no thread has panicked"))
    }
}

//! Which worker of a pool runs which search.

use reversi_engine::Effort;

use crate::Query;

/// The searches that each client `C` wants, and those under way. The least client comes first.
#[derive(Clone, Debug)]
pub struct Queue<C> {
    /// In the order of the clients, and each one's most pressing first.
    wanted: Vec<(C, Query)>,
    /// One for each worker.
    running: Vec<Option<(C, Query)>>,
}

/// What to tell the worker with this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Run this search.
    Start(usize, Query),
    /// Give up the one under way.
    Stop(usize),
}

impl<C: Copy + Ord> Queue<C> {
    /// For so many workers.
    pub fn new(workers: usize) -> Self {
        Self { wanted: Vec::new(), running: vec![None; workers] }
    }

    /// Takes `queries` in place of whatever `client` wanted before.
    ///
    /// Stopping a search costs its worker and the weights. So one that is no longer wanted is left
    /// to finish, unless it never would.
    pub fn want(&mut self, client: C, queries: &[Query]) -> Vec<Order> {
        let is_endless = |query: Query| matches!(query.effort, Effort::Unlimited(..));
        self.replace(client, queries, |query| is_endless(query) && !queries.contains(&query))
    }

    /// Ends every search of `client`.
    pub fn stop(&mut self, client: C) -> Vec<Order> {
        self.replace(client, &[], |_| true)
    }

    fn replace(
        &mut self,
        client: C,
        queries: &[Query],
        stops: impl Fn(Query) -> bool,
    ) -> Vec<Order> {
        self.wanted.retain(|&(owner, _)| owner != client);
        let at = self.wanted.partition_point(|&(owner, _)| owner < client);
        self.wanted.splice(at..at, queries.iter().map(|&query| (client, query)));

        let mut orders = Vec::new();
        for (worker, job) in self.running.iter_mut().enumerate() {
            let stopped = job.take_if(|&mut (owner, query)| owner == client && stops(query));
            orders.extend(stopped.map(|_| Order::Stop(worker)));
        }
        orders.extend(self.fill());
        orders
    }

    /// The search that `worker` is running, and whose it is.
    pub fn job(&self, worker: usize) -> Option<(C, Query)> {
        self.running[worker]
    }

    /// Notes that it has ended. Give the client its answer before the next [`fill`](Self::fill),
    /// since that may change what it wants.
    pub fn finish(&mut self, worker: usize) -> Option<(C, Query)> {
        let job = self.running[worker].take()?;
        self.wanted.retain(|&wanted| wanted != job);
        Some(job)
    }

    /// Starts as many searches as there is room for, taking workers from later clients if need be.
    pub fn fill(&mut self) -> Vec<Order> {
        let mut orders = Vec::new();
        for &job @ (client, query) in &self.wanted {
            if self.running.contains(&Some(job)) {
                continue;
            }
            let is_later = |it: &Option<(C, Query)>| it.is_some_and(|(owner, _)| owner > client);
            let idle = self.running.iter().position(Option::is_none);
            let Some(worker) = idle.or_else(|| self.running.iter().rposition(is_later)) else {
                break;
            };
            orders.extend(self.running[worker].replace(job).map(|_| Order::Stop(worker)));
            orders.push(Order::Start(worker, query));
        }
        orders
    }
}

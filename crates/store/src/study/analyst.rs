//! The engines that serve review and practice, each one position at a time.

use reversi_analysis::Query;
use reversi_engine::Effort;

use crate::{Effect, EngineFault};

#[derive(Clone, Debug)]
pub(super) struct Analysts {
    /// How many searches the host can run at once.
    pub count: usize,
    running: Vec<Query>,
    pub fault: Option<EngineFault>,
}

impl Default for Analysts {
    fn default() -> Self {
        Self { count: 1, running: Vec::new(), fault: None }
    }
}

impl Analysts {
    /// Starts as many of `wanted` as there is room for. A search that is no longer wanted is left
    /// to finish if it ever would: stopping it costs the workers and their weights.
    pub fn ask(&mut self, wanted: &[Query], effects: &mut Vec<Effect>) {
        let is_endless = |query: &Query| matches!(query.effort, Effort::Unlimited(_));
        if self.running.iter().any(|query| is_endless(query) && !wanted.contains(query)) {
            effects.extend(self.stop());
        }
        for &query in wanted {
            if self.fault.is_none() && self.running.len() < self.count && !self.is_running(query) {
                self.running.push(query);
                effects.push(Effect::Analyse(query));
            }
        }
    }

    pub fn stop(&mut self) -> Option<Effect> {
        self.fault = None;
        (!std::mem::take(&mut self.running).is_empty()).then_some(Effect::StopAnalysing)
    }

    pub fn is_running(&self, query: Query) -> bool {
        self.running.contains(&query)
    }

    /// Notes that a search has ended. Returns false if it had been stopped, and its answer is late.
    pub fn finish(&mut self, query: Query) -> bool {
        let was_running = self.is_running(query);
        self.running.retain(|&running| running != query);
        was_running
    }
}

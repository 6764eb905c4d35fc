//! Holding Master to a mean time a move. The engine has no clock, so this steers its budget.

use std::time::Duration;

use cpu_time::ThreadTime;
use reversi_engine::Square;

/// The budget that makes a mean of one second over a game, roughly. Any error is steered away.
const WORK_PER_SECOND: f64 = 25e6;
/// Running this many moves' time ahead of the mean, or behind it, doubles or halves the budget.
/// It is about a game's worth, so that the costly moves in each game even out.
const PATIENCE: f64 = 30.0;

pub struct Pace {
    mean_seconds: f64,
    /// Time allowed so far and not used, in moves. It is negative when more was used.
    saved: f64,
}

impl Pace {
    pub fn new(mean: Duration) -> Self {
        Self { mean_seconds: mean.as_secs_f64(), saved: 0.0 }
    }

    /// Gives `search` its budget, and notes how long its move took.
    pub fn choose(&mut self, search: impl FnOnce(u64) -> Option<Square>) -> Option<Square> {
        let started = ThreadTime::now();
        let square = search(self.work())?;
        self.spend(started.elapsed());
        Some(square)
    }

    fn work(&self) -> u64 {
        let correction = (self.saved / PATIENCE).clamp(-6.0, 3.0).exp2();
        (WORK_PER_SECOND * self.mean_seconds * correction) as u64
    }

    fn spend(&mut self, time: Duration) {
        self.saved += 1.0 - time.as_secs_f64() / self.mean_seconds;
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Pace};

    #[test]
    fn the_mean_is_met_on_slow_and_fast_machines() {
        for work_per_second in [3e6, 25e6, 100e6] {
            let (mut pace, mut total) = (Pace::new(Duration::from_millis(50)), Duration::ZERO);
            for _ in 0..3000 {
                let time = Duration::from_secs_f64(pace.work() as f64 / work_per_second);
                pace.spend(time);
                total += time;
            }
            assert!((48..=52).contains(&(total / 3000).as_millis()), "{total:?}");
        }
    }
}

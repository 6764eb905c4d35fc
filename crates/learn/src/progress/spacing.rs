//! When something that is being learnt comes back.

use reversi_reducer::Minute;
use serde::{Deserialize, Serialize};

const DAY: Minute = 24 * 60;

/// The wait after a miss, and after each success in a row. A day is cut short so that someone who
/// practises every evening finds yesterday's cards ready.
const WAITS: [Minute; 6] = [10, DAY - 4 * 60, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY];

/// How well a card or a prepared move is known. The default is due. This is its own stored form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spacing {
    /// How many times in a row it has been solved when due.
    pub streak: u8,
    /// When it comes back.
    pub due: Minute,
}

/// How an attempt went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// A good move at the first try.
    Solved,
    /// Any other move, or a look at the answer.
    Missed,
}

impl Spacing {
    /// How long it is from `now` until it is due, which is never more than its own wait: what seems
    /// to have been graded in the future was graded under a wrong clock, and is due.
    pub fn wait_from(self, now: Minute) -> Minute {
        if self.graded() > now { 0 } else { self.due.saturating_sub(now) }
    }

    /// After an attempt. Solving early, with the answer fresh in mind, proves nothing and changes
    /// nothing.
    #[must_use]
    pub fn after(mut self, recall: Recall, now: Minute) -> Self {
        self.streak = match recall {
            Recall::Missed => 0,
            Recall::Solved if self.wait_from(now) == 0 => self.streak.saturating_add(1),
            Recall::Solved => return self,
        };
        Self { due: now.saturating_add(self.wait()), ..self }
    }

    /// When it was last tried, or about when it was added.
    pub(super) fn graded(self) -> Minute {
        self.due.saturating_sub(self.wait())
    }

    fn wait(self) -> Minute {
        WAITS[usize::from(self.streak).min(WAITS.len() - 1)]
    }
}

//! The puzzles of the day that have been solved, and the streak that they make.

use std::collections::BTreeSet;

use reversi_messages::{Message, msg};
use reversi_records::parse_day;
use serde::{Deserialize, Serialize};

use super::{Entry, Progress};

/// One of a day's two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    /// For anyone who knows the rules.
    Easy,
    /// For someone who can count an ending.
    Hard,
}

impl Difficulty {
    /// The easier first.
    pub const ALL: [Self; 2] = [Self::Easy, Self::Hard];

    /// In a word.
    pub const fn message(self) -> Message {
        match self {
            Self::Easy => msg!("daily-easy"),
            Self::Hard => msg!("daily-hard"),
        }
    }
}

impl Entry {
    /// This puzzle of this day, as `2025-03-01`, is solved.
    pub const fn daily(difficulty: Difficulty, date: String) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Daily(date),
            Difficulty::Hard => Self::HardDaily(date),
        }
    }
}

impl Progress {
    /// Whether this puzzle of this day, as `2025-03-01`, is solved.
    pub fn has_solved_daily(&self, difficulty: Difficulty, date: &str) -> bool {
        self.get(&Entry::daily(difficulty, date.to_owned()).subject()).is_some()
    }

    /// On how many days in a row either puzzle was solved. A streak lasts until `today` is over.
    pub fn streak(&self, today: &str) -> usize {
        let solved = BTreeSet::from_iter(self.0.values().filter_map(|(_, entry)| match entry {
            Entry::Daily(date) | Entry::HardDaily(date) => day_number(date),
            _ => None,
        }));
        let Some(today) = day_number(today) else { return 0 };
        let earlier = (1..).take_while(|days| solved.contains(&(today - days))).count();
        earlier + usize::from(solved.contains(&today))
    }
}

/// A number that grows by one each day.
pub(crate) fn day_number(date: &str) -> Option<i32> {
    Some(parse_day(date)?.to_julian_day())
}

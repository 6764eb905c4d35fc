//! The puzzle rating: Elo's, with each first try as a game against the puzzle.

use reversi_reducer::Timestamp;

use super::{Entry, Progress};

/// The most that the first try can move the rating, and the most that any later one does. With
/// these, a simulated player of any strength is placed within 30 puzzles: see the tests.
const FIRST_STEP: f64 = 320.0;
const LAST_STEP: f64 = 32.0;
/// After this many tries, the step is half of the first.
const SETTLING: f64 = 8.0;

/// Keeps a run of misses from leaving a player far below the easiest puzzle.
const FLOOR: f64 = 300.0;

/// The rating after a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// When the puzzle was tried.
    pub time: Timestamp,
    /// Whether it was solved at the first try.
    pub solved: bool,
    /// On the scale of the puzzles' difficulties.
    pub value: u16,
}

impl Rating {
    /// A newcomer's.
    pub const START: u16 = 800;
}

impl Progress {
    /// The puzzle rating now.
    pub fn rating(&self) -> u16 {
        self.ratings().last().map_or(Rating::START, |rating| rating.value)
    }

    /// The rating after each puzzle tried, the earliest first.
    pub fn ratings(&self) -> Vec<Rating> {
        let tries = self.0.values().filter_map(|(time, entry)| match *entry {
            Entry::Puzzle { difficulty, solved, .. } => Some((*time, difficulty, solved)),
            _ => None,
        });
        let mut tries: Vec<_> = tries.collect();
        tries.sort_unstable();

        let mut rating = f64::from(Rating::START);
        let rate = |((time, difficulty, solved), earlier): ((_, u16, bool), u32)| {
            let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - rating) / 400.0));
            let step = LAST_STEP.max(FIRST_STEP * SETTLING / (SETTLING + f64::from(earlier)));
            rating = FLOOR.max(rating + step * (f64::from(solved) - expected));
            Rating { time, solved, value: rating.round() as u16 }
        };
        tries.into_iter().zip(0..).map(rate).collect()
    }
}

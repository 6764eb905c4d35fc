//! What Learn remembers: a set of entries, each with its time. All else is derived from them.

mod entry;
mod rating;
mod storage;
mod text;

use std::collections::BTreeMap;

use reversi_store::Timestamp;

pub use entry::Entry;
use entry::Subject;
pub use rating::Rating;
pub use storage::{Storage, StoredProgress, Warning};
pub use text::Loaded;

/// All that a player has done in Learn.
///
/// ```
/// use reversi_learn::{Entry, Progress};
///
/// let (mut phone, mut laptop) = (Progress::default(), Progress::default());
/// phone.record(Entry::Lesson("corners".into()), 1_740_830_400_000);
/// laptop.merge(&phone);
/// assert!(laptop.has_done_lesson("corners"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<Subject, (Timestamp, Entry)>);

impl Progress {
    /// Notes what the player has just done. It comes after all else, even if the clock has gone back.
    pub fn record(&mut self, entry: Entry, now: Timestamp) {
        let last = self.0.values().map(|&(time, _)| time).max();
        self.insert(last.map_or(now, |last| now.max(last.saturating_add(1))), entry);
    }

    /// Takes in all of `other`. Neither the order of merges nor their number matters.
    pub fn merge(&mut self, other: &Self) {
        for (time, entry) in other.0.values() {
            self.insert(*time, entry.clone());
        }
    }

    /// Whether this task of a lesson is done.
    pub fn has_done_task(&self, lesson: &str, index: usize) -> bool {
        self.0.contains_key(&Subject::Task(lesson.to_owned(), index))
    }

    /// Whether this lesson is done.
    pub fn has_done_lesson(&self, lesson: &str) -> bool {
        self.0.contains_key(&Subject::Lesson(lesson.to_owned()))
    }

    /// Whether this puzzle was solved at the first try, if it has been tried.
    pub fn first_try(&self, puzzle: &str) -> Option<bool> {
        let (_, entry) = self.0.get(&Subject::Puzzle(puzzle.to_owned()))?;
        Some(matches!(entry, Entry::Puzzle { solved: true, .. }))
    }

    /// Whether the puzzle of this day, as `2025-03-01`, is solved.
    pub fn has_solved_daily(&self, date: &str) -> bool {
        self.0.contains_key(&Subject::Daily(date.to_owned()))
    }

    /// The earlier of two entries stands.
    fn insert(&mut self, time: Timestamp, entry: Entry) {
        let (subject, new) = (entry.subject(), (time, entry));
        if self.0.get(&subject).is_none_or(|old| new < *old) {
            self.0.insert(subject, new);
        }
    }
}

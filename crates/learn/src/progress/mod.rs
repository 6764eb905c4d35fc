//! What Learn remembers: a set of entries, each with its time. All else is derived from them.

mod backlog;
mod backup;
mod daily;
mod deck;
mod entry;
mod figures;
mod games;
mod history;
mod phases;
mod rating;
mod repertoire;
mod spacing;
mod stored;
mod text;

use std::collections::BTreeMap;

use reversi_reducer::Timestamp;

pub use backlog::{Backlog, BacklogAction, BacklogEffect};
pub use daily::Difficulty;
pub(crate) use daily::day_number;
pub use deck::Card;
use entry::Subject;
pub use entry::{Entry, Side};
pub use figures::{Figures, Play};
pub use games::{KeptGame, OwnGames};
pub use history::{History, Win};
pub use phases::{Comparison, GamePhase, PhaseLoss};
pub use rating::Rating;
pub use repertoire::{Edited, PreparedMove, Removal, RepertoireEdit};
pub use spacing::{Recall, Spacing};
pub use stored::{ProgressAction, ProgressEffect, StoredProgress, Warning};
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
        self.record_all([entry], now);
    }

    /// Takes in all of `other`. Neither the order of merges nor their number matters.
    pub fn merge(&mut self, other: &Self) {
        for (time, entry) in other.0.values() {
            self.insert(*time, entry.clone());
        }
        self.forget_old_removals();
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

    /// The names that the player has said are theirs.
    pub fn names(&self) -> Vec<String> {
        let name = |(_, entry): &(_, Entry)| match entry {
            Entry::Name(name) => Some(name.clone()),
            _ => None,
        };
        self.0.values().filter_map(name).collect()
    }

    fn get(&self, subject: &Subject) -> Option<&Entry> {
        self.0.get(subject).map(|(_, entry)| entry)
    }

    fn record_all(&mut self, entries: impl IntoIterator<Item = Entry>, now: Timestamp) {
        let time = self.time_after_all(now);
        for entry in entries {
            let is_news = match (self.get(&entry.subject()), &entry) {
                // A link may not know that some of its moves were given.
                (Some(Entry::Figures(_, Some(old))), Entry::Figures(_, Some(new))) => {
                    new != old && new.given >= old.given
                }
                (old, new) => old != Some(new),
            };
            if is_news {
                self.insert(time, entry);
            }
        }
        self.forget_old_removals();
    }

    fn time_after_all(&self, now: Timestamp) -> Timestamp {
        let last = self.0.values().map(|&(time, _)| time).max();
        last.map_or(now, |last| now.max(last.saturating_add(1)))
    }

    fn insert(&mut self, time: Timestamp, entry: Entry) {
        if entry.card().is_some_and(|card| !card.is_sound()) {
            return;
        }
        let (subject, new) = (entry.subject(), (time, entry));
        if self.0.get(&subject).is_none_or(|old| (new > *old) == subject.takes_latest()) {
            self.0.insert(subject, new);
        }
    }
}

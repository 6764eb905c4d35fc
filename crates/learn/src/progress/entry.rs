//! One thing that a player has done.

use serde::{Deserialize, Serialize};

/// Something to remember. This is its own stored form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Entry {
    /// This lesson's task with this index is done.
    Task(String, usize),
    /// This lesson is done.
    Lesson(String),
    /// A puzzle was tried. Only the first try counts.
    Puzzle {
        /// Which one.
        id: String,
        /// The rating of a player who would solve it half of the time.
        difficulty: u16,
        /// Whether it was solved without a miss.
        solved: bool,
    },
    /// The puzzle of this day, as `2025-03-01`, is solved.
    Daily(String),
}

/// What an entry is about. Of the entries with one subject, only one stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    Task(String, usize),
    Lesson(String),
    Puzzle(String),
    Daily(String),
}

impl Entry {
    pub(super) fn subject(&self) -> Subject {
        match self {
            Self::Task(lesson, index) => Subject::Task(lesson.clone(), *index),
            Self::Lesson(id) => Subject::Lesson(id.clone()),
            Self::Puzzle { id, .. } => Subject::Puzzle(id.clone()),
            Self::Daily(date) => Subject::Daily(date.clone()),
        }
    }
}

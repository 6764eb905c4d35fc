//! A large import, which is named, stored and removed as one. Its games never change.

mod packed;

use std::sync::Arc;

use reversi_records::Label;
use reversi_reducer::Timestamp;
use reversi_save::GameId;
use serde::{Deserialize, Serialize};

pub(crate) use packed::Extras;
pub use packed::Packed;

use crate::finding::Facts;
use crate::stored::{Stamp, Trace, days_left};

/// The games of one import, apart from the player's own. This is its own stored form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    /// With the time at which it was typed.
    name: (Timestamp, String),
    /// When a player last imported, renamed, deleted or restored it.
    pub(crate) changed: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) deleted_since: Option<Timestamp>,
    games: Arc<Packed>,
}

impl Collection {
    pub(crate) fn new(games: Arc<Packed>, name: &str, stamp: Stamp) -> Self {
        let unnamed = Self { name: (0, String::new()), changed: 0, deleted_since: None, games };
        unnamed.renamed(name, stamp)
    }

    /// What it is stored under, which follows from its games.
    pub fn key(&self) -> GameId {
        self.games.key()
    }

    /// It may be empty.
    pub fn name(&self) -> &str {
        &self.name.1
    }

    /// How many games it has.
    pub fn count(&self) -> usize {
        self.games.count()
    }

    /// How many days are left until it is erased, if it is deleted.
    pub fn days_left(&self, now: Timestamp) -> Option<u64> {
        Some(days_left(self.deleted_since?, now))
    }

    pub(crate) fn facts(&self) -> &[Arc<Facts>] {
        self.games.facts()
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.games.is_sound()
    }

    pub(crate) const fn is_deleted(&self) -> bool {
        self.deleted_since.is_some()
    }

    pub(crate) fn renamed(self, name: &str, stamp: Stamp) -> Self {
        let name = Label::new(name).map(|it| it.as_str().to_owned()).unwrap_or_default();
        Self { name: (stamp.after(self.name.0), name), ..self.touched_after(0, stamp) }
    }

    /// As changed at `stamp` and after `last`, which outweighs an earlier deletion.
    pub(crate) fn touched_after(&self, last: Timestamp, stamp: Stamp) -> Self {
        Self { changed: stamp.after(self.changed.max(last)), deleted_since: None, ..self.clone() }
    }

    pub(crate) fn deleted(&self, stamp: Stamp) -> Self {
        Self { deleted_since: Some(stamp.time), ..self.touched_after(0, stamp) }
    }

    /// As it is once another browser has deleted it at `time`, with its days counted from `since`.
    pub(crate) fn deleted_elsewhere(&self, time: Timestamp, since: Timestamp) -> Self {
        match time >= self.changed {
            true => Self { changed: time, deleted_since: Some(since), ..self.clone() },
            false => self.clone(),
        }
    }

    pub(crate) fn merged(&self, other: &Self) -> Self {
        let (changed, deleted_since) =
            (self.changed, self.deleted_since).max((other.changed, other.deleted_since));
        let name = (&self.name).max(&other.name).clone();
        Self { name, changed, deleted_since, games: self.games.clone() }
    }

    pub(crate) fn trace(&self) -> Trace {
        Trace::bare(self.key(), self.changed)
    }
}

//! How the games in memory stand to those in the database.

use std::collections::BTreeSet;
use std::sync::Arc;

use reversi_messages::{Message, msg};
use reversi_reducer::Unreadable;
use reversi_save::{GameId, Round, Saved};

use crate::{Library, Stored};

/// Why the database did not do as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    /// The browser has none, so nothing is stored.
    Absent,
    /// It would not open or be read. What it holds is unknown, and may well be there next time.
    Unreachable,
    /// A write failed, as one does when storage is full.
    Refused,
}

/// Something wrong with what a screen shows of the library. It lasts as long as the fault does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// There is no database.
    Absent,
    /// It cannot be read.
    Unreachable,
    /// This many of its games cannot be.
    Damaged(usize),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Database {
    pub(crate) games: Read,
    /// The keys that were unstored at any time since that read began, and so may not be in its answer.
    pub(crate) newer_than_read: BTreeSet<GameId>,
    /// How many stored games it could not read. They are left as they are.
    pub(crate) damaged: usize,
    pub(crate) index: Read,
    pub(crate) fetches: Batches,
    pub(crate) writes: Batches,
    /// What the write under way has of the outbox, and of the journal.
    pub(crate) writing: (Vec<Round>, Vec<Stored>),
    /// The save's outbox, as last told.
    pub(crate) outbox: Arc<Vec<Round>>,
    /// The unstored games that the journal may have, and so is rid of once they are stored.
    pub(crate) journaled: BTreeSet<GameId>,
    /// Those with a change that is in this tab alone.
    pub(crate) exposed: BTreeSet<GameId>,
    pub(crate) is_absent: bool,
    /// Whether a pause is under way, after which whatever failed is tried again.
    pub(crate) is_waiting: bool,
    pub(crate) has_asked_persistence: bool,
}

/// The reading of one whole table.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Read {
    /// How the last one ended.
    pub(crate) outcome: Option<Result<(), Unreadable>>,
    is_under_way: bool,
    /// Whether nothing has called for another since the last began.
    is_current: bool,
}

impl Read {
    /// Returns whether one is needed, and so is now under way.
    pub(crate) const fn begin(&mut self) -> bool {
        let is_needed = !self.is_current && !self.is_under_way;
        if is_needed {
            (self.is_current, self.is_under_way) = (true, true);
        }
        is_needed
    }

    pub(crate) const fn end(&mut self, outcome: Result<(), Unreadable>) {
        (self.outcome, self.is_under_way) = (Some(outcome), false);
    }

    pub(crate) const fn outdate(&mut self) {
        self.is_current = false;
    }

    /// A read that is under way is the next try already.
    pub(crate) const fn retry(&mut self) {
        self.is_current &= self.is_under_way || !self.has_failed();
    }

    pub(crate) const fn has_failed(self) -> bool {
        matches!(self.outcome, Some(Err(Unreadable)))
    }

    /// The outcome, unless a later one is on its way or needed.
    pub(crate) fn settled(self) -> Option<Result<(), Unreadable>> {
        self.outcome.filter(|_| self.is_current && !self.is_under_way)
    }
}

/// Keys to read or to write, one batch at a time.
#[derive(Clone, Debug, Default)]
pub(crate) struct Batches {
    waiting: BTreeSet<GameId>,
    under_way: BTreeSet<GameId>,
    /// Why the last batch failed.
    pub(crate) fault: Option<StorageFault>,
    /// Whether the next waits for more keys, a pause or the player.
    is_held: bool,
}

impl Batches {
    pub(crate) fn push(&mut self, keys: impl IntoIterator<Item = GameId>) {
        self.waiting.extend(keys);
        self.release();
    }

    pub(crate) const fn release(&mut self) {
        self.is_held = false;
    }

    /// The next batch, if it is time for one.
    pub(crate) fn begin(&mut self) -> Option<Vec<GameId>> {
        if self.is_held || self.is_busy() || self.waiting.is_empty() {
            return None;
        }
        self.under_way = std::mem::take(&mut self.waiting);
        Some(self.under_way.iter().copied().collect())
    }

    pub(crate) fn end(&mut self, fault: Option<StorageFault>) {
        let batch = std::mem::take(&mut self.under_way);
        self.waiting.extend(batch.into_iter().filter(|_| fault.is_some()));
        (self.fault, self.is_held) = (fault, fault.is_some());
    }

    pub(crate) fn is_busy(&self) -> bool {
        !self.under_way.is_empty()
    }

    pub(crate) fn is_pending(&self, key: GameId) -> bool {
        self.waiting.contains(&key) || self.under_way.contains(&key)
    }

    pub(crate) fn pending(&self) -> impl Iterator<Item = GameId> {
        self.waiting.iter().chain(&self.under_way).copied()
    }
}

impl Database {
    /// Lets all that has failed be tried again.
    pub(crate) const fn retry(&mut self) {
        self.games.retry();
        self.index.retry();
        self.fetches.release();
        self.writes.release();
    }
}

impl Warning {
    /// What is wrong, and what is not kept.
    pub fn message(self) -> Message {
        match self {
            Self::Absent => msg!("library-absent", limit = Saved::OUTBOX_LIMIT),
            Self::Unreachable => msg!("library-unreachable"),
            Self::Damaged(count) => msg!("library-damaged", count),
        }
    }
}

impl Library {
    /// What is wrong with the list of games.
    pub const fn warning(&self) -> Option<Warning> {
        match self.database {
            Database { games, .. } if games.has_failed() => Some(Warning::Unreachable),
            Database { is_absent: true, .. } => Some(Warning::Absent),
            Database { damaged: 0, .. } => None,
            Database { damaged, .. } => Some(Warning::Damaged(damaged)),
        }
    }

    /// The same for the game under review, which may then lack its notes and variations.
    pub fn review_warning(&self) -> Option<Warning> {
        let Database { index, fetches, .. } = &self.database;
        (index.has_failed() || fetches.fault.is_some()).then_some(Warning::Unreachable)
    }

    /// What every screen should say while changes cannot be written.
    pub fn write_failure(&self) -> Option<Message> {
        match self.database.writes.fault? {
            StorageFault::Refused => Some(msg!("library-full")),
            StorageFault::Unreachable => Some(Warning::Unreachable.message()),
            // Where there never is a database, what local storage holds is as safe as it gets.
            StorageFault::Absent => self.has_exposed_changes().then(|| msg!("library-not-kept")),
        }
    }

    /// Whether closing the tab now would lose something.
    pub fn has_exposed_changes(&self) -> bool {
        !self.database.exposed.is_empty()
    }
}

//! Getting each change into the database, and keeping it safe until then.

use std::time::Duration;

use reversi_save::{GameId, SavedRounds};

use super::Step;
use crate::{Effect, Library, StorageFault, Stored, StoredGame};

const RETRY_PAUSE: Duration = Duration::from_secs(5);

impl<F> Step<'_, F> {
    /// The one way in for a game or a change to one. Returns its key if it is any change.
    ///
    /// On its own this suits what the save holds too, or what would be worked out again.
    pub(super) fn keep(&mut self, stored: impl Into<Stored>) -> Option<GameId> {
        let Library { games, database, index, .. } = &mut *self.library;
        let (key, true) = games.merge(stored.into()) else { return None };
        if let Some((index, stored)) = index.as_mut().zip(games.get(key)) {
            index.insert(stored);
        }
        database.writes.push([key]);
        database.newer_than_read.insert(key);
        Some(key)
    }

    /// An import may be of any size, and is not called kept until the database has it.
    pub(super) fn keep_import(&mut self, stored: impl Into<Stored>) {
        let key = self.keep(stored);
        self.library.database.exposed.extend(key);
    }

    /// What a player does is in the journal before they can do anything else.
    pub(super) fn keep_edit(&mut self, stored: impl Into<Stored>) {
        let key = self.keep(stored);
        self.library.database.exposed.extend(key);
        self.library.database.journaled.extend(key);
        self.edited.extend(key);
    }

    /// `game` as changed now, which outweighs whatever was last done under its key.
    pub(super) fn touched(&self, game: StoredGame) -> StoredGame {
        let last = self.library.games.get(game.key()).map_or(0, Stored::changed);
        game.touched_after(last, self.stamp)
    }

    pub(super) fn take_rounds(&mut self, SavedRounds { live, outbox, is_stored }: SavedRounds) {
        (self.library.live, self.library.is_save_stored) = (live, is_stored);
        let seen = std::mem::replace(&mut self.library.database.outbox, outbox.clone());
        if seen != outbox {
            for round in outbox.iter().filter(|round| !seen.contains(round)) {
                self.keep_pending(StoredGame::from(round.clone()).into());
            }
        }
    }

    pub(super) fn recover(&mut self, journal: &str) {
        for stored in journal.lines().filter_map(Stored::from_text) {
            self.library.database.journaled.insert(stored.key());
            self.keep_pending(stored);
        }
    }

    /// Only a write takes it out of local storage, so there is one even if it is no change.
    fn keep_pending(&mut self, stored: Stored) {
        self.library.database.writes.push([stored.key()]);
        self.keep(stored);
    }

    pub(super) fn journal_edits(&mut self) {
        if !self.edited.is_empty() {
            let edited = self.edited.iter().filter_map(|&key| self.library.games.get(key).cloned());
            self.effects.insert(0, Effect::Journal(edited.collect()));
        }
    }

    pub(super) fn unexpose(&mut self, keys: Vec<GameId>) {
        keys.iter().for_each(|key| _ = self.library.database.exposed.remove(key));
    }

    pub(super) fn write_changes(&mut self) {
        let Library { games, database, .. } = &mut *self.library;
        let Some(keys) = database.writes.begin() else { return };
        let stored = |&key: &GameId| games.get(key).cloned();
        let journaled = keys.iter().filter(|key| database.journaled.contains(key));
        database.writing = (database.outbox.to_vec(), journaled.filter_map(stored).collect());
        self.effects.push(Effect::Write(keys.iter().filter_map(stored).collect()));
    }

    pub(super) fn written(&mut self, result: Result<(), StorageFault>) {
        let database = &mut self.library.database;
        let (rounds, journaled) = std::mem::take(&mut database.writing);
        database.writes.end(result.err());
        if let Err(fault) = result {
            return self.note_fault(fault);
        }
        database.exposed.retain(|&key| database.writes.is_pending(key));
        database.journaled.retain(|&key| database.writes.is_pending(key));
        database.retry();
        if !journaled.is_empty() {
            self.effects.push(Effect::Unjournal(journaled));
        }
        self.ask_persistence();
        if !rounds.is_empty() {
            self.effects.push(Effect::Copied(rounds));
        }
    }

    pub(super) fn note_fault(&mut self, fault: StorageFault) {
        let database = &mut self.library.database;
        if fault == StorageFault::Absent {
            database.is_absent = true;
        } else if !std::mem::replace(&mut database.is_waiting, true) {
            self.effects.push(Effect::RetryAfter(RETRY_PAUSE));
        }
    }

    pub(super) fn ask_persistence(&mut self) {
        if !std::mem::replace(&mut self.library.database.has_asked_persistence, true) {
            self.effects.push(Effect::AskPersistence);
        }
    }
}

//! Keeping the games in memory and those in the database the same.

use std::sync::Arc;
use std::time::Duration;

use reversi_store::{Action as StoreAction, GameId, Saved};

use super::Step;
use crate::state::{Persistence, Storage, Writes};
use crate::{Effect, Library, StorageFault, StoredGame};

const RETRY_PAUSE: Duration = Duration::from_secs(10);

impl Storage {
    /// The games that the database may have otherwise.
    pub(super) fn unstored(&self) -> impl Iterator<Item = GameId> {
        let under_way =
            if let Writes::UnderWay(keys, _) = &self.writes { Some(keys) } else { None };
        self.unwritten.iter().chain(under_way.into_iter().flatten()).copied()
    }

    /// Lets a write that failed be tried again.
    pub(super) fn release(&mut self) {
        if matches!(self.writes, Writes::Held) {
            self.writes = Writes::Ready;
        }
    }
}

impl<F> Step<'_, F> {
    /// The one way in for a game or a change to one.
    pub(super) fn keep(&mut self, game: StoredGame) {
        let Library { games, storage, list, index, .. } = &mut *self.library;
        let Some(key) = games.merge(game) else { return };
        if let Some((index, game)) = index.as_mut().zip(games.get(key))
            && !index.has(game)
        {
            Arc::make_mut(index).insert(game);
        }
        storage.unwritten.insert(key);
        storage.release();
        list.live = None;
    }

    pub(super) fn take_outbox(&mut self) {
        let outbox = self.store.saved().outbox();
        if self.library.storage.outbox != outbox {
            self.library.storage.outbox = outbox.to_vec();
            for round in outbox {
                self.keep(round.clone().into());
            }
        }
    }

    pub(super) fn write_changes(&mut self) {
        let Library { games, storage, .. } = &mut *self.library;
        if !matches!(storage.writes, Writes::Ready) {
            return;
        }
        let mut keys = std::mem::take(&mut storage.unwritten);
        keys.extend(storage.outbox.iter().map(|round| round.key()));
        if !keys.is_empty() {
            let changed = keys.iter().filter_map(|&key| games.get(key).cloned());
            self.effects.push(Effect::Write(changed.collect()));
            storage.writes = Writes::UnderWay(keys, storage.outbox.clone());
        }
    }

    pub(super) fn written(&mut self, result: Result<(), StorageFault>) {
        let storage = &mut self.library.storage;
        let Writes::UnderWay(keys, rounds) = std::mem::take(&mut storage.writes) else { return };
        storage.fault = result.err();
        if let Err(fault) = result {
            storage.unwritten.extend(keys);
            storage.writes = Writes::Held;
            if fault == StorageFault::Refused && !std::mem::replace(&mut storage.is_waiting, true) {
                self.effects.push(Effect::RetryAfter(RETRY_PAUSE));
            }
            return;
        }
        storage.is_current &= !storage.load_failed;
        self.ask_persistence();
        if !rounds.is_empty() {
            self.tell_store(StoreAction::Copied(rounds));
        }
    }

    pub(super) fn load(&mut self) {
        let storage = &mut self.library.storage;
        if !storage.is_current && !storage.is_loading {
            (storage.is_current, storage.is_loading) = (true, true);
            self.effects.push(Effect::Load);
        }
    }

    pub(super) fn loaded(&mut self, texts: Result<String, StorageFault>) {
        let Library { games, storage, list, .. } = &mut *self.library;
        (storage.has_loaded, storage.is_loading) = (true, false);
        (storage.load_failed, storage.damaged, list.live) = (texts.is_err(), 0, None);
        for text in texts.unwrap_or_default().lines() {
            match StoredGame::from_text(text) {
                Some(game) => _ = games.merge(game),
                None => storage.damaged += 1,
            }
        }
        if games.iter().next().is_some() && !storage.load_failed {
            self.ask_persistence();
        }
        if !self.take_up_waiting_import() {
            // The save is behind the database if local storage was full.
            let mut saved = self.store.saved().clone();
            if let Some(round) = self.later_stage(saved.round()) {
                saved.put_on_board(round.clone());
            }
            self.note_endings(self.store.round(), &mut saved);
            self.amend(saved);
        }
    }

    /// Gives the store `saved`, with the record counted again. Returns how many games that has.
    pub(super) fn amend(&mut self, mut saved: Saved) -> u32 {
        saved.recount(self.library.games.rounds());
        let games = saved.results().overall().games;
        if saved != *self.store.saved() {
            self.tell_store(StoreAction::Amended(Box::new(saved)));
        }
        games
    }

    /// Finds the round that a review's link names.
    pub(super) fn recognise(&mut self) {
        let wanted = self.store.wanted_round();
        let asked = std::mem::replace(&mut self.library.fetched, wanted);
        let Some(key) = wanted.filter(|_| wanted != asked) else { return };
        match self.library.games.get(key).filter(|game| game.round().is_some()).cloned() {
            Some(game) => self.review(&game),
            None => self.fetch(vec![key]),
        }
    }

    pub(super) fn fetch(&mut self, keys: Vec<GameId>) {
        self.library.storage.fetches += 1;
        self.effects.push(Effect::Fetch(keys));
    }

    pub(super) fn fetched(&mut self, texts: &str) {
        let Library { games, storage, list, .. } = &mut *self.library;
        (storage.fetches, list.live) = (storage.fetches.saturating_sub(1), None);
        for game in texts.lines().filter_map(StoredGame::from_text) {
            games.merge(game);
        }
        if let Some(game) = self.store.wanted_round().and_then(|key| games.get(key)).cloned() {
            self.review(&game);
        }
    }

    /// A review shows the best moves, so it takes an unfinished round out of the record.
    fn review(&mut self, game: &StoredGame) {
        let Some(round) = game.round() else { return };
        if game.review_forfeits_record() {
            self.keep(game.reviewed().edited_after(game, self.now.time));
        }
        self.tell_store(StoreAction::Recognised(Box::new(round.clone())));
    }

    /// Firefox puts the question to the player, so a refusal that they have heard of is final.
    pub(super) fn ask_persistence(&mut self) {
        let persistence = &mut self.library.storage.persistence;
        if *persistence == Persistence::NotAsked && !self.store.saved().backup_advised() {
            *persistence = Persistence::Asked;
            self.effects.push(Effect::AskPersistence);
        }
    }
}

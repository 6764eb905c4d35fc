//! Reading the database. An answer that did not come is never taken for an empty one.

use std::sync::Arc;

use reversi_store::Action as StoreAction;

use super::Step;
use crate::database::Unread;
use crate::{Effect, Index, Library, StorageFault, Stored, StoredGame};

impl<F> Step<'_, F> {
    pub(super) fn load(&mut self) {
        let database = &mut self.library.database;
        if database.games.begin() {
            database.newer_than_read = database.writes.pending().collect();
            self.effects.push(Effect::Load);
        }
    }

    pub(super) fn loaded(&mut self, texts: Result<String, StorageFault>) {
        let outcome = self.answer(texts).map(|texts| self.take_all(&texts));
        self.library.database.games.end(outcome);
        self.library.list.is_counted = false;
    }

    /// What the database no longer has goes from here too: the player has cleared the site's data.
    fn take_all(&mut self, texts: &str) {
        let Library { games, database, .. } = &mut *self.library;
        let mut keys = std::mem::take(&mut database.newer_than_read);
        database.damaged = 0;
        for text in texts.lines() {
            match Stored::from_text(text) {
                Some(stored) => _ = keys.insert(games.merge(stored).0),
                None => database.damaged += 1,
            }
        }
        if games.iter().count() > keys.len() {
            games.keep_only(&keys);
            database.index.outdate();
        }
        if !texts.is_empty() {
            self.ask_persistence();
        }
    }

    pub(super) fn load_index(&mut self) {
        if self.library.database.index.begin() {
            self.effects.push(Effect::LoadIndex);
        }
    }

    pub(super) fn index_loaded(&mut self, text: Result<String, StorageFault>) {
        let text = self.answer(text);
        let Library { games, database, index, .. } = &mut *self.library;
        let outcome = text.map(|text| {
            let mut loaded = Index::read(&text);
            let unstored = database.writes.pending().filter_map(|key| games.get(key));
            unstored.for_each(|stored| loaded.insert(stored));
            *index = Some(Arc::new(loaded));
        });
        database.index.end(outcome);
    }

    pub(super) fn fetch_wanted(&mut self) {
        self.effects.extend(self.library.database.fetches.begin().map(Effect::Fetch));
    }

    pub(super) fn fetched(&mut self, texts: Result<String, StorageFault>) {
        let texts = self.answer(texts);
        let Library { games, database, .. } = &mut *self.library;
        database.fetches.end(texts.is_err().then_some(StorageFault::Unreachable));
        let Ok(texts) = texts else { return };
        texts.lines().filter_map(Stored::from_text).for_each(|stored| _ = games.merge(stored));
        if let Some(game) = self.store.wanted_round().and_then(|key| games.game(key)).cloned() {
            self.review(&game);
        }
    }

    pub(super) fn written_elsewhere(&mut self) {
        let Library { database, reviewed, .. } = &mut *self.library;
        database.games.outdate();
        database.index.outdate();
        reviewed.iter_mut().for_each(|it| it.is_asked = false);
    }

    /// Finds the round that a review's link names.
    pub(super) fn recognise(&mut self) {
        let wanted = self.store.wanted_round();
        let asked = std::mem::replace(&mut self.library.fetched, wanted);
        let Some(key) = wanted.filter(|_| wanted != asked) else { return };
        match self.library.games.game(key).cloned() {
            Some(game) => self.review(&game),
            None => self.library.database.fetches.push([key]),
        }
    }

    /// A review shows the best moves, so it takes an unfinished round out of the record.
    fn review(&mut self, game: &StoredGame) {
        let Some(round) = game.round() else { return };
        if game.review_forfeits_record() {
            self.keep_edit(game.clone().reviewed());
        }
        self.tell_store(StoreAction::Recognised(Box::new(round.clone())));
    }

    /// Only a browser that has no database is known to hold nothing.
    fn answer(&mut self, texts: Result<String, StorageFault>) -> Result<String, Unread> {
        texts.or_else(|fault| {
            self.note_fault(fault);
            if fault == StorageFault::Absent { Ok(String::new()) } else { Err(Unread) }
        })
    }
}

//! Reading the database. An answer that did not come is never taken for an empty one.

use reversi_reducer::Unreadable;

use super::Step;
use crate::{Effect, Index, Library, StorageFault, Stored};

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
        (self.library.list.is_counted, self.library.explorer.is_current) = (false, false);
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
            *index = Some(loaded);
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
    }

    pub(super) fn written_elsewhere(&mut self) {
        let Library { database, reviewed, .. } = &mut *self.library;
        database.games.outdate();
        database.index.outdate();
        reviewed.iter_mut().for_each(|it| it.is_asked = false);
    }

    /// Only a browser that has no database is known to hold nothing.
    fn answer(&mut self, texts: Result<String, StorageFault>) -> Result<String, Unreadable> {
        texts.or_else(|fault| {
            self.note_fault(fault);
            if fault == StorageFault::Absent { Ok(String::new()) } else { Err(Unreadable) }
        })
    }
}

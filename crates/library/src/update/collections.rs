//! Keeping, naming and exporting a collection.

use std::sync::Arc;

use reversi_records::MAX_INPUT_BYTES;
use reversi_save::GameId;

use super::Step;
use crate::protocol::Omissions;
use crate::state::Phase;
use crate::{Collection, Effect, Filter, Format, Kept, Outcome, Packed, Shelf, Stored};

impl<F> Step<'_, F> {
    /// The same games again are the same collection, which keeps its name. The list turns to it.
    pub(super) fn keep_collection(&mut self, games: Arc<Packed>, omissions: Omissions) {
        let new = Collection::new(games, &self.library.import.name, self.stamp);
        let (key, count) = (new.key(), new.count());
        let old = self.library.games.collection(key);
        let (added, known) =
            if old.is_some_and(|it| !it.is_deleted()) { (0, count) } else { (count, 0) };
        self.keep_import(self.restored(old.unwrap_or(&new)));
        let kept = Kept { added, known, omissions, is_collection: true, ..Kept::default() };
        self.library.import.phase = Phase::AwaitingWrite(Outcome::Kept(kept));
        self.refresh_list();
        self.library.list.set_filter(Filter { shelf: Shelf::Collection(key), ..Filter::default() });
    }

    pub(super) fn rename(&mut self, key: GameId, name: &str) {
        if let Some(collection) = self.library.games.collection(key).filter(|it| it.name() != name)
        {
            self.keep_edit(collection.clone().renamed(name, self.stamp));
        }
    }

    /// In as many files as it takes for each to be small enough to import.
    pub(super) fn export_collection(&mut self, key: GameId, format: Format) {
        let Some(collection) = self.library.games.collection(key) else { return };
        let mut files = Vec::<String>::new();
        for game in
            collection.facts().iter().map(|it| format.write(&it.row().game.to_whole_record()))
        {
            match files.last_mut().filter(|file| file.len() + game.len() <= MAX_INPUT_BYTES) {
                Some(file) => file.push_str(&game),
                None => files.push(game),
            }
        }
        let (date, ending) = (&self.now.date, format.extension());
        self.effects.extend((1..).zip(files).map(|(number, text)| {
            let part = if number == 1 { String::new() } else { format!("-part-{number}") };
            Effect::Download { name: format!("reversi-collection-{date}{part}.{ending}"), text }
        }));
    }

    /// `collection` as changed now, which outweighs whatever was last done under its key.
    pub(super) fn restored(&self, collection: &Collection) -> Collection {
        let last = self.library.games.get(collection.key()).map_or(0, Stored::changed);
        collection.touched_after(last, self.stamp)
    }

    /// Those that have one of these keys.
    pub(super) fn collections_with(&self, keys: &[GameId]) -> Vec<Collection> {
        keys.iter().filter_map(|&key| self.library.games.collection(key)).cloned().collect()
    }
}

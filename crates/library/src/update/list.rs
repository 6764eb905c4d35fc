//! The list of games, and what the player does to its rows.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use reversi_route::Route;
use reversi_save::{GameId, Labels};

use super::Step;
use crate::imported::tidied;
use crate::state::List;
use crate::state::Need;
use crate::{
    Catalogue, Collection, Effect, Filter, Format, Library, OwnNames, Page, Row, Shelf, Stored,
    StoredGame,
};

impl List {
    pub(super) fn set_filter(&mut self, filter: Filter) {
        (self.filter, self.page) = (filter, 0);
        self.find();
    }

    pub(super) fn turn_to(&mut self, page: usize) {
        self.page = page.min(self.found.len().saturating_sub(1) / Page::LENGTH);
    }

    pub(super) fn select(&mut self, key: GameId, is_chosen: bool) {
        if let Some(selection) = &mut self.selection {
            _ = if is_chosen { selection.insert(key) } else { selection.remove(&key) };
        }
    }

    pub(super) fn select_all(&mut self, is_chosen: bool) {
        self.selection = Some(self.found_keys().filter(|_| is_chosen).collect());
    }

    /// A collection's games cannot be chosen.
    fn found_keys(&self) -> impl Iterator<Item = GameId> {
        self.found.iter().filter_map(|it| Some(it.stored()?.key))
    }

    /// The listed rows, then the deleted ones.
    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.all.iter().chain(&self.deleted)
    }

    fn find(&mut self) {
        self.found = self.catalogue.find(&self.filter);
        self.turn_to(self.page);
        if let Some(selection) = self
            .selection
            .take()
            .filter(|_| !self.all.is_empty() && self.filter.shelf == Shelf::Library)
        {
            self.selection =
                Some(self.found_keys().filter(|key| selection.contains(key)).collect());
        }
    }

    fn set_games(&mut self, rows: Vec<Row>, mut collections: Vec<Collection>, names: OwnNames) {
        (self.deleted, self.all) = rows.into_iter().partition(Row::is_deleted);
        self.deleted.sort_by_key(|row| Reverse(row.game.changed()));
        collections.sort_by(|one, other| one.name().cmp(other.name()));
        (self.deleted_collections, collections) =
            collections.into_iter().partition(Collection::is_deleted);
        self.catalogue = Catalogue::new(&self.all, collections, names);
        self.filter.leave_removed_shelf(&self.catalogue, Shelf::Library);
        let mut deleted = BTreeSet::from_iter(self.deleted.iter().flat_map(Row::keys));
        deleted.extend(self.deleted_collections.iter().map(Collection::key));
        self.deletions.iter_mut().for_each(|keys| keys.retain(|key| deleted.contains(key)));
        self.deletions.retain(|keys| !keys.is_empty());
        self.is_counted = false;
        self.find();
    }
}

impl<F> Step<'_, F> {
    pub(super) fn refresh_list(&mut self) {
        let Library { games, live, list, names, explorer, .. } = &mut *self.library;
        if list
            .source
            .as_ref()
            .is_none_or(|(revision, it)| (*revision, it) != (games.revision(), &*live))
        {
            list.set_games(games.rows(live), games.collections().cloned().collect(), names.clone());
            explorer.filter.leave_removed_shelf(&list.catalogue, Shelf::All);
            self.settle_rows();
            self.library.list.source =
                Some((self.library.games.revision(), self.library.live.clone()));
        }
        // What could not be read may have been restored since.
        if self.library.database.games.settled() == Some(Ok(())) && self.erase_expired() {
            self.refresh_list();
        }
    }

    /// Stores what uniting the rows has found and the index could not: which game a copy is of, and
    /// that a game was deleted or restored through a part of it.
    fn settle_rows(&mut self) {
        let (list, games) = (&self.library.list, &self.library.games);
        let mut settled = Vec::new();
        for Row { key, game, parts, .. } in
            list.rows().filter(|row| !row.parts.is_empty() && !row.is_on_board)
        {
            let copies = parts.iter().filter_map(|&part| games.game(part));
            let copies = copies.filter(|it| it.is_imported() && it.original().is_none());
            settled.extend(copies.map(|copy| StoredGame::clone(copy).with_original(*key)));
            if games.game(*key).is_some_and(|it| it.is_deleted() != game.is_deleted()) {
                settled.push(StoredGame::clone(game));
            }
        }
        settled.into_iter().for_each(|game| _ = self.keep(game));
    }

    pub(super) fn resume(&mut self, key: GameId) {
        let row = rows_with(&self.library.list.all, &[key]).next();
        let Some(round) = row.and_then(|row| row.game.round()) else { return };
        self.effects.push(Effect::Resume(Box::new(round.clone()), self.endings_of(round)));
    }

    pub(super) fn edit(&mut self, game: &StoredGame, shown: &Labels, typed: Labels) {
        let (typed, key, list) = (tidied(typed), game.key(), &self.library.list);
        if typed != *shown {
            let row = list.rows().find(|row| row.keys().any(|it| it == key));
            let game = row.map_or(game, |row| &row.game).clone();
            self.keep_edit(self.touched(game.with_labels(shown, &typed, self.stamp)));
        }
    }

    /// The analysis goes, and a board that shows it gives way to the list, where the game is named.
    pub(super) fn file(&mut self, key: GameId) {
        let stored = self.library.games.game(key).map(|it| StoredGame::clone(it));
        let Some(analysis) = stored.or_else(|| self.linked_analysis(key)) else { return };
        let Some(game) = analysis.filed(self.now.time) else { return };
        if self.library.need == Need::Review {
            self.library.list.filed = Some(game.key());
            self.library.list.set_filter(Filter::default());
            self.effects.push(Effect::Navigate(Route::Games));
        }
        self.keep_edit(self.touched(game));
        self.keep_edit(Stored::Erased(analysis.trace(self.now.time)));
    }

    pub(super) fn export(&mut self, keys: Vec<GameId>, format: Format) {
        let games = Vec::from_iter(rows_with(&self.library.list.all, &keys).map(|row| &*row.game));
        self.effects.extend(self.file_of(&games, format));
    }

    pub(super) fn export_as(&mut self, key: GameId, labels: Labels, format: Format) {
        let Some(Row { game, .. }) = self.library.list.rows().find(|it| it.key == key) else {
            return;
        };
        let game = StoredGame::clone(game).with_labels(game.labels(), &tidied(labels), self.stamp);
        self.effects.extend(self.file_of(&[&game], format));
    }

    fn file_of(&self, games: &[&StoredGame], format: Format) -> Option<Effect<F>> {
        let write = |game: &&StoredGame| format.write(&game.to_whole_record());
        let name = match games {
            [] => return None,
            [game] => format.file_name(&game.labels().date),
            _ => format!("reversi-games-{}.{}", self.now.date, format.extension()),
        };
        Some(Effect::Download { name, text: games.iter().map(write).collect() })
    }
}

/// Those of `rows` that have one of these keys, in their order.
pub(super) fn rows_with<'a>(
    rows: &'a [Row],
    keys: &[GameId],
) -> impl Iterator<Item = &'a Row> + use<'a> {
    let keys = BTreeSet::from_iter(keys.iter().copied());
    rows.iter().filter(move |row| keys.contains(&row.key))
}

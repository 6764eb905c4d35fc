//! Recently deleted: the way in, the way back, and the way out for good.

use std::collections::BTreeSet;

use reversi_save::GameId;

use super::Step;
use super::list::rows_with;
use crate::stored::StoredGame;
use crate::{Collection, Effect, Row, Stored};

impl<F> Step<'_, F> {
    pub(super) fn delete(&mut self, keys: &[GameId]) {
        let rows = rows_with(&self.library.list.all, keys).filter(|row| !row.is_on_board);
        let games = Vec::from_iter(rows.map(|row| StoredGame::clone(&row.game)));
        let collections = self.collections_with(keys);
        self.offer_undo(
            games
                .iter()
                .map(StoredGame::key)
                .chain(collections.iter().map(Collection::key))
                .collect(),
        );
        games.into_iter().for_each(|game| self.keep_edit(game.deleted(self.stamp)));
        collections.iter().for_each(|it| self.keep_edit(it.deleted(self.stamp)));
    }

    pub(super) fn offer_undo(&mut self, keys: Vec<GameId>) {
        if !keys.is_empty() {
            self.library.list.deletions.push(keys);
        }
    }

    pub(super) fn undo_delete(&mut self) {
        let keys = self.library.list.deletions.pop().unwrap_or_default();
        self.restore_deleted(&keys);
    }

    pub(super) fn restore_deleted(&mut self, keys: &[GameId]) {
        let rows = rows_with(&self.library.list.deleted, keys);
        for game in Vec::from_iter(rows.map(|row| StoredGame::clone(&row.game))) {
            self.keep_edit(self.touched(game));
        }
        self.collections_with(keys).iter().for_each(|it| self.keep_edit(self.restored(it)));
    }

    pub(super) fn erase(&mut self, keys: &[GameId]) {
        let traces = self.traces(keys);
        self.forget(traces, Self::keep_edit);
    }

    /// Returns whether any game's days were over.
    pub(super) fn erase_expired(&mut self) -> bool {
        let is_expired = |row: &&Row| row.game.days_left(self.now.time) == Some(0);
        let expired = self.library.list.deleted.iter().filter(is_expired);
        let mut keys = Vec::from_iter(expired.map(|row| row.key));
        let collections = self.library.list.deleted_collections.iter();
        keys.extend(
            collections.filter(|it| it.days_left(self.now.time) == Some(0)).map(Collection::key),
        );
        if !keys.is_empty() {
            self.forget(self.traces(&keys), |step, trace| _ = step.keep(trace));
        }
        !keys.is_empty()
    }

    /// Of these collections and rows, and of their stages and copies but for any that another game shares.
    fn traces(&self, keys: &[GameId]) -> Vec<Stored> {
        let (list, keys) = (&self.library.list, BTreeSet::from_iter(keys));
        let (erased, others): (Vec<_>, Vec<_>) =
            list.deleted.iter().partition(|row| keys.contains(&row.key));
        let shared = BTreeSet::from_iter(list.all.iter().chain(others).flat_map(Row::keys));
        let parts =
            erased.into_iter().flat_map(|row| row.keys().map(|key| (key, row.game.changed())));
        let parts = parts.filter(|(key, _)| !shared.contains(key));
        let trace = |(key, time)| Some(Stored::Erased(self.library.games.game(key)?.trace(time)));
        let collections = list.deleted_collections.iter().filter(|it| keys.contains(&it.key()));
        parts.filter_map(trace).chain(collections.map(|it| Stored::Erased(it.trace()))).collect()
    }

    /// Keeps `traces`, and lets go of the reviews that no other game shares.
    fn forget(&mut self, traces: Vec<Stored>, keep: fn(&mut Self, Stored)) {
        let games = traces.iter().filter_map(|trace| self.library.games.game(trace.key()));
        let moves = games.map(|game| game.game().clone()).collect();
        traces.into_iter().for_each(|trace| keep(self, trace));
        self.effects.push(Effect::ForgetReviews(self.library.games.not_held(moves)));
    }
}

//! The games in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use reversi_engine::Game;
use reversi_save::{GameId, Round};

use crate::{Collection, Row, Stored, StoredGame, rows};

/// A union by key, so games may arrive in any order and any number of times.
#[derive(Clone, Debug, Default)]
pub(crate) struct GameSet {
    stored: BTreeMap<GameId, Stored>,
    revision: usize,
}

impl GameSet {
    pub(crate) fn get(&self, key: GameId) -> Option<&Stored> {
        self.stored.get(&key)
    }

    pub(crate) fn game(&self, key: GameId) -> Option<&Arc<StoredGame>> {
        self.get(key)?.game()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Stored> {
        self.stored.values()
    }

    /// Every game that is not erased, with each stage and copy apart.
    pub(crate) fn games(&self) -> impl Iterator<Item = (GameId, &Arc<StoredGame>)> {
        self.stored.iter().filter_map(|(&key, stored)| Some((key, stored.game()?)))
    }

    pub(crate) fn collection(&self, key: GameId) -> Option<&Collection> {
        self.get(key)?.collection()
    }

    /// With the deleted.
    pub(crate) fn collections(&self) -> impl Iterator<Item = &Collection> {
        self.iter().filter_map(Stored::collection)
    }

    /// The games as the player sees them, with `live` if it is worth keeping.
    pub(crate) fn rows(&self, live: &Round) -> Vec<Row> {
        rows::unite(self.games(), Some(live))
    }

    /// Those of `games` whose moves no game here has.
    pub(crate) fn not_held(&self, mut games: Vec<Game>) -> Vec<Game> {
        let held = BTreeSet::from_iter(self.games().map(|(_, it)| it.game().moves()));
        games.retain(|game| !held.contains(game.moves()));
        games
    }

    /// Grows with every change.
    pub(crate) const fn revision(&self) -> usize {
        self.revision
    }

    /// Returns its key, and whether that changed anything.
    pub(crate) fn merge(&mut self, stored: Stored) -> (GameId, bool) {
        let key = stored.key();
        let merged = match self.get(key) {
            Some(known) => known.merged(&stored),
            None => Some(stored),
        };
        let Some(merged) = merged else { return (key, false) };
        self.stored.insert(key, merged);
        self.revision += 1;
        (key, true)
    }

    pub(crate) fn keep_only(&mut self, keys: &BTreeSet<GameId>) {
        let before = self.stored.len();
        self.stored.retain(|key, _| keys.contains(key));
        self.revision += before - self.stored.len();
    }
}

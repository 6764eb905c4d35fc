//! The games in memory, and which of them are listed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use reversi_engine::Game;
use reversi_store::{GameId, Round};

use crate::StoredGame;

/// A union by key. Nothing ever leaves it, so games may arrive in any order and any number of times.
#[derive(Clone, Debug, Default)]
pub(crate) struct Collection(BTreeMap<GameId, Arc<StoredGame>>);

impl Collection {
    pub(crate) fn get(&self, key: GameId) -> Option<&Arc<StoredGame>> {
        self.0.get(&key)
    }

    /// Every game, with the deleted and the superseded.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Arc<StoredGame>> {
        self.0.values()
    }

    pub(crate) fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.iter().filter_map(|game| game.round())
    }

    /// Those of `games` whose moves no game here has, unless it is deleted.
    pub(crate) fn not_held(&self, mut games: Vec<Game>) -> Vec<Game> {
        let held = self.iter().filter(|it| !it.is_deleted());
        let held: BTreeSet<_> = held.map(|it| it.game().moves()).collect();
        games.retain(|game| !held.contains(game.moves()));
        games
    }

    /// Returns the game's key if that changed anything.
    pub(crate) fn merge(&mut self, game: StoredGame) -> Option<GameId> {
        let key = game.key();
        let merged = match self.get(key) {
            Some(known) => known.merged(&game)?,
            None => game,
        };
        self.0.insert(key, Arc::new(merged));
        Some(key)
    }

    /// The games to show, newest first: each at its latest stage, and not the one on the board.
    pub(crate) fn listed(&self, live: &Round) -> Vec<(GameId, Arc<StoredGame>)> {
        let mut stages: BTreeMap<GameId, Vec<&StoredGame>> = BTreeMap::new();
        for game in self.iter() {
            if let Some(round) = game.round() {
                stages.entry(round.id()).or_default().push(game);
            }
        }
        let live_key = live.key();
        let is_outdated = |key: GameId, game: &StoredGame| {
            game.round().filter(|_| game.can_resume()).is_some_and(|round| {
                key == live_key
                    || live.supersedes(round)
                    || stages[&round.id()].iter().any(|stage| stage.supersedes(game))
            })
        };
        let games = self.0.iter().filter(|&(&key, it)| !it.is_deleted() && !is_outdated(key, it));
        let mut listed: Vec<_> = games.map(|(&key, game)| (key, game.clone())).collect();
        listed.sort_unstable_by_key(|(key, game)| (game.place(), *key));
        listed
    }
}

//! The games in memory, and which of them are listed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use reversi_engine::Game;
use reversi_store::{GameId, Round};

use crate::StoredGame;

/// A union by key. Nothing ever leaves it, so games may arrive in any order and any number of times.
#[derive(Clone, Debug, Default)]
pub(crate) struct Collection {
    games: BTreeMap<GameId, Arc<StoredGame>>,
    revision: usize,
}

impl Collection {
    pub(crate) fn get(&self, key: GameId) -> Option<&Arc<StoredGame>> {
        self.games.get(&key)
    }

    /// Every game, with the deleted and the superseded.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Arc<StoredGame>> {
        self.games.values()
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

    /// Grows with every change.
    pub(crate) const fn revision(&self) -> usize {
        self.revision
    }

    /// A round has a new key after every move, and its variations stay under the keys that it had.
    pub(crate) fn with_earlier_stages(&self, mut game: StoredGame) -> StoredGame {
        self.iter().for_each(|other| game.inherit(other));
        game
    }

    /// Returns the game's key if that changed anything.
    pub(crate) fn merge(&mut self, game: StoredGame) -> Option<GameId> {
        let key = game.key();
        let merged = match self.get(key) {
            Some(known) => known.merged(&game)?,
            None => game,
        };
        self.games.insert(key, Arc::new(merged));
        self.revision += 1;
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
        let games =
            self.games.iter().filter(|&(&key, it)| !it.is_deleted() && !is_outdated(key, it));
        let mut listed: Vec<_> = games.map(|(&key, game)| (key, game.clone())).collect();
        for (_, game) in &mut listed {
            let stages = game.round().map_or(&[][..], |round| &stages[&round.id()]);
            for stage in stages.iter().filter(|stage| stage.is_annotated()) {
                Arc::make_mut(game).inherit(stage);
            }
        }
        listed.sort_unstable_by_key(|(key, game)| (game.place(), *key));
        listed
    }
}

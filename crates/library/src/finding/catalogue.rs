//! Every game that can be found, as it stood at one time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use reversi_engine::{Color, Position, Square};
use reversi_save::GameId;

use super::{Explorer, Facts, Filter, Order, OwnNames, Search, Shelf, is_same_name};
use crate::{Collection, Row};

/// The library's rows and its collections. It is cheap to copy and to compare, and asking it is not.
#[derive(Clone, Debug, Default)]
pub struct Catalogue(Arc<Shelves>);

#[derive(Debug, Default)]
struct Shelves {
    library: Vec<Arc<Facts>>,
    collections: Vec<Collection>,
    names: OwnNames,
    all: OnceLock<Vec<Arc<Facts>>>,
}

impl Catalogue {
    pub(crate) fn new(rows: &[Row], collections: Vec<Collection>, names: OwnNames) -> Self {
        let library = rows.iter().map(|row| Arc::new(row.into())).collect();
        Self(Arc::new(Shelves { library, collections, names, all: OnceLock::new() }))
    }

    /// Those that are not deleted, by name.
    pub fn collections(&self) -> &[Collection] {
        &self.0.collections
    }

    /// Whether any game came from elsewhere.
    pub fn has_imports(&self) -> bool {
        let mut rows = self.0.library.iter().filter_map(|it| it.stored());
        !self.collections().is_empty() || rows.any(|row| row.game.is_imported())
    }

    /// The collection with this key.
    pub fn collection(&self, key: GameId) -> Option<&Collection> {
        self.collections().iter().find(|it| it.key() == key)
    }

    /// The games that pass `filter`, but for analyses and those that may yet be played on.
    pub fn explorer(&self, filter: &Filter) -> Explorer {
        let found = self.find(&Filter { order: Order::Newest, ..filter.clone() });
        Explorer(found.into_iter().filter(|it| it.is_played()).collect())
    }

    /// The moves of each such game that was played from the usual start.
    pub fn lines(&self) -> Vec<&[Square]> {
        let whole = self.played().filter(|it| it.start == Position::START && it.given == 0);
        whole.map(|it| &*it.moves).collect()
    }

    /// The games that have one of the player's names, each with their side, the newest first.
    pub fn under_own_names(&self) -> Vec<(Row, Color)> {
        let names = &self.0.names;
        let games = if names.is_empty() { &[] } else { self.shelf(Shelf::All) };
        let named = games.iter().filter(|it| it.is_played() && it.against_computer().is_none());
        let mut own = Vec::from_iter(named.filter_map(|it| Some((it.row(), names.side_of(it)?))));
        own.sort_by_key(|(row, _)| Reverse(row.game.time()));
        own
    }

    /// The players whose names have every word of `text`, each with their number of games: any with
    /// just that name, and then those with the most.
    pub fn players(&self, text: &str, most: usize) -> Vec<(String, usize)> {
        let (search, mut counts) = (Search::new(text), BTreeMap::new());
        let people = self.played().filter(|it| it.against_computer().is_none());
        for name in people.flat_map(|it| &it.players).filter(|it| search.finds_name(it)) {
            counts.entry(name.folded()).or_insert((name.shown(), 0)).1 += 1;
        }
        let mut players = Vec::from_iter(counts.into_values());
        players.sort_by_cached_key(|&(name, count)| {
            (!is_same_name(name, text.trim()), Reverse(count))
        });
        players.into_iter().take(most).map(|(name, count)| (name.to_owned(), count)).collect()
    }

    pub(crate) fn find(&self, filter: &Filter) -> Vec<Arc<Facts>> {
        let games = self.shelf(filter.shelf);
        let mut passes = filter.matcher(games, &self.0.names);
        let mut found = Vec::from_iter(games.iter().filter(|it| passes(it)).cloned());
        filter.order.sort(&mut found);
        found
    }

    pub(crate) fn shelf(&self, shelf: Shelf) -> &[Arc<Facts>] {
        match shelf {
            Shelf::Library => &self.0.library,
            Shelf::All | Shelf::Own => self.0.all.get_or_init(|| self.without_repeats()),
            Shelf::Collection(key) => self.collection(key).map_or(&[], Collection::facts),
        }
    }

    pub(super) fn played(&self) -> impl Iterator<Item = &Facts> {
        self.shelf(Shelf::All).iter().map(|it| &**it).filter(|it| it.is_played())
    }

    /// Collections overlap, and a game of one that is given a note is copied into the library.
    fn without_repeats(&self) -> Vec<Arc<Facts>> {
        let mut sources = Vec::from_iter(self.collections().iter().map(Collection::facts));
        sources.sort_by_key(|games| games.len());
        let (mut all, mut earlier, mut known) =
            (self.0.library.clone(), &self.0.library[..], BTreeSet::new());
        // The largest comes last, and so is never put in the set.
        for games in sources {
            known.extend(earlier.iter().map(|it| identity(it)));
            all.extend(games.iter().filter(|it| !known.contains(&identity(it))).cloned());
            earlier = games;
        }
        all
    }
}

/// Files write dates and events in ways of their own, so those do not count.
fn identity(game: &Facts) -> (&[Square], Position, [&str; 2]) {
    (&game.moves, game.start, game.players.each_ref().map(|it| it.folded()))
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

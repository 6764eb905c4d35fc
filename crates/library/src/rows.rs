//! One game may be stored under several keys, and is one row all the same.
//!
//! A round has a new key after every move, so each time that it was set aside has left a stage. A
//! game that was sent as a file or a link has an imported copy. They are united as the rows are
//! made, not as they are stored, so the order in which they arrive does not matter.

use std::collections::BTreeMap;
use std::sync::Arc;

use reversi_engine::Position;
use reversi_route::{Linked, ReviewLink};
use reversi_save::{GameId, Round};

use crate::StoredGame;
use crate::finding::plain_date;

/// One game of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// What actions know it by.
    pub key: GameId,
    /// The game, with all that was added to its stages and copies.
    pub game: Arc<StoredGame>,
    /// The game in progress can be resumed and exported, but not edited or deleted.
    pub is_on_board: bool,
    /// The key of its collection, if it is in one. It then cannot be edited or deleted either.
    pub collection: Option<GameId>,
    /// The keys of those stages and copies.
    pub(crate) parts: Vec<GameId>,
}

impl Row {
    pub(crate) const fn new(key: GameId, game: Arc<StoredGame>) -> Self {
        Self { key, game, is_on_board: false, collection: None, parts: Vec::new() }
    }

    /// The link to its review. It names a collection only if that has notes to add to it.
    pub fn link(&self) -> ReviewLink {
        let Some(key) = self.collection else { return self.game.link() };
        let has_notes = self.game.is_annotated() || !self.game.labels().note.is_empty();
        ReviewLink::new(&self.game.to_record(), Linked::Game(has_notes.then_some(key)))
    }

    /// Its own, and those of its parts.
    pub(crate) fn keys(&self) -> impl Iterator<Item = GameId> {
        self.parts.iter().copied().chain([self.key])
    }

    pub(crate) fn is_deleted(&self) -> bool {
        self.game.is_deleted() && !self.is_on_board
    }
}

type Games = BTreeMap<GameId, Arc<StoredGame>>;

/// The rows that `games` and `live` come to, with the deleted. The one on the board is first, and
/// then the newest.
pub(crate) fn unite<'a>(
    games: impl Iterator<Item = (GameId, &'a Arc<StoredGame>)>,
    live: Option<&Round>,
) -> Vec<Row> {
    let mut games = Games::from_iter(games.map(|(key, game)| (key, game.clone())));
    let on_board = live.filter(|round| round.is_worth_keeping()).map(|round| {
        let (key, live) = (round.key(), StoredGame::from(round.clone()));
        let game = games.get(&key).map_or_else(|| live.clone(), |stored| stored.merged(&live));
        games.insert(key, Arc::new(game));
        key
    });
    let mut rows = with_stages(&games, on_board);
    // Of two games that a copy may be of, the first that was played has it.
    rows.sort_by_key(|Row { game, .. }| match game.is_imported() {
        false => (0, game.time()),
        true => (1 + u8::from(game.original().is_some()), 0),
    });
    let mut rows = with_early_copies(with_copies(rows, &games));
    rows.sort_unstable_by_key(|row| (!row.is_on_board, row.game.place(), row.key));
    rows
}

/// A row for each game that play has not gone beyond.
fn with_stages(games: &Games, on_board: Option<GameId>) -> Vec<Row> {
    let mut stages: BTreeMap<GameId, Vec<(GameId, &StoredGame)>> = BTreeMap::new();
    for (&key, game) in games {
        if let Some(round) = game.round() {
            stages.entry(round.id()).or_default().push((key, game));
        }
    }
    let row = |(&key, game): (&GameId, &Arc<StoredGame>)| {
        let stages = game.round().map_or(&[][..], |round| &stages[&round.id()]);
        let is_on_board = on_board == Some(key);
        if !is_on_board && stages.iter().any(|(_, later)| later.supersedes(game)) {
            return None;
        }
        let mut row = Row { is_on_board, ..Row::new(key, game.clone()) };
        for &(key, stage) in stages.iter().filter(|(_, stage)| game.supersedes(stage)) {
            Arc::make_mut(&mut row.game).take_stage(stage);
            row.parts.push(key);
        }
        Some(row)
    };
    games.iter().filter_map(row).collect()
}

/// Takes each imported game into the first row that it is a copy of.
fn with_copies(rows: Vec<Row>, games: &Games) -> Vec<Row> {
    let end = |game: &StoredGame| game.game().position();
    // Fingerprints are slow to make, and few games end in the same position as another.
    let mut counts: BTreeMap<Position, usize> = BTreeMap::new();
    games.values().for_each(|game| *counts.entry(end(game)).or_default() += 1);
    let identities = |game: &StoredGame| match counts[&end(game)] {
        1 => Vec::new(),
        // An analysis only passes through its moves.
        _ if game.is_analysis() => Vec::new(),
        _ => Vec::from_iter(game.identities().map(|identity| (end(game), identity))),
    };

    let (mut united, mut owners) = (Vec::<Row>::new(), BTreeMap::new());
    for row in rows {
        let mut known_as = identities(&row.game);
        known_as.extend(row.parts.iter().flat_map(|stage| identities(&games[stage])));
        let owner = known_as.iter().find_map(|identity| owners.get(identity).copied());
        let at = owner.filter(|_| row.game.is_imported()).unwrap_or(united.len());
        match united.get_mut(at) {
            Some(original) => {
                Arc::make_mut(&mut original.game).take_copy(&row.game);
                original.parts.push(row.key);
            }
            None => united.push(row),
        }
        for identity in known_as {
            owners.entry(identity).or_insert(at);
        }
    }
    united
}

/// Takes each copy that was made before the end into the first row that was played on from it.
fn with_early_copies(rows: Vec<Row>) -> Vec<Row> {
    let date = |row: &Row| plain_date(&row.game.labels().date);
    let (early, mut rows): (Vec<_>, Vec<_>) = rows
        .into_iter()
        .partition(|Row { game, .. }| game.is_imported() && !game.game().position().is_over());
    let mut played: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (at, row) in
        rows.iter().enumerate().filter(|(_, it)| !early.is_empty() && it.game.round().is_some())
    {
        played.entry(date(row)).or_default().push(at);
    }
    for copy in early {
        let mut that_day = played.get(&date(&copy)).into_iter().flatten();
        match that_day.find(|&&at| rows[at].game.was_once(&copy.game)) {
            Some(&at) => {
                Arc::make_mut(&mut rows[at].game).take_stage(&copy.game);
                rows[at].parts.extend(copy.keys());
            }
            None => rows.push(copy),
        }
    }
    rows
}

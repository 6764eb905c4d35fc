//! The moves of every game, in a form that is much quicker to read than the games are.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use reversi_engine::{Game, Position, Square};
use reversi_save::GameId;

use crate::Stored;
use crate::stored::variation_log::{squares, transcript};

/// What a review needs of the whole library to find its game. It is stored beside the games in shards, each an index
/// of some of them, so that keeping a game rewrites little.
///
/// Its text has a line for each game that is not erased: the key, the id that its stages share or
/// the key of its original, its moves, and its start unless that is the usual one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Index(BTreeMap<GameId, IndexedGame>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct IndexedGame {
    id: GameId,
    start: Position,
    moves: Vec<Square>,
}

impl Index {
    /// The name of the shard that has the game with this key: one of 256.
    pub fn shard(key: GameId) -> String {
        key.to_string()[..2].to_owned()
    }

    /// Reads a shard, or several with line ends between. Lines that make no sense are skipped.
    pub fn read(text: &str) -> Self {
        Self(text.lines().filter_map(read_line).collect())
    }

    /// Takes `game` in place of whatever has its key.
    pub fn insert(&mut self, game: &Stored) {
        match IndexedGame::of(game) {
            Some(entry) => self.0.insert(game.key(), entry),
            None => self.0.remove(&game.key()),
        };
    }

    /// The start and the moves of each game.
    pub fn games(&self) -> impl Iterator<Item = (Position, &[Square])> {
        self.0.values().map(|entry| (entry.start, &entry.moves[..]))
    }

    /// The keys of the games that have these moves or this id, of their other stages, and of the
    /// copies of any of those.
    pub(crate) fn keys_like(&self, game: &Game, id: GameId) -> BTreeSet<GameId> {
        let with_ids = |ids: &BTreeSet<GameId>| {
            Vec::from_iter(
                self.0.iter().filter(|(_, it)| ids.contains(&it.id)).map(|(&key, _)| key),
            )
        };
        let same =
            self.0.values().filter(|it| it.start == game.start() && it.moves == game.moves());
        let mut keys = BTreeSet::from_iter(with_ids(&same.map(|it| it.id).chain([id]).collect()));
        keys.extend(with_ids(&keys));
        keys
    }
}

impl IndexedGame {
    fn of(stored: &Stored) -> Option<Self> {
        let stored = stored.game()?;
        let game = stored.game();
        let id = stored.original().unwrap_or_else(|| stored.id());
        Some(Self { id, start: game.start(), moves: game.moves().to_vec() })
    }
}

fn read_line(line: &str) -> Option<(GameId, IndexedGame)> {
    let mut fields = line.splitn(4, ' ');
    let (key, id) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let moves = squares(fields.next()?).collect();
    let start = fields.next().map_or(Ok(Position::START), str::parse).ok()?;
    Some((key, IndexedGame { id, start, moves }))
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (key, IndexedGame { id, start, moves }) in &self.0 {
            write!(f, "{key} {id} {}", transcript(moves))?;
            if *start == Position::START { writeln!(f)? } else { writeln!(f, " {start}")? }
        }
        Ok(())
    }
}

//! The moves and result of every game, in a form that is much quicker to read than the games are.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use reversi_engine::{Color, Game, Outcome, Position, Square};
use reversi_save::GameId;

use crate::Stored;
use crate::stored::variation_log::{squares, transcript};

/// What a review needs of the whole library. It is stored beside the games in shards, each an index
/// of some of them, so that keeping a game rewrites little.
///
/// Its text has a line for each game that is not erased: the key, the id that its stages share or
/// the key of its original, a mark for its result, how many moves were given, its moves, and its start
/// unless that is the usual one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Index(pub(crate) BTreeMap<GameId, IndexedGame>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct IndexedGame {
    pub(crate) id: GameId,
    pub(crate) standing: Standing,
    pub(crate) given: usize,
    pub(crate) start: Position,
    pub(crate) moves: Vec<Square>,
}

/// How a game counts in the explorer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Ended(Outcome),
    Unfinished,
    /// An analysis, a deleted game, or a round that may yet be played on or has been.
    LeftOut,
}

const MARKS: [(&str, Standing); 5] = [
    ("X", Standing::Ended(Outcome::Win(Color::Dark))),
    ("O", Standing::Ended(Outcome::Win(Color::Light))),
    ("=", Standing::Ended(Outcome::Draw)),
    ("?", Standing::Unfinished),
    ("-", Standing::LeftOut),
];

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

    /// Whether [`insert`](Self::insert) would change nothing.
    pub(crate) fn has(&self, game: &Stored) -> bool {
        self.0.get(&game.key()) == IndexedGame::of(game).as_ref()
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

    /// Whether the game with this key is a copy of another that is here.
    pub(crate) fn is_copy(&self, key: GameId, entry: &IndexedGame) -> bool {
        entry.id != key && self.0.contains_key(&entry.id)
    }
}

impl IndexedGame {
    fn of(stored: &Stored) -> Option<Self> {
        let stored = stored.game()?;
        let game = stored.game();
        let standing = match game.position().outcome() {
            _ if stored.is_deleted() || stored.is_analysis() || stored.can_resume() => {
                Standing::LeftOut
            }
            outcome => outcome.map_or(Standing::Unfinished, Standing::Ended),
        };
        let (id, given) = (stored.original().unwrap_or_else(|| stored.id()), stored.given());
        Some(Self { id, standing, given, start: game.start(), moves: game.moves().to_vec() })
    }
}

fn read_line(line: &str) -> Option<(GameId, IndexedGame)> {
    let mut fields = line.splitn(6, ' ');
    let (key, id, mark) =
        (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?, fields.next()?);
    let (_, standing) = MARKS.into_iter().find(|&(it, _)| it == mark)?;
    let given = fields.next()?.parse().ok()?;
    let moves = squares(fields.next()?).collect();
    let start = fields.next().map_or(Ok(Position::START), str::parse).ok()?;
    Some((key, IndexedGame { id, standing, given, start, moves }))
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (key, IndexedGame { id, standing, given, start, moves }) in &self.0 {
            let (mark, _) = MARKS.iter().find(|(_, it)| it == standing).ok_or(fmt::Error)?;
            write!(f, "{key} {id} {mark} {given} {}", transcript(moves))?;
            if *start == Position::START { writeln!(f)? } else { writeln!(f, " {start}")? }
        }
        Ok(())
    }
}

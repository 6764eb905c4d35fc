//! What is left of a game that has been erased.

use std::collections::{BTreeMap, BTreeSet};

use reversi_reducer::Timestamp;
use reversi_save::{GameId, GameResult, Round};
use serde::{Deserialize, Serialize};

use super::{Stored, StoredGame};

/// It keeps an older copy from bringing the game back. This is its own stored form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    pub(super) key: GameId,
    pub(super) id: GameId,
    /// When the game was deleted.
    pub(super) changed: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) result: Option<GameResult>,
    /// The keys that imported copies of the game have.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    copies: BTreeSet<GameId>,
}

impl Trace {
    /// Of something that counts in no record, and has no stages or copies.
    pub(crate) const fn bare(key: GameId, changed: Timestamp) -> Self {
        Self { key, id: key, changed, result: None, copies: BTreeSet::new() }
    }

    /// A game that was finished alike in two browsers counts from the first time.
    pub(super) fn merged(&self, other: &Self) -> Self {
        let result = self.result.into_iter().chain(other.result).min_by_key(GameResult::time);
        let copies = &self.copies | &other.copies;
        Self { changed: self.changed.max(other.changed), result, copies, ..*self }
    }
}

impl StoredGame {
    /// Its trace, if it was deleted at `time`.
    pub(crate) fn trace(&self, time: Timestamp) -> Trace {
        let (changed, result) = (time.max(self.changed), self.round().and_then(Round::result));
        let copies =
            self.identities().filter(|&it| it != self.key() && !self.is_analysis()).collect();
        Trace { key: self.key(), id: self.id(), changed, result, copies }
    }
}

/// When each game was erased, by the id that its stages have and by the keys that its copies have.
pub(crate) struct Erasures(BTreeMap<GameId, Timestamp>);

impl Erasures {
    pub(crate) fn among<'a>(stored: impl Iterator<Item = &'a Stored>) -> Self {
        let mut times = BTreeMap::new();
        for stored in stored {
            let Stored::Erased(trace) = stored else { continue };
            for &id in trace.copies.iter().chain([&trace.id]) {
                let time = times.entry(id).or_default();
                *time = trace.changed.max(*time);
            }
        }
        Self(times)
    }

    /// When the game was erased that this is a copy of, or may be a stage of, unless it has been
    /// changed since. Without that game's moves, a stage cannot be told from another way of playing on.
    pub(crate) fn of(&self, game: &StoredGame) -> Option<Timestamp> {
        let time = self.0.get(&game.id()).filter(|_| game.is_imported() || game.can_resume());
        time.copied().filter(|&time| time >= game.changed)
    }
}

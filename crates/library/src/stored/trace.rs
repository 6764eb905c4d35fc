//! What is left of a game that has been erased.

use reversi_store::{GameId, GameResult, Round, Timestamp};
use serde::{Deserialize, Serialize};

use super::StoredGame;

/// It keeps an older copy from bringing the game back. This is its own stored form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    pub(super) key: GameId,
    pub(super) id: GameId,
    /// When the game was deleted.
    pub(super) changed: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) result: Option<GameResult>,
}

impl Trace {
    /// A game that was finished alike in two browsers counts from the first time.
    pub(super) fn merged(self, other: Self) -> Self {
        let result = self.result.into_iter().chain(other.result).min_by_key(GameResult::time);
        Self { changed: self.changed.max(other.changed), result, ..self }
    }
}

impl StoredGame {
    /// Its trace, if it was deleted at `time`.
    pub(crate) fn trace(&self, time: Timestamp) -> Trace {
        let (changed, result) = (time.max(self.changed), self.round().and_then(Round::result));
        Trace { key: self.key(), id: self.id(), changed, result }
    }
}

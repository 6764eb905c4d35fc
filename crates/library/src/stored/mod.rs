//! What the database and backups hold, and how two versions of it become one.
//!
//! Merging gives the same whichever version is which, and however often it is done.

mod edit;
mod game;
mod merge;
mod migrations;
mod note_versions;
mod trace;
pub(crate) mod variation_log;
mod wire;

use std::sync::Arc;

use reversi_reducer::Timestamp;
use reversi_save::{GameId, GameResult};

pub use game::StoredGame;
pub(crate) use game::days_left;
pub(crate) use trace::Erasures;
pub use trace::Trace;

use crate::Collection;

/// What is under one key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stored {
    /// Listed, or recently deleted.
    Game(Arc<StoredGame>),
    /// Likewise.
    Collection(Collection),
    /// Deleted for good.
    Erased(Trace),
}

/// Who made a change, and when.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stamp {
    /// Different in each tab, and on each visit.
    pub(crate) by: GameId,
    pub(crate) time: Timestamp,
}

impl Stamp {
    /// What one tab has written on two games stays apart, since they may turn out to be one.
    fn on(self, game: &StoredGame) -> Self {
        let parts = [self.by.to_string(), game.key().to_string(), game.time().to_string()];
        Self { by: GameId::of(&parts.each_ref().map(String::as_str)), ..self }
    }

    /// Its time, unless the clock has gone back since `last`.
    pub(crate) fn after(self, last: Timestamp) -> Timestamp {
        self.time.max(last.saturating_add(1))
    }
}

impl From<StoredGame> for Stored {
    fn from(game: StoredGame) -> Self {
        Self::Game(Arc::new(game))
    }
}

impl From<Collection> for Stored {
    fn from(collection: Collection) -> Self {
        Self::Collection(collection)
    }
}

impl Stored {
    /// What it is stored under.
    pub fn key(&self) -> GameId {
        match self {
            Self::Game(game) => game.key(),
            Self::Collection(collection) => collection.key(),
            Self::Erased(trace) => trace.key,
        }
    }

    /// What to store in place of `stored`, which another tab may have written meanwhile. Returns
    /// nothing if that can stay.
    pub fn over(&self, stored: Option<&str>) -> Option<Self> {
        match stored.and_then(Self::from_text) {
            Some(stored) => stored.merged(self),
            None => Some(self.clone()),
        }
    }

    /// What this version and another come to, unless that is just this one.
    pub(crate) fn merged(&self, other: &Self) -> Option<Self> {
        let merged = match (self, other) {
            _ if self == other => return None,
            (Self::Game(ours), Self::Game(theirs)) => ours.merged(theirs).into(),
            (Self::Erased(ours), Self::Erased(theirs)) => Self::Erased(ours.merged(theirs)),
            (Self::Game(game), Self::Erased(trace)) | (Self::Erased(trace), Self::Game(game)) => {
                match game.changed > trace.changed {
                    true => Self::Game(game.clone()),
                    false => Self::Erased(trace.merged(&game.trace(trace.changed))),
                }
            }
            (Self::Collection(ours), Self::Collection(theirs)) => ours.merged(theirs).into(),
            (Self::Collection(it), Self::Erased(trace))
            | (Self::Erased(trace), Self::Collection(it))
                if trace.changed >= it.changed =>
            {
                Self::Erased(trace.clone())
            }
            // A link can give an analysis any key, and must not write over the collection that has it.
            (Self::Collection(it), _) | (_, Self::Collection(it)) => it.clone().into(),
        };
        (merged != *self).then_some(merged)
    }

    pub(crate) const fn game(&self) -> Option<&Arc<StoredGame>> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    pub(crate) const fn collection(&self) -> Option<&Collection> {
        if let Self::Collection(collection) = self { Some(collection) } else { None }
    }

    /// When a player last did anything to it.
    pub(crate) fn changed(&self) -> Timestamp {
        match self {
            Self::Game(game) => game.changed,
            Self::Collection(collection) => collection.changed,
            Self::Erased(trace) => trace.changed,
        }
    }

    /// Since when it has been in Recently deleted.
    pub(crate) fn deleted_since(&self) -> Option<Timestamp> {
        match self {
            Self::Game(game) => game.deleted_since,
            Self::Collection(collection) => collection.deleted_since,
            Self::Erased(_) => None,
        }
    }

    /// What it adds to the record, which no deletion changes.
    pub(crate) fn result(&self) -> Option<GameResult> {
        match self {
            Self::Game(game) => game.round()?.result(),
            Self::Collection(_) => None,
            Self::Erased(trace) => trace.result,
        }
    }

    /// Whether it is an end that the round with this id has come to.
    pub(crate) fn is_ending_of(&self, id: GameId) -> bool {
        match self {
            Self::Game(game) => {
                game.round().is_some_and(|it| it.position().is_over() && it.id() == id)
            }
            Self::Collection(_) => false,
            Self::Erased(trace) => trace.result.is_some() && trace.id == id,
        }
    }
}

//! The stored form: one line of JSON.

use std::collections::BTreeSet;

use reversi_reducer::Timestamp;
use reversi_save::GameId;
use serde::{Deserialize, Serialize, Serializer};

use super::game::Body;
use super::migrations::version_2;
use super::note_versions::NoteVersions;
use super::variation_log::VariationLog;
use super::{Stored, StoredGame, Trace};
use crate::Collection;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Tagged<'a> {
    Collection(&'a Collection),
    Erased(&'a Trace),
}

/// The members of a trace, of a collection, of a game, and of a game of version 2.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Wire {
    erased: Option<Trace>,

    collection: Option<Collection>,

    body: Option<Body>,
    changed: Option<Timestamp>,
    deleted_since: Option<Timestamp>,
    typed: [Timestamp; 4],
    replaced: Timestamp,
    note: NoteVersions,
    aliases: BTreeSet<GameId>,
    original: Option<GameId>,
    variations: VariationLog,

    edited: Option<Timestamp>,
    deleted: bool,
}

impl Serialize for Stored {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Game(game) => StoredGame::serialize(game, serializer),
            Self::Collection(collection) => Tagged::Collection(collection).serialize(serializer),
            Self::Erased(trace) => Tagged::Erased(trace).serialize(serializer),
        }
    }
}

impl Stored {
    /// Its stored form, which is one line.
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }

    /// Reads this version or an earlier one. Returns nothing if the text is damaged.
    pub fn from_text(text: &str) -> Option<Self> {
        let wire: Wire = serde_json::from_str(text).ok()?;
        let Some(body) = wire.body else {
            return wire.erased.map(Self::Erased).or(wire.collection.map(Self::Collection));
        };
        let game = StoredGame {
            body,
            changed: wire.changed.or(wire.edited)?,
            deleted_since: wire.deleted_since,
            typed: wire.typed,
            replaced: wire.replaced,
            note: wire.note,
            aliases: wire.aliases,
            original: wire.original,
            variations: wire.variations,
        };
        Some(if wire.edited.is_some() {
            version_2::migrate(game, wire.deleted)
        } else {
            game.into()
        })
    }
}

//! The stored form: one line of JSON.

use std::collections::BTreeSet;

use reversi_store::{GameId, Timestamp};
use serde::{Deserialize, Serialize};

use super::game::{Body, lines};
use super::note_versions::NoteVersions;
use super::variation_log::VariationLog;
use super::{Stored, StoredGame, Trace};

#[derive(Serialize)]
struct Erased<'a> {
    erased: &'a Trace,
}

/// The members of a trace, of a game, and of a game of version 2.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Wire {
    erased: Option<Trace>,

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

impl Stored {
    /// Its stored form, which is one line.
    pub fn to_text(&self) -> String {
        let text = match self {
            Self::Game(game) => serde_json::to_string(&**game),
            Self::Erased(erased) => serde_json::to_string(&Erased { erased }),
        };
        text.expect("every key is a string")
    }

    /// Reads this version or an earlier one. Returns nothing if the text is damaged.
    pub fn from_text(text: &str) -> Option<Self> {
        let wire: Wire = serde_json::from_str(text).ok()?;
        let Some(body) = wire.body else { return wire.erased.map(Self::Erased) };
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
        Some(if wire.edited.is_some() { from_version_2(game, wire.deleted) } else { game.into() })
    }
}

/// Version 2 had one time for all the labels. It left a deleted game no labels, and no moves unless
/// it was played here.
fn from_version_2(mut game: StoredGame, is_deleted: bool) -> Stored {
    let edited = game.changed;
    if is_deleted && game.round().is_none() {
        return Stored::Erased(game.trace(edited));
    }
    game.changed = if is_deleted { edited } else { edited.max(game.time()) };
    game.deleted_since = is_deleted.then_some(edited);
    game.replaced = if game.round().is_some() && !is_deleted { edited } else { 0 };
    // Labels were also typed on the board.
    let typed = if game.round().is_some() { game.changed } else { edited };
    game.typed = lines(game.labels()).map(|text| if text.is_empty() { 0 } else { typed });
    game.into()
}

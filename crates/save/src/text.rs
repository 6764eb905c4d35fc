//! The save's text in local storage.
//!
//! It is one JSON object. Its members are read one by one, so that damage to one costs nothing of
//! the others.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::carryover::Carryover;
use crate::migrations::version_1::{self, Totals};
use crate::migrations::version_2;
use crate::parts::Parts;
use crate::round::Details;
use crate::wire::{self, WireGame, WireSettings};
use crate::{OldCard, Results, Round, Saved};

/// Raise this with any change that an older release would misread or drop, and go on reading every
/// earlier version: `tests/data` holds a save of each.
const VERSION: u64 = 3;

/// What a save's text turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loaded {
    /// All of it was read.
    Sound(Saved),
    /// Some was not, and is replaced by what a first visit has.
    Damaged(Saved),
    /// A later release wrote it.
    Newer,
}

/// The members in the order written: the dearest first, in case the text is ever cut short.
#[derive(Serialize)]
struct WireSave<'a> {
    version: u64,
    record: &'a Results,
    totals: &'a [Totals],
    concluded: &'a [u32],
    count_visits: bool,
    backup_advised: bool,
    settings: WireSettings,
    game: WireGame,
    details: Details,
    habits: &'a Carryover,
    outbox: &'a [Round],
    deck: &'a [OldCard],
}

impl Serialize for Saved {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let save = WireSave {
            version: VERSION,
            record: &self.results,
            totals: &self.totals,
            concluded: &self.concluded,
            count_visits: self.count_visits,
            backup_advised: self.backup_advised,
            settings: self.round.settings.into(),
            game: WireGame::from(&self.round),
            details: self.round.stored_details(),
            habits: &self.carryover,
            outbox: &self.outbox,
            deck: &self.old_cards,
        };
        save.serialize(serializer)
    }
}

impl Saved {
    /// The text to store.
    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }

    /// Reads any text at all, as a save of this version or an earlier one. `seed` is for a new
    /// game, should the saved one be lost.
    pub fn read(text: &str, seed: u32) -> Loaded {
        let mut parts = Parts::split(text);
        let version = match parts.read::<u64>("version") {
            Some(version @ 1..=VERSION) => version,
            Some(1..) => return Loaded::Newer,
            _ => {
                parts.note_damage();
                // What version 2 adds to this one is found by its name.
                if parts.has("origins") { 1 } else { 2 }
            }
        };
        let mut saved = Self::read_common_parts(&mut parts, seed);
        if version == 1 {
            version_1::migrate(&mut parts, &mut saved);
        } else {
            saved.totals = parts.read_each("totals", Totals::read);
            saved.backup_advised = parts.read("backup_advised").unwrap_or(false);
            saved.round.take_details(parts.read("details").unwrap_or_default());
            saved.carryover = parts.read_optional("habits");
            saved.outbox = Arc::new(parts.read_each("outbox", |it| serde_json::from_str(it).ok()));
        }
        if version == 2 {
            version_2::migrate(&mut parts, &mut saved);
        }
        if parts.is_damaged() { Loaded::Damaged(saved) } else { Loaded::Sound(saved) }
    }

    /// Whether `text` is meant as a save or a backup, sound or not, of any version.
    pub fn is_save(text: &str) -> bool {
        let mut parts = Parts::split(text);
        parts.read::<u64>("version").is_some() && parts.has("record")
    }

    /// The members that every version has.
    fn read_common_parts(parts: &mut Parts<'_>, seed: u32) -> Self {
        Self {
            results: parts.within("record", wire::read_results),
            concluded: parts.read("concluded").unwrap_or_default(),
            // A lost choice may have been a refusal.
            count_visits: parts.read("count_visits").unwrap_or(false),
            round: wire::read_round(parts, seed),
            old_cards: parts.read_each("deck", |it| serde_json::from_str(it).ok()),
            ..Self::new(seed)
        }
    }
}

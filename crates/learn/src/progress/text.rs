//! The stored form: a version, and a list of entries that are read one by one.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Progress;

/// Raise this with any new kind of entry, go on reading every earlier version, and add a fixture
/// to `tests/data`.
const VERSION: u64 = 3;

/// What a text turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loaded {
    /// All of it was read.
    Sound(Progress),
    /// This is what could be.
    Damaged(Progress),
    /// A later release wrote it.
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Wire<T> {
    version: u64,
    entries: Vec<T>,
}

/// All that a later version is sure to have.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

impl Progress {
    /// The text to store, which is JSON. Equal progress has equal text.
    pub fn to_text(&self) -> String {
        let wire = Wire { version: VERSION, entries: self.0.values().collect() };
        serde_json::to_string(&wire).expect("every key is a string")
    }

    /// Reads any text at all.
    pub fn from_text(text: &str) -> Loaded {
        if serde_json::from_str(text).is_ok_and(|it: Versioned| it.version > VERSION) {
            return Loaded::Newer;
        }
        let mut progress = Self::default();
        let Ok(Wire::<&RawValue> { entries, .. }) = serde_json::from_str(text) else {
            return Loaded::Damaged(progress);
        };
        let mut is_sound = true;
        for text in entries {
            match serde_json::from_str(text.get()) {
                Ok((time, entry)) => progress.insert(time, entry),
                Err(_) => is_sound = false,
            }
        }
        if is_sound { Loaded::Sound(progress) } else { Loaded::Damaged(progress) }
    }
}

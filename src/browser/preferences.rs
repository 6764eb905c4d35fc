//! Choices that belong to this device, and so are in no save or backup.

use std::marker::PhantomData;

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The language chosen with the switch. `choose-language.js` reads it, before the page is drawn.
pub const LANGUAGE: Preference<str> = Preference("reversi.language", PhantomData);

/// The [`Appearance`](super::appearance::Appearance).
pub const THEME: Preference<str> = Preference("reversi.theme", PhantomData);
pub const FELT: Preference<str> = Preference("reversi.felt", PhantomData);
pub const PACE: Preference<str> = Preference("reversi.pace", PhantomData);

/// Whether two players sit across the screen from each other.
pub const FACE_TO_FACE: Preference<bool> = Preference("reversi.face-to-face", PhantomData);

/// Whether the player has played or opened a lesson, and so needs no welcome.
pub const HAS_BEGUN: Preference<bool> = Preference("reversi.begun", PhantomData);

/// What a review draws on its board, and whether its study tools and explorer are unfolded.
pub const VALUES: Preference<bool> = Preference("reversi.values", PhantomData);
pub const SAFE_DISCS: Preference<bool> = Preference("reversi.safe-discs", PhantomData);
pub const MOVE_NUMBERS: Preference<bool> = Preference("reversi.move-numbers", PhantomData);
pub const STUDY_TOOLS: Preference<bool> = Preference("reversi.study-tools", PhantomData);
pub const EXPLORER: Preference<bool> = Preference("reversi.explorer", PhantomData);

/// Whether the repertoire that was last chosen is Light's.
pub const PREPARES_AS_LIGHT: Preference<bool> = Preference("reversi.repertoire-light", PhantomData);

/// A key of local storage, and the type of its value.
pub struct Preference<T: ?Sized>(&'static str, PhantomData<T>);

impl<T: DeserializeOwned> Preference<T> {
    pub fn get(&self) -> Option<T> {
        has_storage().then(|| LocalStorage::get(self.0).ok())?
    }
}

impl<T: Serialize + ?Sized> Preference<T> {
    /// Where storage is blocked or full, the choice lasts only for this visit.
    pub fn set(&self, value: &T) {
        if has_storage() {
            _ = LocalStorage::set(self.0, value);
        }
    }
}

/// gloo-storage throws where storage is blocked.
fn has_storage() -> bool {
    matches!(window().local_storage(), Ok(Some(_)))
}

//! How safe the player's work is. The loops that store it report here, and every screen reads it.

use leptos::prelude::*;
use reversi_messages::Message;

use crate::browser::{leaving, offline, persistence};
use crate::language::t;
use crate::store::Store;

#[derive(Clone, Copy, Default)]
pub struct Safety {
    pub games: RwSignal<Option<Failure>>,
    pub progress: RwSignal<Option<Failure>>,
    /// Whether the library has changes that are in this tab alone, if only for a moment.
    pub is_exposed: RwSignal<bool>,
    /// Whether the browser has declined to promise that it will keep the site's data.
    pub may_be_erased: RwSignal<bool>,
}

/// Why something cannot be written, and what to press.
#[derive(Clone)]
pub struct Failure {
    pub text: Message,
    pub button: Message,
    pub on_press: fn(Store),
}

impl PartialEq for Failure {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Safety {
    /// Has the browser asked to keep the site's data, on every visit once there is any.
    pub fn watch_persistence(self) {
        persistence::start(move || self.may_be_erased.set(true));
    }

    pub fn is_at_risk(self) -> bool {
        self.is_exposed.get() || self.games.get().is_some() || self.progress.get().is_some()
    }
}

/// Sets `signal` unless it has that value: a banner that is drawn again is read out again.
pub fn report<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|old| std::mem::replace(old, value) != *old);
}

/// Reloads the page with the newest release, asking first if that could lose something.
pub fn take_update() {
    if leaving::may_reload(&t!("update-question")) {
        offline::take_update();
    }
}

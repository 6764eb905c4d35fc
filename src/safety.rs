//! How safe the player's work is: what cannot be written, and what leaving or an update would lose.

use std::time::Duration;

use leptos::prelude::*;
use reversi_learn::progress::{StoredProgress, Warning};
use reversi_library::Library;
use reversi_messages::{Message, msg};
use reversi_store::State;

use crate::app::{LibraryAction, LibraryLoop, ProgressLoop, Store};
use crate::browser::{leaving, offline, persistence};
use crate::language::t;
use crate::reactive::{effect, set_if_new};

/// Between the tries of a write that fails, if the player does nothing sooner.
const RETRY_DELAY: Duration = Duration::from_secs(5);

/// What every screen reads. It follows each loop that stores something, once that has started.
#[derive(Clone, Copy, Default)]
pub struct Safety {
    pub games: RwSignal<Option<Failure>>,
    pub progress: RwSignal<Option<Failure>>,
    /// Whether leaving the page could lose something.
    pub is_at_risk: RwSignal<bool>,
    /// Whether the browser has declined to promise that it will keep the site's data.
    pub may_be_erased: RwSignal<bool>,
    /// Whether the service worker has the whole site.
    pub is_offline_ready: RwSignal<bool>,
    /// Whether it has a newer release.
    pub has_update: RwSignal<bool>,
    /// Whether the library has changes that are in this tab alone, if only for a moment.
    is_exposed: RwSignal<bool>,
}

/// Why something cannot be written, and what to press.
#[derive(Clone)]
pub struct Failure {
    pub text: Message,
    pub button: Message,
    pub on_press: Callback<()>,
}

impl Safety {
    /// Starts the service worker, and has the browser asked to keep the site's data once there is any.
    pub fn new() -> Self {
        let this = Self::default();
        offline::start(
            move || set_if_new(this.has_update, true),
            move |it| this.is_offline_ready.set(it),
        );
        persistence::start(move || this.may_be_erased.set(true));
        this
    }

    pub fn watch_store(self, store: Store) {
        let has_unsaved_game = store.select(State::has_unsaved_game);
        effect(move || {
            let has_failure = self.games.read().is_some() || self.progress.read().is_some();
            let is_at_risk = has_unsaved_game.get() || self.is_exposed.get() || has_failure;
            leaving::guard(is_at_risk);
            set_if_new(self.is_at_risk, is_at_risk);
        });
        let retry = Callback::new(move |()| store.dispatch(reversi_store::Action::RetrySave));
        retry_while(store.select(State::is_unsaved), retry);
    }

    pub fn watch_library(self, library: LibraryLoop) {
        let is_exposed = library.select(Library::has_exposed_changes);
        effect(move || self.is_exposed.set(is_exposed.get()));
        let on_press = Callback::new(move |()| library.dispatch(LibraryAction::Retry));
        let text = library.select(Library::write_failure);
        let failure = move |text| Failure { text, button: msg!("button-retry"), on_press };
        effect(move || self.games.set(text.get().map(failure)));
    }

    pub fn watch_progress(self, progress: ProgressLoop, retry: impl Into<Callback<()>>) {
        let (retry, update) = (retry.into(), Callback::from(take_update));
        let failure = move |warning: Warning| {
            let (button, on_press) = match warning {
                Warning::NotSaved => (msg!("button-retry"), retry),
                Warning::Newer => (msg!("update-take"), update),
                Warning::Damaged => return None,
            };
            Some(Failure { text: warning.message(), button, on_press })
        };
        let warning = progress.select(StoredProgress::warning);
        effect(move || self.progress.set(warning.get().and_then(failure)));
        retry_while(progress.select(|it| it.warning() == Some(Warning::NotSaved)), retry);
    }
}

fn retry_while(is_failing: Memo<bool>, retry: Callback<()>) {
    effect(move || {
        if is_failing.get()
            && let Ok(timer) = set_interval_with_handle(move || retry.run(()), RETRY_DELAY)
        {
            on_cleanup(move || timer.clear());
        }
    });
}

/// Reloads the page with the newest release, asking first if that could lose something.
pub fn take_update() {
    if leaving::may_reload(&t!("update-question")) {
        offline::take_update();
    }
}

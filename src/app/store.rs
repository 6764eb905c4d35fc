//! The live game.

use std::time::Duration;

use leptos::prelude::*;
use reversi_route::{ReviewLink, Route};
use reversi_store::{self as store, State};
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::{App, Event, Store, provided};
use crate::browser::preferences::HAS_BEGUN;
use crate::browser::{self, Engine, SaveSlot, analytics, appearance};
use crate::reactive::effect;

/// Leaves the first frames to the board.
const WARM_UP_DELAY: Duration = Duration::from_millis(200);
/// With this many empty squares, the game has a few seconds left in which to get its review ready.
const ENDING_EMPTIES: usize = 12;

/// What the live game has the later module start.
#[derive(Clone, Copy)]
pub(super) enum Later {
    /// It has work to do, which waits in local storage meanwhile.
    Library,
    Review,
}

impl App {
    pub fn store(self) -> Store {
        self.at_root(expect_context)
    }

    pub(super) fn start_store(self) {
        let (slot, opponent) = (SaveSlot::new(), Engine::new());
        let opened = store::Action::Opened(slot.read_if_changed());
        // Another tab's `storage` event may be on its way, and acting without it would undo its work.
        let catch_up = move || {
            if let Some(text) = slot.read_if_changed() {
                self.store().dispatch(store::Action::SavedElsewhere(text));
            }
        };
        let run = move |effect| self.run_store(effect, slot, opponent);
        let store = provided(Store::new(State::new(browser::entropy() as u32), catch_up, run));
        store.dispatch(opened);
        SaveSlot::watch(catch_up);

        let counts_visits = store.select(|state| state.saved().count_visits);
        effect(move || analytics::allow(counts_visits.get()));
        let has_played = store.select(State::has_played);
        effect(move || _ = has_played.get().then(|| HAS_BEGUN.set(&true)));
        self.safety.watch_store(store);
        let is_downloading = opponent.is_downloading();
        effect(move || store.dispatch(store::Action::EngineDownloading(is_downloading.get())));
        let is_ending = store.select(|state| {
            let position = state.round().position();
            position.empties().len() <= ENDING_EMPTIES && !position.is_over()
        });
        effect(move || _ = is_ending.get().then(|| self.prepare(Later::Review)));
        set_timeout(move || opponent.warm_up(), WARM_UP_DELAY);
    }

    fn run_store(self, effect: store::Effect, slot: SaveSlot, opponent: Engine) {
        use store::{Action, Effect};
        let store = self.store();
        match effect {
            Effect::Think { id, position, level, seed } => {
                opponent.choose(position, level, seed, move |it| {
                    store.dispatch(Action::Thought(id, it))
                });
            }
            Effect::StopThinking => opponent.cancel(),
            Effect::Pause(id, time) => {
                set_timeout(move || store.dispatch(Action::Paused(id)), appearance::paced(time))
            }
            Effect::ShowBoard if *self.route.read() == Route::Play => {}
            Effect::ShowBoard => self.go(Route::Play),
            Effect::ShowReview(round) => self.go(ReviewLink::from(&*round).into()),
            Effect::Save(text) => {
                if !slot.write(text) {
                    store.dispatch(Action::SaveFailed);
                } else if store.peek(State::is_unsaved) {
                    store.dispatch(Action::SaveSucceeded);
                }
            }
            Effect::RoundsChanged(rounds) => {
                if !rounds.outbox.is_empty() {
                    self.prepare(Later::Library);
                }
                self.tell(&Event::RoundsChanged(rounds));
            }
            Effect::BackupMerged { results, stops_counting } => {
                self.tell(&Event::BackupMerged { results, stops_counting });
            }
            Effect::KeepDamaged(text) => SaveSlot::keep_damaged(&text),
            Effect::SubmitScore { key, score, level } => browser::submit_score(key, score, level),
            Effect::Track(milestone) => analytics::track(milestone),
        }
    }

    /// If the download fails, it is tried again when `part` is needed.
    pub(super) fn prepare(self, part: Later) {
        spawn_local(async move {
            let started = start_later(self, part);
            #[cfg(not(debug_assertions))]
            let started = started.await;
            drop(started);
        });
    }
}

/// In a release, the attribute makes this an `async fn` that waits for the later module.
#[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split(later_screens, fallible))]
fn start_later(app: App, part: Later) -> Result<(), SplitLoaderError> {
    match part {
        Later::Library => _ = app.library(),
        Later::Review => app.pool().warm_up(),
    }
    Ok(())
}

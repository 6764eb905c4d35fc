//! Fetches the coach when a practice game is first on the board.

use leptos::prelude::*;
use leptos::task::spawn_local;
use reversi_board::Mark;
use reversi_messages::msg;
use reversi_save::Mode;
use wasm_split_helpers::SplitLoaderError;

use super::coach;
use crate::app::App;
use crate::browser::later::{load_files, loaded};
use crate::components::Banner;
use crate::reactive::effect;

/// The coach's parts of the Play screen. Code that is reached only through them is a module of its own.
#[derive(Clone, Copy)]
pub struct Coaching {
    pub marks: Memo<Vec<Mark>>,
    pub is_stopped: Memo<bool>,
    pub words: fn() -> AnyView,
    /// The controls of a game that is stopped.
    pub controls: fn() -> AnyView,
}

/// In a release, the attribute makes this an `async fn` that waits for the module.
#[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split(coach, fallible))]
fn coaching() -> Result<fn() -> Coaching, SplitLoaderError> {
    Ok(coach::coaching)
}

async fn fetch() -> Option<fn() -> Coaching> {
    let files = load_files("later");
    let start = loaded!(coaching());
    files.await.ok().and(start)
}

/// The coach's words, once it is here. Until then the game waits at the player's move.
#[component]
pub fn Practice(coach: RwSignal<Option<Coaching>>) -> impl IntoView {
    let is_practice =
        App::get().store().select(|state| state.round().settings().mode == Mode::Practice);
    let (owner, failed) = (StoredValue::new(Owner::current()), RwSignal::new(false));
    let start = move || {
        failed.set(false);
        spawn_local(async move {
            match (fetch().await, owner.try_get_value().flatten()) {
                (Some(start), Some(owner)) => coach.set(Some(owner.with(start))),
                _ => _ = failed.try_set(true),
            }
        });
    };
    effect(move || {
        if is_practice.get() && coach.get_untracked().is_none() {
            start();
        }
    });
    let failure = move || {
        let banner = || view! { <Banner text=msg!("coach-failed") button=msg!("button-retry") on_press=start /> };
        (failed.get() && is_practice.get()).then(banner)
    };

    view! {
        <div class="notices" aria-live="polite">{failure}</div>
        {move || coach.get().map(|it| (it.words)())}
    }
}

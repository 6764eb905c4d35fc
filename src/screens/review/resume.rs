use leptos::prelude::*;
use reversi_store::{Mode, Route, State};

use crate::components::When;
use crate::language::t;
use crate::store::Store;

/// The way back to a game that was stopped for this review.
#[component]
pub(super) fn Resume() -> impl IntoView {
    let store = Store::get();
    let is_live = store.select(State::is_reviewing_live_game);
    let text = store.select(|state| match state.round().settings().mode {
        Mode::Computer => t!("resume-text"),
        Mode::TwoPlayers => t!("resume-text-friends"),
    });

    view! {
        <When holds=move || is_live.get()>
            <div class="calm">
                <div class="banner">
                    <p>{text}</p>
                    <a tabindex="0" class="button" href=Route::Play.href()>{t!("resume-game")}</a>
                </div>
            </div>
        </When>
    }
}

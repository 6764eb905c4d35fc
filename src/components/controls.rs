use leptos::prelude::*;
use reversi_store::{Action, Route};

use crate::store::Store;

/// Undo, New game, and Review game once there is one to review.
#[component]
pub fn Controls() -> impl IntoView {
    let store = Store::get();
    let can_undo = store.select(|state| state.round().is_under_way());
    let is_over = store.select(|state| state.round().position().is_over());
    let review = store.select(|state| Route::Review(state.game_record()).href());
    let review = move || {
        let link = || view! { <a class="button primary" href=review.get()>"Review game"</a> };
        is_over.get().then(link)
    };

    view! {
        <div class="buttons controls">
            <button
                type="button"
                class="button"
                // Not `disabled`, which would lose the focus when the first move is taken back.
                aria-disabled=move || if can_undo.get() { "false" } else { "true" }
                on:click=move |_| store.dispatch(Action::Undo)
            >
                "Undo"
            </button>
            <button type="button" class="button" on:click=move |_| store.dispatch(Action::NewGame)>
                "New game"
            </button>
            {review}
        </div>
    }
}

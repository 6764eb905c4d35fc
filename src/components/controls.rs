use leptos::prelude::*;
use reversi_store::Action;

use crate::store::Store;

/// Undo and New game.
#[component]
pub fn Controls() -> impl IntoView {
    let store = Store::get();
    let can_undo = store.select(|state| state.round().is_under_way());
    let is_over = store.select(|state| state.round().position().is_over());

    view! {
        <div class="buttons">
            <button
                type="button"
                class="button"
                // Not `disabled`, which would lose the focus when the first move is taken back.
                aria-disabled=move || if can_undo.get() { "false" } else { "true" }
                on:click=move |_| store.dispatch(Action::Undo)
            >
                "Undo"
            </button>
            <button
                type="button"
                class="button"
                class:primary=move || is_over.get()
                on:click=move |_| store.dispatch(Action::NewGame)
            >
                "New game"
            </button>
        </div>
    }
}

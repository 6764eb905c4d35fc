use leptos::prelude::*;
use reversi_store::{Action, State};

use super::board::focus_board;
use crate::store::Store;

/// Whose move it is, a pass, or the result. The `Announcer` says the same aloud.
#[component]
pub fn StatusLine() -> impl IntoView {
    let store = Store::get();
    let status = store.select(State::status);
    let can_bring_back = store.select(State::can_bring_back);
    let bring_back = move |_| {
        focus_board();
        store.dispatch(Action::BringBack);
    };

    view! {
        <div class="status-line">
            <p class="turn">{move || status.get().turn}</p>
            <p class="detail">
                {move || status.get().pass}
                <Show when=move || can_bring_back.get()>
                    <button type="button" class="link" on:click=bring_back>
                        "Bring back the last game"
                    </button>
                </Show>
            </p>
        </div>
    }
}

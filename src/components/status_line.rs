use leptos::prelude::*;
use reversi_store::{Action, Mode, State};

use super::board::focus_board;
use crate::store::Store;

/// Whose move it is, a pass, or the result. The `Announcer` says the same aloud.
#[component]
pub fn StatusLine() -> impl IntoView {
    let store = Store::get();
    let status = store.select(State::status);
    let can_bring_back = store.select(State::can_bring_back);
    let uncounted = store.select(|state| {
        state.round().settings().mode == Mode::Computer && !state.round().is_for_the_record()
    });
    let reminder = move || uncounted.get().then(|| "Not counted in your record".to_owned());
    let bring_back = move |_| {
        focus_board();
        store.dispatch(Action::BringBack);
    };

    view! {
        <div class="status-line">
            <p class="turn">{move || status.get().turn}</p>
            <p class="detail">
                {move || status.get().pass.or_else(reminder)}
                <Show when=move || can_bring_back.get()>
                    <button type="button" class="link" on:click=bring_back>
                        "Bring back the last game"
                    </button>
                </Show>
            </p>
        </div>
    }
}

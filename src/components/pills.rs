//! The small buttons that keep something a tap away.

use leptos::prelude::*;
use reversi_messages::Message;

use super::aria;
use crate::language::say;
use crate::view_state::{Sheet, ViewState};

/// Opens a sheet, and has the focus again when that closes.
#[component]
pub fn SheetButton(sheet: Sheet, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let shown = ViewState::get().sheet;

    view! {
        <button
            tabindex="0"
            type="button"
            class="pill"
            aria-haspopup="dialog"
            data-opens=sheet.id()
            on:click=move |_| shown.set(Some(sheet))
        >
            <span>{label}</span>
        </button>
    }
}

/// Shows or hides something on the screen itself.
#[component]
pub fn Unfold(label: Message, is_open: RwSignal<bool>) -> impl IntoView {
    view! {
        <button
            tabindex="0"
            type="button"
            class="pill"
            aria-expanded=move || aria(is_open.get())
            on:click=move |_| is_open.set(!is_open.get_untracked())
        >
            {say(label)}
        </button>
    }
}

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use reversi_messages::{Message, msg};

use super::Button;
use super::focus::{find, focus, is_converting};
use crate::language::say;
use crate::view_state::{Sheet, ViewState};

/// An open sheet. It is modal by its own backdrop and keys, for the reason that `ConfirmDialog` is.
#[component]
pub fn SheetDialog(sheet: Sheet, title: Message, children: Children) -> impl IntoView {
    let shown = ViewState::get().sheet;
    let close = move || {
        shown.set(None);
        focus(&format!("[data-opens={}]", sheet.id()));
    };
    let keys = window_event_listener(ev::keydown, move |event: KeyboardEvent| {
        // A question over the sheet takes the key first.
        if event.key() == "Escape" && !is_converting(&event) && !event.default_prevented() {
            close();
        }
    });
    let strays = window_event_listener(ev::focusin, |_| {
        request_animation_frame(|| {
            if find("dialog:focus-within").is_none() {
                focus(".sheet > .primary");
            }
        });
    });
    on_cleanup(move || [keys, strays].into_iter().for_each(WindowListenerHandle::remove));
    request_animation_frame(|| focus(".sheet h2"));

    view! {
        <div class="backdrop" on:click=move |_| close() />
        <dialog open class="dialog sheet" data-sheet=sheet.id() tabindex="-1" aria-modal="true" aria-labelledby="sheet-title">
            <h2 id="sheet-title" tabindex="-1">{say(title)}</h2>
            <div class="contents">{children()}</div>
            <Button class="button primary" label=msg!("sheet-done") on_press=close />
            <span tabindex="0" on:focus=|_| focus(".sheet h2") />
        </dialog>
    }
}

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use reversi_messages::msg;

use super::later_screens::{Downloading, Fetched, Module};
use crate::components::Button;
use crate::components::focus::{find, focus, is_converting};
use crate::language::t;
use crate::view_state::{Sheet, ViewState};

/// The sheet that is open, if one is.
#[component]
pub fn SheetLayer() -> impl IntoView {
    let (shown, fetched) = (ViewState::get().sheet, RwSignal::new(Fetched::default()));
    move || shown.get().map(|sheet| view! { <OpenSheet sheet fetched /> })
}

/// It is modal by its own backdrop and keys, for the reason that `ConfirmDialog` is.
#[component]
fn OpenSheet(sheet: Sheet, fetched: RwSignal<Fetched>) -> impl IntoView {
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

    let title = match sheet {
        Sheet::Choices => t!("choices"),
        Sheet::Record => t!("results"),
        Sheet::Settings => t!("settings"),
    };
    let contents = move || match fetched.get().sheets {
        Some(sheets) => (sheets.contents)(sheet),
        None => view! { <Downloading module=Module::Sheets fetched /> }.into_any(),
    };

    view! {
        <div class="backdrop" on:click=move |_| close() />
        <dialog open class="dialog sheet" data-sheet=sheet.id() tabindex="-1" aria-modal="true" aria-labelledby="sheet-title">
            <h2 id="sheet-title" tabindex="-1">{title}</h2>
            <div class="contents">{contents}</div>
            <Button class="button primary" label=msg!("sheet-done") on_press=close />
            <span tabindex="0" on:focus=|_| focus(".sheet h2") />
        </dialog>
    }
}

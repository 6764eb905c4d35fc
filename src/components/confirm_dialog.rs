use leptos::ev::{self, KeyboardEvent};
use leptos::html::Dialog;
use leptos::prelude::*;
use reversi_messages::msg;
use reversi_store::{Action, Confirmation, State};

use super::Button;
use super::focus::focus;
use crate::app::App;
use crate::language::say;
use crate::reactive::effect;

/// Asks before a game is cut short, or is taken out of the record.
///
/// It is modal by its own backdrop and keys. After `showModal`, Orca no longer takes the board for
/// a grid, and as an `alertdialog` its text is read three times.
#[component]
pub fn ConfirmDialog() -> impl IntoView {
    let store = App::get().store();
    let asked = store.select(State::confirmation);
    let dialog = NodeRef::<Dialog>::new();
    effect(move || match dialog.get() {
        Some(dialog) if asked.get().is_some() => dialog.show(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    let keys = window_event_listener(ev::keydown, move |event: KeyboardEvent| {
        match event.key().as_str() {
            _ if asked.get_untracked().is_none() => return,
            "Escape" => store.dispatch(Action::Cancel),
            "Tab" => focus(".confirm .button:not(:focus)"),
            _ => return,
        }
        event.prevent_default();
    });
    on_cleanup(move || keys.remove());
    let content = move || {
        let (title, text, yes) = match asked.get() {
            Some(Confirmation::Review) => {
                (msg!("stop-title"), msg!("stop-text"), msg!("stop-and-review"))
            }
            _ => (msg!("confirm-title"), msg!("confirm-text"), msg!("confirm-yes")),
        };
        view! {
            <h2 id="confirm-title">{say(title)}</h2>
            <p id="confirm-text">{say(text)}</p>
            <div class="buttons">
                <Button label=msg!("confirm-no") on_press=move || store.dispatch(Action::Cancel) />
                <Button class="button primary" label=yes on_press=move || store.dispatch(Action::Confirm) />
            </div>
        }
    };

    view! {
        <div class="backdrop over" hidden=move || asked.get().is_none() on:mousedown=|event| event.prevent_default() />
        <dialog
            class="dialog confirm"
            aria-modal="true"
            aria-labelledby="confirm-title"
            aria-describedby="confirm-text"
            node_ref=dialog
            on:close=|_: ev::Event| follow_choice()
        >
            {content}
        </dialog>
    }
}

/// The focus returns to the radio button that asked. If that has sprung back, the focus goes too.
fn follow_choice() {
    focus("[role=radiogroup]:focus-within :checked");
}

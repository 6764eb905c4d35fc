use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use reversi_messages::msg;
use reversi_store::Action;

use super::Button;
use super::focus::is_typing;
use crate::app::App;

/// Undo, Redo and New game.
#[component]
pub fn Controls() -> impl IntoView {
    let store = App::get().store();
    let can_undo = store.select(|state| state.round().is_under_way());
    let can_redo = store.select(|state| state.round().can_redo());

    view! {
        <Button label=msg!("undo") enabled=can_undo on_press=move || store.dispatch(Action::Undo) />
        <Button label=msg!("redo") enabled=can_redo on_press=move || store.dispatch(Action::Redo) />
        <Button label=msg!("new-game") on_press=move || store.dispatch(Action::NewGame) />
    }
}

/// Hears the keys for Undo and Redo, for as long as the screen shows.
pub fn listen_for_undo() {
    let store = App::get().store();
    let keys = window_event_listener(ev::keydown, move |event| {
        if let Some(action) = shortcut(&event).filter(|_| !is_typing()) {
            event.prevent_default();
            store.dispatch(action);
        }
    });
    on_cleanup(move || keys.remove());
}

fn shortcut(event: &KeyboardEvent) -> Option<Action> {
    let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    let action = if event.shift_key() { Action::Redo } else { Action::Undo };
    (is_command && event.key().eq_ignore_ascii_case("z")).then_some(action)
}

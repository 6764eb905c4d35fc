use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use reversi_review::Command;

use super::act;
use crate::app::ReviewLoop;

/// What uses the arrows for something else. The graph steps, as the rest of the screen does.
const OWN_KEYS: &str = "input:not([type=range], [type=checkbox]), textarea, select, dialog";

/// Steps through the game from anywhere on the screen, for as long as it shows.
pub(super) fn listen(review: ReviewLoop) {
    let listener = window_event_listener(ev::keydown, move |event| {
        if let Some(action) = action_for(&event) {
            event.prevent_default();
            act(review, action);
        }
    });
    on_cleanup(move || listener.remove());
}

/// The board takes the plain arrows for itself, but leaves them with Shift.
fn action_for(event: &KeyboardEvent) -> Option<Command> {
    let has_own_keys = |it: web_sys::Element| matches!(it.closest(OWN_KEYS), Ok(Some(_)));
    let modified = event.alt_key() || event.ctrl_key() || event.meta_key();
    if event.default_prevented()
        || modified
        || document().active_element().is_some_and(has_own_keys)
    {
        return None;
    }
    match event.key().as_str() {
        "ArrowLeft" => Some(Command::Back),
        "ArrowRight" => Some(Command::Forward),
        "Home" => Some(Command::First),
        "End" => Some(Command::Last),
        "Escape" => Some(Command::BackToGame),
        _ => None,
    }
}

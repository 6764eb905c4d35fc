use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

/// The first element that matches `selector`.
pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Moves the focus to the first element that matches `selector`, if one does.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.focus();
    }
}

/// Makes a change. If the focused element is gone by the next frame, `fallback` takes its place.
pub fn keeping_focus(fallback: &'static str, change: impl FnOnce()) {
    let focused = document().active_element();
    change();
    request_animation_frame(move || {
        if focused.is_some_and(|element| !element.is_connected()) {
            focus(fallback);
        }
    });
}

/// Moves the focus to the board. For a control that is about to vanish with the focus on it.
pub fn focus_board() {
    focus(".square[tabindex='0']");
}

/// Moves the focus to the start of the screen: what is marked as that, or else the board.
pub fn focus_arrival() {
    match find("[data-arrival]") {
        Some(start) => _ = start.focus(),
        None => focus_board(),
    }
}

/// Does what loading a page would: starts the eye, the keyboard and a screen reader at the top.
pub fn arrive() {
    focus_arrival();
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Whether the focus is in a box for text, or in a dialog, where the screen's keys do not apply.
pub fn is_typing() -> bool {
    find("input:not([type]):focus, textarea:focus, dialog[open]").is_some()
}

/// Whether a key went to an input method. Safari ends a conversion before it sends that key.
pub fn is_converting(event: &KeyboardEvent) -> bool {
    const SENT_TO_INPUT_METHOD: u32 = 229;
    event.is_composing() || event.key_code() == SENT_TO_INPUT_METHOD
}

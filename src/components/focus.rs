use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Moves the focus to the first element that matches `selector`, if one does.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        _ = element.unchecked_into::<HtmlElement>().focus();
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

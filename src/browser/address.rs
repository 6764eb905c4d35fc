//! The URL's fragment, which browsers never send to the host.

use leptos::ev;
use leptos::prelude::{window, window_event_listener};
use wasm_bindgen::JsValue;

/// The fragment now, with its `#`, or nothing.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Calls `changed` after a link, back, forward or an edit of the address.
pub fn watch(changed: impl Fn() + 'static) {
    window_event_listener(ev::hashchange, move |_| changed());
}

/// Adds a step to the history, as following a link to `href` would.
pub fn push(href: &str) {
    // A sandboxed frame may refuse. The screen then changes without the address.
    _ = window().history().and_then(|h| h.push_state_with_url(&JsValue::NULL, "", Some(href)));
}

/// Changes the address without adding a step.
pub fn replace(href: &str) {
    _ = window().history().and_then(|h| h.replace_state_with_url(&JsValue::NULL, "", Some(href)));
}

/// The whole address of `href` on this site.
pub fn absolute(href: &str) -> String {
    let location = window().location();
    [location.origin(), location.pathname()].into_iter().flatten().collect::<String>() + href
}

//! The place in a sitting of Learn. Session storage keeps one for each tab, through a reload.

use leptos::prelude::window;

const KEY: &str = "reversi.bookmark";

pub fn read() -> String {
    storage().and_then(|storage| storage.get_item(KEY).ok()?).unwrap_or_default()
}

/// Where storage is blocked or full, a reload begins the sitting again.
pub fn write(text: &str) {
    _ = storage().map(|storage| storage.set_item(KEY, text));
}

fn storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

//! The reader's place on a screen. Session storage keeps one for each tab, through a reload.

use leptos::prelude::window;

/// Where one screen's place is kept.
#[derive(Clone, Copy)]
pub struct Bookmark(&'static str);

impl Bookmark {
    pub const GAMES: Self = Self("reversi.bookmark.games");
    pub const LEARN: Self = Self("reversi.bookmark");
    pub const REVIEW: Self = Self("reversi.bookmark.review");

    pub fn read(self) -> String {
        storage().and_then(|storage| storage.get_item(self.0).ok()?).unwrap_or_default()
    }

    /// Where storage is blocked or full, a reload begins the screen again.
    pub fn write(self, text: &str) {
        _ = storage().map(|storage| storage.set_item(self.0, text));
    }
}

fn storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

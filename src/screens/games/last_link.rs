//! Where the screen was when a game's link was followed, so that coming back returns there.

use leptos::prelude::*;

use crate::browser::Bookmark;
use crate::components::focus::focus;

pub fn remember(href: &str) {
    Bookmark::GAMES.write(&format!("{} {href}", window().scroll_y().unwrap_or_default() as i32));
}

pub fn restore() {
    let text = Bookmark::GAMES.read();
    Bookmark::GAMES.write("");
    let Some((top, href)) = text.split_once(' ') else { return };
    let (top, link) =
        (top.parse::<i32>().unwrap_or_default(), format!(".game-link[href='{href}']"));
    // In the first frame, the shell starts every screen at its top.
    request_animation_frame(move || {
        request_animation_frame(move || {
            focus(&link);
            window().scroll_to_with_x_and_y(0.0, top.into());
        });
    });
}

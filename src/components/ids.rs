//! Values for attributes, which are the same in every language.

use reversi_engine::Color;

/// An ARIA state. Leptos would draw a `bool` as an attribute that is there or not.
pub const fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

pub const fn color_id(color: Color) -> &'static str {
    match color {
        Color::Dark => "dark",
        Color::Light => "light",
    }
}

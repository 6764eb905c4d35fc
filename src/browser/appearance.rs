//! The look and the pace that the player has chosen. Each is an attribute of the page, for the style
//! sheets, which `choose-appearance.js` sets from storage before anything is drawn.

use std::time::Duration;

use leptos::prelude::{document, window};

use super::preferences::{self, Preference};

/// One of them.
#[derive(Clone, Copy)]
pub struct Appearance {
    attribute: &'static str,
    stored: &'static Preference<str>,
}

impl Appearance {
    pub const THEME: Self = Self { attribute: "data-theme", stored: &preferences::THEME };
    pub const FELT: Self = Self { attribute: "data-felt", stored: &preferences::FELT };
    pub const PACE: Self = Self { attribute: "data-pace", stored: &preferences::PACE };

    pub fn name(self) -> &'static str {
        self.attribute.trim_start_matches("data-")
    }

    pub fn get(self) -> String {
        let page = document().document_element();
        page.and_then(|it| it.get_attribute(self.attribute)).unwrap_or_default()
    }

    pub fn set(self, value: &str) {
        if let Some(page) = document().document_element() {
            _ = page.set_attribute(self.attribute, value);
        }
        self.stored.set(value);
    }
}

/// A pause at the player's pace. The discs turn by the same factors, in style/flips.css.
pub fn paced(pause: Duration) -> Duration {
    match Appearance::PACE.get().as_str() {
        "relaxed" => pause * 2,
        "quick" => pause / 2,
        _ => pause,
    }
}

/// Whether the device has not asked for reduced motion.
pub fn allows_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: no-preference)");
    matches!(query, Ok(Some(list)) if list.matches())
}

//! Visit counting, in a build that was given a measurement ID.

use leptos::prelude::window;
use reversi_store::Milestone;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/analytics.js")]
extern "C" {
    #[wasm_bindgen(js_name = setCounting)]
    fn set_counting(id: &str, on: bool);
    fn count(event: &str);
}

fn measurement_id() -> Option<String> {
    super::build_setting("data-measurement-id")
}

/// Whether this build counts visits at all.
pub fn is_built_in() -> bool {
    measurement_id().is_some()
}

/// Whether the browser sends Global Privacy Control.
pub fn browser_objects() -> bool {
    js_sys::Reflect::get(&window().navigator(), &"globalPrivacyControl".into())
        .is_ok_and(|signal| signal.is_truthy())
}

/// Starts or stops counting, as the player has chosen. Nothing is fetched until it starts.
pub fn allow(allowed: bool) {
    if let Some(id) = measurement_id() {
        set_counting(&id, allowed && !browser_objects());
    }
}

pub fn track(milestone: Milestone) {
    count(match milestone {
        Milestone::GameStarted => "game_started",
        Milestone::GameWon => "game_won",
    });
}

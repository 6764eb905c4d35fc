//! The only code that touches the worker, storage, the URL, analytics and the embedding page.

pub mod address;
pub mod analytics;
pub mod appearance;
mod bookmark;
pub mod catalogue;
pub mod database;
mod engine;
pub mod later;
pub mod leaving;
pub mod offline;
pub mod persistence;
mod pool;
pub mod preferences;
mod reader;
mod score;
mod storage;
pub mod transfer;
mod worker;

use leptos::prelude::{document, window};
use reversi_reducer::Now;

pub use bookmark::Bookmark;
pub use engine::Engine;
pub use pool::{Client, Heard, Pool};
pub use reader::Reader;
pub use score::submit_score;
pub use storage::{Journal, ProgressSlot, SaveSlot};

/// A random number, different in every tab.
pub fn entropy() -> u64 {
    let mut bytes = [0; 8];
    window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
        .expect("every browser with WebAssembly has getRandomValues");
    u64::from_le_bytes(bytes)
}

/// The time, and the date by the player's own clock.
pub fn now() -> Now {
    let now = js_sys::Date::new_0();
    let date = format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date());
    Now::new(now.get_time() as u64, date)
}

/// What the build wrote in an attribute of `<html>`, if it wrote anything.
fn build_setting(attribute: &str) -> Option<String> {
    document().document_element()?.get_attribute(attribute).filter(|value| !value.is_empty())
}

/// The folder that holds this release's code.
pub fn app_folder() -> String {
    build_setting("data-app").expect("the build names the folder")
}

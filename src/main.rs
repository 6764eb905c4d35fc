//! The Reversi page.
//!
//! `components` draws the state and dispatches actions, `store` runs them through the reducer in
//! `reversi_store`, and `browser` carries out its effects.

mod browser;
mod components;
mod store;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use components::App;

fn main() {
    console_error_panic_hook::set_once();
    let root = document().get_element_by_id("app").expect("index.html has an #app");
    // index.html shows a picture of the game until now, in the very same place.
    root.set_text_content(None);
    leptos::mount::mount_to(root.unchecked_into(), App).forget();
}

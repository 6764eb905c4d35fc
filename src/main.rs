//! The Reversi page.
//!
//! Imports run one way: `shell`, `screens`, `components`, then `store`, which runs actions through
//! the reducers, and `browser`, which carries out their effects.

mod browser;
mod components;
mod language;
mod lasting;
mod learn;
mod library;
mod progress;
mod safety;
mod screens;
mod shell;
mod store;

fn main() {
    console_error_panic_hook::set_once();
    let store = store::Store::open(library::follow);
    library::recover(store);
    shell::start(store);
}

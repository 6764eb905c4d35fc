//! The Reversi page.
//!
//! Imports run one way: `shell`, `screens`, `components`, then `app`, which joins the features'
//! loops, and `browser`, which carries out their effects.

mod app;
mod browser;
mod components;
mod language;
mod runtime;
mod safety;
mod screens;
mod shell;

fn main() {
    console_error_panic_hook::set_once();
    shell::start();
}

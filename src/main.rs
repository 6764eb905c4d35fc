//! The Reversi page.
//!
//! Imports run one way: `shell`, `screens`, `components`, then `app`, which joins the features'
//! loops, and `browser`, which carries out their effects.

mod app;
mod browser;
mod components;
mod language;
mod reactive;
mod runtime;
mod safety;
mod screens;
mod shell;
mod view_state;

/// A third of the size of the standard library's: 2.5 kB against 7.5.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    console_error_panic_hook::set_once();
    shell::start();
}

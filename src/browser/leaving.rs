//! Asking before the page is left with something unsaved.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/leaving.js")]
extern "C" {
    /// Has the browser ask before the tab is closed or reloaded, for as long as something is at risk.
    pub fn guard(is_at_risk: bool);

    /// Asks `question` if something is, since iOS would not. Returns whether to go ahead.
    #[wasm_bindgen(js_name = mayReload)]
    pub fn may_reload(question: &str) -> bool;
}

//! Asking the browser not to erase the site's data, at most once a visit.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/persistence.js")]
extern "C" {
    fn watch(on_refused: JsValue);

    /// Asks, now that there is something to keep.
    pub fn ask();
}

/// Asks if there was something to keep on an earlier visit. `on_refused` also hears of [`ask`].
pub fn start(on_refused: impl Fn() + 'static) {
    watch(Closure::<dyn Fn()>::new(on_refused).into_js_value());
}

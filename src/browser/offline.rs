//! The page's side of the service worker.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/offline.js")]
extern "C" {
    fn register(script: &str, release: &str, on_update: JsValue);

    /// Hands over to the newest release, and reloads the page.
    #[wasm_bindgen(js_name = takeUpdate)]
    pub fn take_update();
}

/// Caches the site in the background, and calls `on_update` if a newer release has been cached.
pub fn start(on_update: impl Fn() + 'static) {
    if let Some(script) = super::build_setting("data-service-worker") {
        register(
            &script,
            &super::app_folder(),
            Closure::<dyn Fn()>::new(on_update).into_js_value(),
        );
    }
}

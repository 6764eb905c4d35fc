//! What the later screens need besides their code.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(module = "/src/browser/later.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadFiles)]
    fn start_loading(is_learn: bool) -> js_sys::Promise;

    /// The text of a file that [`load_files`] has fetched.
    #[wasm_bindgen(js_name = fetchedText)]
    pub fn fetched_text(name: &str) -> String;
}

/// Fetches the later screens' words and style and, for Learn, its own and its puzzles. The
/// downloads start at once, whenever this is awaited.
pub fn load_files(is_learn: bool) -> JsFuture {
    start_loading(is_learn).into()
}

/// What a `#[wasm_split]` function returns, in a release or not.
macro_rules! loaded {
    ($call:expr) => {{
        let code = $call;
        #[cfg(not(debug_assertions))]
        let code = code.await;
        Some(code.ok()?)
    }};
}
pub(crate) use loaded;

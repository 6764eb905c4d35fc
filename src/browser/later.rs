//! What the later screens need besides their code.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(module = "/src/browser/later.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadFiles)]
    fn start_loading(part: &str) -> js_sys::Promise;

    /// The text of a file that [`load_files`] has fetched.
    #[wasm_bindgen(js_name = fetchedText)]
    pub fn fetched_text(name: &str) -> String;

    #[wasm_bindgen(js_name = fetchBytes)]
    fn fetch_bytes(url: &str, cache: &str) -> js_sys::Promise;
}

/// The book's file. A second try goes past the browser's cache, which may hold a damaged one.
pub async fn fetch_book(is_retry: bool) -> Option<Vec<u8>> {
    let url = format!("{}/book.bin", super::app_folder());
    let bytes =
        JsFuture::from(fetch_bytes(&url, if is_retry { "reload" } else { "default" })).await;
    Some(bytes.ok()?.unchecked_into::<js_sys::Uint8Array>().to_vec())
}

/// Fetches the words of the `help`; the words and style of the `later` screens; or for `learn`, those
/// and its own and its puzzles. The downloads start at once, whenever this is awaited.
pub fn load_files(part: &str) -> JsFuture {
    start_loading(part).into()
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

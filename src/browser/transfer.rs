//! Text on its way out of the page: to the clipboard, or to a file.

use std::time::Duration;

use js_sys::Array;
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

/// Browsers start a download a moment after the click, and do not say when.
const DOWNLOAD_START_LIMIT: Duration = Duration::from_secs(60);

/// Returns false if the browser refuses, as it does over plain HTTP and in most frames.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Hands the browser a file to save. Returns false if it would not take it.
pub fn save_file(name: &str, text: &str) -> bool {
    let save = || -> Result<(), JsValue> {
        let url = Url::create_object_url_with_blob(&blob_of(text))?;
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &url)?;
        link.set_attribute("download", name)?;
        link.click();
        set_timeout(move || _ = Url::revoke_object_url(&url), DOWNLOAD_START_LIMIT);
        Ok(())
    };
    save().is_ok()
}

/// Text as the contents of a file. Given a `JsValue`, it never passes through the page's memory.
pub fn blob_of(text: impl Into<JsValue>) -> Blob {
    // With a text type, some browsers would add `.txt` to the name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)
        .expect("a string makes a blob")
}

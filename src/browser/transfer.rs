//! Text on its way into or out of the page: the clipboard, files and drops.

use std::time::Duration;

use js_sys::{Array, Function, JsString, Reflect};
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, DataTransfer, HtmlElement, Url};

/// Browsers start a download a moment after the click, and do not say when.
const DOWNLOAD_START_LIMIT: Duration = Duration::from_secs(60);

/// In characters: a few dozen games. Laying out much more in a text box makes the page stutter.
const LONGEST_IN_BOX: u32 = 10_000;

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

/// What a paste or a drop brings, if it is a file or more text than a text box can take smoothly.
pub fn bulk_of(data: &DataTransfer) -> Option<Blob> {
    // As a `JsString`, megabytes of text are not copied into the page's memory and out again.
    let get_data: Function = Reflect::get(data, &"getData".into()).ok()?.unchecked_into();
    let text: JsString = get_data.call1(data, &"text/plain".into()).ok()?.unchecked_into();
    // Word processors add a picture of the text that is copied, and file managers the file's name.
    let file = data.files().and_then(|files| files.get(0));
    let file = file.filter(|file| text.length() == 0 || !file.type_().starts_with("image/"));
    file.map(Blob::from).or_else(|| (text.length() > LONGEST_IN_BOX).then(|| blob_of(text)))
}

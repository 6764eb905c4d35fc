//! Text on its way into or out of the page: the clipboard, files and drops.

use std::time::Duration;

use js_sys::{Array, Function, JsString, Reflect};
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, DataTransfer, File, FileList, HtmlElement, Url};

/// Browsers start a download a moment after the click, and do not say when.
const DOWNLOAD_START_LIMIT: Duration = Duration::from_secs(60);

/// In characters: a few dozen games. Laying out much more in a text box makes the page stutter.
const LONGEST_IN_BOX: u32 = 10_000;

/// Returns false if the browser refuses, as it does over plain HTTP and in most frames.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Hands the browser a file to save. It says itself if it will not.
pub fn save_file(name: &str, text: &str) {
    save_blob(name, &blob_of(text));
}

/// The same for a PNG of one of our pictures, given as `svg`.
pub async fn save_as_png(name: &str, svg: &str) -> Result<(), JsValue> {
    let png = JsFuture::from(png_of(&super::app_folder(), svg)).await?;
    save_blob(name, png.unchecked_ref());
    Ok(())
}

#[wasm_bindgen(module = "/src/browser/later.js")]
extern "C" {
    #[wasm_bindgen(js_name = pngOf)]
    fn png_of(folder: &str, svg: &str) -> js_sys::Promise;
}

fn save_blob(name: &str, blob: &Blob) {
    let save = || -> Result<(), JsValue> {
        let url = Url::create_object_url_with_blob(blob)?;
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &url)?;
        link.set_attribute("download", name)?;
        link.click();
        set_timeout(move || _ = Url::revoke_object_url(&url), DOWNLOAD_START_LIMIT);
        Ok(())
    };
    _ = save();
}

/// Text as the contents of a file.
pub fn blob_of(text: &str) -> Blob {
    // With a text type, some browsers would add `.txt` to the name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)
        .expect("a string makes a blob")
}

/// The files that were chosen, pasted or dropped.
pub fn each_file(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|at| files.get(at))).collect()
}

/// What a paste or a drop brings, if it is files or more text than a text box can take smoothly.
pub fn bulk_of(data: &DataTransfer) -> Vec<File> {
    let text = text_of(data).unwrap_or_else(|| "".into());
    // Word processors add a picture of the text that is copied, and file managers the file's name.
    let mut files = each_file(data.files());
    files.retain(|file| text.length() == 0 || !file.type_().starts_with("image/"));
    if files.is_empty() && text.length() > LONGEST_IN_BOX {
        files.extend(File::new_with_str_sequence(&Array::of1(&text), "").ok());
    }
    files
}

/// As a `JsString`, megabytes of text are not copied into the page's memory and out again.
fn text_of(data: &DataTransfer) -> Option<JsString> {
    let get_data: Function = Reflect::get(data, &"getData".into()).ok()?.unchecked_into();
    Some(get_data.call1(data, &"text/plain".into()).ok()?.unchecked_into())
}

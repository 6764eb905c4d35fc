use leptos::html;
use leptos::prelude::*;
use reversi_messages::Message;
use web_sys::File;

use super::Button;
use crate::browser::transfer;

/// Asks for files. Any will do: phones grey out kinds they have not heard of.
#[component]
pub fn FileButton(label: Message, on_files: impl Fn(Vec<File>) + 'static) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let ask = move || {
        if let Some(input) = input.get() {
            // Or choosing the same file again would be no change.
            input.set_value("");
            input.click();
        }
    };
    let take = move |_| {
        let files = transfer::each_file(input.get().and_then(|it| it.files()));
        if !files.is_empty() {
            on_files(files);
        }
    };

    view! {
        <Button label on_press=ask />
        <input type="file" multiple hidden node_ref=input on:change=take />
    }
}

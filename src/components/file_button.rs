use leptos::html;
use leptos::prelude::*;
use reversi_library::Input;
use reversi_messages::Message;
use web_sys::{Blob, File};

use crate::app::{App, LibraryAction as Action, LibraryLoop};
use crate::browser::transfer;
use crate::components::Button;

/// Asks for files and imports them. Any will do: phones grey out kinds they have not heard of.
#[component]
pub fn FileButton(label: Message) -> impl IntoView {
    let library = App::get().library();
    let input = NodeRef::<html::Input>::new();
    let ask = move || {
        if let Some(input) = input.get() {
            // Or choosing the same file again would be no change.
            input.set_value("");
            input.click();
        }
    };
    let import =
        move |_| import(library, transfer::each_file(input.get().and_then(|it| it.files())));

    view! {
        <Button label on_press=ask />
        <input type="file" multiple hidden node_ref=input on:change=import />
    }
}

/// Imports `files` as one input, if there are any.
pub fn import(library: LibraryLoop, files: Vec<File>) {
    let bytes = files.iter().map(|file| file.size()).sum::<f64>() as usize;
    let is_json = matches!(&files[..], [file] if file.name().ends_with(".json"));
    if !files.is_empty() {
        let files = files.into_iter().map(Blob::from).collect();
        library.dispatch(Action::Import(Input::Files { files, bytes, is_json }));
    }
}

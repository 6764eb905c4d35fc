use leptos::ev::{ClipboardEvent, DragEvent, Event, KeyboardEvent};
use leptos::prelude::*;
use reversi_library::{Input, Library};
use reversi_messages::msg;
use web_sys::{Blob, DataTransfer, File};

use crate::app::{App, LibraryAction as Action, LibraryLoop};
use crate::browser::transfer;
use crate::components::focus::focus;
use crate::components::{Button, FileButton, When};
use crate::language::t;

/// Takes pasted text, or files that are chosen, pasted or dropped.
#[component]
pub fn ImportBox() -> impl IntoView {
    let library = App::get().library();
    let typed = library.select(|library| library.typed().to_owned());
    let is_importing = library.select(Library::is_importing);

    let import_typed = move || library.dispatch(Action::Import(Input::Typed));
    let import_bulk = move |event: &Event, data: Option<DataTransfer>| {
        let files = data.as_ref().map(transfer::bulk_of).unwrap_or_default();
        if !files.is_empty() {
            event.prevent_default();
            import_files(library, files);
        }
    };
    let on_keydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            import_typed();
        }
    };
    let cancel = move || {
        focus(".import-box .primary");
        library.dispatch(Action::CloseImport);
    };

    view! {
        <section
            class="card import-box"
            aria-labelledby="import-title"
            on:dragover=|event: DragEvent| event.prevent_default()
            on:drop=move |event: DragEvent| import_bulk(&event, event.data_transfer())
        >
            <h2 id="import-title">{t!("import-title")}</h2>
            <textarea
                class="field"
                rows="2"
                aria-label=t!("import-field")
                aria-describedby="import-hint"
                placeholder=t!("import-example")
                spellcheck="false"
                autocapitalize="off"
                prop:value=typed
                on:input=move |event| library.dispatch(Action::Typed(event_target_value(&event)))
                on:paste=move |event: ClipboardEvent| import_bulk(&event, event.clipboard_data())
                on:keydown=on_keydown
            />
            <p class="hint" id="import-hint">{t!("import-hint")}</p>
            <div class="buttons">
                <Button class="button primary" label=msg!("import") on_press=import_typed />
                <FileButton label=msg!("import-choose") on_files=move |files| import_files(library, files) />
            </div>
            <div class="list-summary">
                <p class="hint" role="status">
                    {move || is_importing.get().then(|| t!("import-reading"))}
                </p>
                <When holds=move || is_importing.get()>
                    <Button class="link" label=msg!("import-cancel") on_press=cancel />
                </When>
            </div>
        </section>
    }
}

/// Imports `files` as one input.
pub fn import_files(library: LibraryLoop, files: Vec<File>) {
    let bytes = files.iter().map(|file| file.size()).sum::<f64>() as usize;
    let name = if let [file] = &files[..] { file.name() } else { String::new() };
    let files = files.into_iter().map(Blob::from).collect();
    library.dispatch(Action::Import(Input::Files { files, bytes, name }));
}

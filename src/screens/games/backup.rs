use leptos::prelude::*;
use reversi_library::{Export, Library};
use reversi_messages::msg;

use super::import_box::import_files;
use crate::app::{App, LibraryAction as Action};
use crate::components::{Button, FileButton};
use crate::language::t;

/// Everything saved, as one file.
#[component]
pub fn Backup() -> impl IntoView {
    let library = App::get().library();
    let export = library.select(Library::export);
    let is_asked = RwSignal::new(false);
    let ask = move || {
        library.dispatch(Action::ExportBackup);
        is_asked.set(true);
    };
    let status = move || match export.get()? {
        Export::Partial => Some(view! { <p class="banner">{t!("backup-partial")}</p> }.into_any()),
        _ => is_asked.get().then(|| view! { <p class="hint">{t!("saving-file")}</p> }.into_any()),
    };

    view! {
        <section class="card games-backup" aria-labelledby="backup-title">
            <h2 id="backup-title">{t!("backup")}</h2>
            <p class="hint">{t!("backup-hint")}</p>
            <div class="buttons">
                <Button label=msg!("backup-export") on_press=ask />
                <FileButton label=msg!("backup-import") on_files=move |files| import_files(library, files) />
            </div>
            <div role="status">{status}</div>
            <p class="hint">{t!("backup-home-screen")}</p>
        </section>
    }
}

use leptos::prelude::*;

use super::select;
use crate::language::t;
use crate::library::LibraryStore;

/// Says so while the database refuses what the reader has added to the game.
#[component]
pub(super) fn NotKept() -> impl IntoView {
    let is_stored = LibraryStore::get().select(|library| library.is_stored());
    let is_edited = select(|review| review.edits() > 0);
    let is_shown = Memo::new(move |_| is_edited.get() && !is_stored.get());
    let banner = move || {
        is_shown
            .get()
            .then(|| view! { <div class="banner"><p>{t!("library-study-not-kept")}</p></div> })
    };
    view! { <div class="notices" aria-live="assertive">{banner}</div> }
}

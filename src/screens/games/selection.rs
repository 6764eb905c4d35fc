//! Doing one thing to several games, and taking back a Delete.

use leptos::prelude::*;
use reversi_library::{Format, Library};
use reversi_messages::msg;
use reversi_save::GameId;

use super::focus_soon;
use crate::app::{App, LibraryAction as Action, LibraryLoop};
use crate::components::focus::keeping_focus;
use crate::components::{Button, When};
use crate::language::t;

#[component]
pub fn SelectionBar() -> impl IntoView {
    let library = App::get().library();
    let keys = library.select(|it| Vec::from_iter(it.selection().into_iter().flatten().copied()));
    let enabled = Signal::derive(move || !keys.read().is_empty());
    let export = move |format| move || library.dispatch(Action::Export(keys.get(), format));
    let select_all = move |is_chosen| move || library.dispatch(Action::SelectAll(is_chosen));

    view! {
        <div class="selection">
            <div class="list-summary">
                <p role="status">{move || t!("select-count", count = keys.read().len())}</p>
                <Button class="link" label=msg!("select-all") on_press=select_all(true) />
                <Button class="link" label=msg!("select-none") on_press=select_all(false) />
            </div>
            <div class="buttons">
                <Button label=msg!("export-pgn") enabled on_press=export(Format::Pgn) />
                <Button label=msg!("export-sgf") enabled on_press=export(Format::Sgf) />
                <Button label=msg!("export-ggf") enabled on_press=export(Format::Ggf) />
                <Button label=msg!("delete") enabled on_press=move || delete(library, keys.get()) />
            </div>
        </div>
    }
}

/// Deletes games without asking, and offers Undo instead.
pub fn delete(library: LibraryLoop, keys: Vec<GameId>) {
    library.dispatch(Action::Delete(keys));
    focus_soon(".undo-delete .button");
}

#[component]
pub fn UndoDelete() -> impl IntoView {
    let library = App::get().library();
    let count = library.select(Library::last_deleted);
    let send = move |action: fn() -> Action| {
        move || keeping_focus("#library-title", || library.dispatch(action()))
    };

    view! {
        <div class="undo-delete calm" role="status">
            <When holds=move || count.get() != 0>
                <div class="banner">
                    <p>{move || t!("deleted", count = count.get())}</p>
                    <Button label=msg!("delete-undo") on_press=send(|| Action::UndoDelete) />
                    <Button label=msg!("button-ok") on_press=send(|| Action::AcceptDelete) />
                </div>
            </When>
        </div>
    }
}

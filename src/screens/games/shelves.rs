//! Choosing between the library and a collection, and what can be done with one.

use leptos::prelude::*;
use reversi_engine::Game;
use reversi_library::{Format, Library, Shelf};
use reversi_messages::msg;
use reversi_records::Label;
use reversi_route::ReviewLink;
use reversi_save::GameId;

use super::selection::delete;
use crate::app::{App, LibraryAction as Action};
use crate::components::{Button, FilterFields, When};
use crate::language::t;

#[component]
pub fn Shelves() -> impl IntoView {
    let fields = FilterFields::new(Library::filter, |filter| Action::Filter(filter.cleared()));
    let shown = Memo::new(move |_| match fields.filter.read().shelf {
        Shelf::Collection(key) => Some(key),
        _ => None,
    });
    let has_collections = App::get()
        .library()
        .select(|it| it.catalogue().is_some_and(|it| !it.collections().is_empty()));

    view! {
        <When holds=move || has_collections.get()>
            <div class="filters shelves">
                {fields.shelf(vec![(Shelf::Library, msg!("library"))])}
                <a tabindex="0" class="button" href=ReviewLink::explore(Game::default(), None).href()>{t!("explore")}</a>
            </div>
            {move || shown.get().map(|key| view! { <CollectionTools key /> })}
        </When>
    }
}

#[component]
fn CollectionTools(key: GameId) -> impl IntoView {
    let library = App::get().library();
    let name = library.select(move |it| Some(it.catalogue()?.collection(key)?.name().to_owned()));
    let export = move |format| move || library.dispatch(Action::ExportCollection(key, format));

    view! {
        <details class="fold collection-tools">
            <summary tabindex="0">{t!("collection-tools")}</summary>
            <label class="named">
                <span>{t!("collection-name")}</span>
                <input
                    class="field"
                    maxlength=Label::MAX_CHARS
                    prop:value=move || name.get().unwrap_or_default()
                    on:change=move |event| library.dispatch(Action::Rename(key, event_target_value(&event)))
                />
            </label>
            <div class="buttons">
                <Button label=msg!("export-pgn") on_press=export(Format::Pgn) />
                <Button label=msg!("export-sgf") on_press=export(Format::Sgf) />
                <Button label=msg!("collection-delete") on_press=move || delete(library, vec![key]) />
            </div>
        </details>
    }
}

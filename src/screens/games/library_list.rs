use leptos::prelude::*;
use reversi_library::{Contents, Library, Page, Row, Shelf};
use reversi_messages::msg;
use reversi_route::Route;

use super::editor::Editor;
use super::filters::Filters;
use super::focus_soon;
use super::library_row::LibraryRow;
use super::pager::Pager;
use super::selection::{SelectionBar, UndoDelete};
use super::shelves::Shelves;
use crate::app::{App, LibraryAction as Action};
use crate::components::{Button, When};
use crate::language::t;
use crate::reactive::effect;

/// A shorter list is taken in at a glance, and has no filters.
const LONG: usize = 6;

/// The games of the library, or of one collection.
#[component]
pub fn LibraryList() -> impl IntoView {
    let library = App::get().library();
    let contents = library.select(Library::page);
    let page = Memo::new(move |_| match contents.get() {
        Contents::Loading => None,
        Contents::Whole(page) | Contents::Partial(page) => Some(page),
    });
    let has_games = Memo::new(move |_| page.read().as_ref().is_some_and(|page| page.total > 0));
    // The dialog outlasts its row, which another tab may delete.
    let edited = RwSignal::new(None);
    let filed = library.select(Library::just_filed);
    effect(move || {
        if let Some(row) = filed.get() {
            edited.set(Some(row));
            library.dispatch(Action::FiledSeen);
        }
    });
    let is_choosing = library.select(|it| it.selection().is_some());

    let is_library = Signal::from(library.select(|it| it.filter().shelf == Shelf::Library));

    let choose = move |_| library.dispatch(Action::Selecting(!is_choosing.get_untracked()));
    let without_games = move || match *contents.read() {
        Contents::Loading => view! { <p class="hint no-games">{t!("loading")}</p> }.into_any(),
        Contents::Partial(_) => {
            view! { <p class="hint no-games">{t!("library-unread")}</p> }.into_any()
        }
        Contents::Whole(_) => view! {
            <div class="no-games">
                <p class="hint">{t!("library-empty")}</p>
                <a tabindex="0" class="button" href=Route::Play.href()>{t!("library-play")}</a>
            </div>
        }
        .into_any(),
    };

    view! {
        <section class="card library" aria-labelledby="library-title">
            <div class="card-head">
                <h2 id="library-title" tabindex="-1">{move || if is_library.get() { t!("library") } else { t!("filter-shelf") }}</h2>
                <button tabindex="0" type="button" class="link" hidden=move || !has_games.get() || !is_library.get() on:click=choose>
                    {move || if is_choosing.get() { t!("select-done") } else { t!("select") }}
                </button>
            </div>
            <Shelves />
            <When holds=move || has_games.get() otherwise=without_games>
                <Games page edited is_library />
            </When>
            <div class="library-bar">
                <UndoDelete />
                <When holds=move || is_choosing.get()><SelectionBar /></When>
            </div>
            {move || edited.get().map(|row| view! { <Editor row edited /> })}
        </section>
    }
}

#[component]
fn Games(
    page: Memo<Option<Page>>,
    edited: RwSignal<Option<Row>>,
    is_library: Signal<bool>,
) -> impl IntoView {
    let library = App::get().library();
    let count = move |part: fn(&Page) -> usize| {
        Signal::derive(move || page.read().as_ref().map_or(0, part))
    };
    let (total, found) = (count(|page| page.total), count(|page| page.found));
    let is_filtered = library.select(|it| *it.filter() != it.filter().cleared());

    // Once there they stay, or they would vanish under the hand that clears the search.
    let is_long = Memo::new(move |was: Option<&bool>| {
        was == Some(&true) || total.get() >= LONG || is_filtered.get()
    });

    let summary = move || match is_filtered.get() {
        true => t!("games-found", count = found.get(), total = total.get()),
        false => t!("games-count", count = total.get()),
    };
    let clear = move || {
        library.dispatch(Action::Filter(library.peek(|it| it.filter().cleared())));
        focus_soon("#library-title");
    };
    let rows = Memo::new(move |_| page.get().map(|page| page.rows).unwrap_or_default());
    let names = App::get().own_names();
    let turn = move |to| library.dispatch(Action::TurnTo(to));

    view! {
        <When holds=move || is_long.get()><Filters is_library /></When>
        <div class="list-summary">
            <p class="hint" role="status">{summary}</p>
            <When holds=move || is_filtered.get()>
                <Button class="link" label=msg!("filter-clear") on_press=clear />
            </When>
        </div>
        <ol class="game-list">
            // A row is drawn again when its game is edited or the player's names change, and otherwise keeps the focus.
            <For
                each=move || names.with(|_| rows.get())
                key=move |row| (names.get_untracked(), row.is_on_board, row.collection, row.game.digest())
                children=move |row| view! { <LibraryRow row edited /> }
            />
        </ol>
        <Pager
            label=msg!("library-pages")
            length=found
            page_length=Page::LENGTH
            page=count(|page| page.number)
            on_turn=turn
        />
    }
}

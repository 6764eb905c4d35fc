use leptos::prelude::*;
use reversi_engine::Position;
use reversi_library::{Collection, Library, Page, StoredGame};
use reversi_messages::msg;
use reversi_save::GameId;

use super::game_link::GameLink;
use super::pager::Pager;
use super::warning::Warning;
use super::wording::{self, Caption};
use crate::app::{App, LibraryAction as Action, LibraryLoop};
use crate::browser;
use crate::components::focus::{find, focus};
use crate::components::{Button, When, collection_name};
use crate::language::t;

/// The games that can still be restored, folded away under the list.
#[component]
pub fn RecentlyDeleted() -> impl IntoView {
    let library = App::get().library();
    let page = library.select(Library::deleted_page);
    let collections = library.select(|it| it.deleted_collections().to_vec());
    let games = Signal::derive(move || page.read().total);
    let total = Signal::derive(move || games.get() + collections.read().len());
    let all = library.select(|it| {
        let collections = it.deleted_collections().iter().map(Collection::key);
        Vec::from_iter(collections.chain(it.deleted_rows().iter().map(|row| row.key)))
    });
    let deleted_collection = move |it: Collection, erasing| {
        let caption = Caption {
            title: collection_name(&it),
            details: vec![t!("games-count", count = it.count())],
        };
        view! { <DeletedRow key=it.key() end=None caption days=it.days_left(browser::now().time) erasing /> }
    };
    let erasing = RwSignal::new(None);

    view! {
        <When holds=move || total.get() != 0>
            <details class="card fold deleted">
                <summary tabindex="0">{move || t!("deleted-title", count = total.get())}</summary>
                <p class="hint">{t!("deleted-hint", days = StoredGame::DAYS_DELETED as usize)}</p>
                <div class="list-summary" hidden=move || total.get() == 1>
                    <Button class="link" label=msg!("restore-all") on_press=move || act(library, Action::Restore(all.get())) />
                    <Button class="link" label=msg!("erase-all") on_press=move || erasing.set(Some(all.get())) />
                </div>
                <ol class="game-list">
                    {move || collections.get().into_iter().map(|it| deleted_collection(it, erasing)).collect_view()}
                    <For each=move || page.get().rows key=|row| row.game.digest() let:row>
                        <DeletedRow
                            key=row.key
                            end=Some(row.game.game().position())
                            caption=wording::of_row(&row)
                            days=row.game.days_left(browser::now().time)
                            erasing
                        />
                    </For>
                </ol>
                <Pager
                    label=msg!("deleted-pages")
                    length=games
                    page_length=Page::LENGTH
                    page=Signal::derive(move || page.read().number)
                    on_turn=move |to| library.dispatch(Action::TurnDeletedTo(to))
                />
            </details>
        </When>
        {move || erasing.get().map(|keys| view! { <EraseWarning keys erasing /> })}
    }
}

#[component]
fn DeletedRow(
    key: GameId,
    end: Option<Position>,
    caption: Caption,
    days: Option<u64>,
    erasing: RwSignal<Option<Vec<GameId>>>,
) -> impl IntoView {
    let (library, days) = (App::get().library(), days.unwrap_or_default() as usize);
    let [restore, erase] = [
        t!("restore-game", game = caption.title.clone()),
        t!("erase-game", game = caption.title.clone()),
    ];

    view! {
        <li class="game-row">
            <GameLink end caption remark=t!("deleted-days-left", days) />
            <span class="game-actions">
                <Button label=msg!("restore") attr:aria-label=restore on_press=move || act(library, Action::Restore(vec![key])) />
                <Button label=msg!("erase") attr:aria-label=erase on_press=move || erasing.set(Some(vec![key])) />
            </span>
        </li>
    }
}

/// Erasing is the one thing here that cannot be undone.
#[component]
fn EraseWarning(keys: Vec<GameId>, erasing: RwSignal<Option<Vec<GameId>>>) -> impl IntoView {
    let library = App::get().library();
    let title = msg!("erase-title", count = library.peek(|it| it.games_under(&keys)));
    let erase = move || {
        erasing.set(None);
        act(library, Action::Erase(keys.clone()));
    };

    view! {
        <Warning title text=msg!("erase-text") on_close=move || erasing.set(None)>
            <Button class="button primary" label=msg!("erase") on_press=erase />
        </Warning>
    }
}

/// The row goes, and perhaps the whole card. Its heading has the new count.
fn act(library: LibraryLoop, action: Action) {
    library.dispatch(action);
    request_animation_frame(|| {
        focus(if find(".deleted").is_some() { ".deleted summary" } else { "#library-title" })
    });
}

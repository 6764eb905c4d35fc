//! The Games screen: the library, its collections, the import box, the backup and a player's page.

mod backup;
mod editor;
mod filters;
mod game_link;
mod import_box;
mod import_lists;
mod import_outcome;
mod last_link;
mod library_list;
mod library_row;
mod names;
mod pager;
mod player;
mod recently_deleted;
mod selection;
mod shelves;
mod warning;
mod wording;

use leptos::prelude::*;
use reversi_engine::Position;
use reversi_library::{Catalogue, Library};
use reversi_messages::msg;
use reversi_route::{ReviewLink, Route};

use crate::app::App;
use crate::components::focus::arrive;
use crate::components::{BackupAdvice, LibraryNotice, Notices, ScreenTitle, Unfold, When};
use crate::language::t;
use crate::reactive::memo;
use backup::Backup;
use import_box::ImportBox;
use import_lists::{FaultyGames, GamesToChoose};
use import_outcome::ImportOutcome;
use library_list::LibraryList;
use names::Names;
use player::PlayerPage;
use recently_deleted::RecentlyDeleted;

/// The list, or a player's page.
#[component]
pub fn GamesScreen() -> impl IntoView {
    let app = App::get();
    app.own_names();
    let player = memo(move || match &*app.route.read() {
        Route::Player(link) => Some(link.name()),
        _ => None,
    });
    Effect::watch(move || player.track(), |(), _, _| request_animation_frame(arrive), false);
    move || match player.get() {
        Some(name) => view! { <PlayerPage name /> }.into_any(),
        None => GamesPage().into_any(),
    }
}

#[component]
fn GamesPage() -> impl IntoView {
    last_link::restore();
    let library = App::get().library();
    // What was typed and not imported is not hidden away.
    let is_adding = RwSignal::new(library.peek(|it| !it.typed().is_empty() || it.is_importing()));
    let (is_backing_up, is_naming) = (RwSignal::new(false), RwSignal::new(false));
    let catalogue = library.select(Library::catalogue);
    let has_imports = move || catalogue.read().as_ref().is_some_and(Catalogue::has_imports);

    view! {
        <div class="games">
            <ScreenTitle name=msg!("nav-games") is_unseen=true />
            <Notices />
            <LibraryNotice warning=Library::warning />
            <div class="pills">
                <nav class="study-links" aria-label=t!("study-links")>
                    <a tabindex="0" href=ReviewLink::analysis_from(Position::START).href()>{t!("study-analysis")}</a>
                    <a tabindex="0" href=Route::Setup(Ok(Position::START)).href()>{t!("setup")}</a>
                </nav>
                <Unfold label=msg!("games-add") is_open=is_adding />
                <When holds=has_imports><Unfold label=msg!("names") is_open=is_naming /></When>
                <Unfold label=msg!("backup") is_open=is_backing_up />
            </div>
            <When holds=move || is_backing_up.get()><Backup /></When>
            <When holds=move || is_naming.get()><Names /></When>
            <When holds=move || is_adding.get()><ImportBox /></When>
            <ImportOutcome />
            <FaultyGames />
            <GamesToChoose />
            <LibraryList />
            <BackupAdvice />
            <RecentlyDeleted />
        </div>
    }
}

/// Moves the focus once the page has been drawn again.
fn focus_soon(selector: &'static str) {
    request_animation_frame(move || crate::components::focus::focus(selector));
}

//! The Games screen: the library, the import box and the backup.

mod backup;
mod editor;
mod file_button;
mod filters;
mod game_link;
mod import_box;
mod import_lists;
mod import_outcome;
mod last_link;
mod library_list;
mod library_row;
mod pager;
mod recently_deleted;
mod selection;
mod warning;
mod wording;

use leptos::prelude::*;
use reversi_engine::Position;
use reversi_library::Library;
use reversi_messages::msg;
use reversi_route::{ReviewLink, Route};

use crate::app::App;
use crate::components::{BackupAdvice, LibraryNotice, Notices, ScreenTitle, Unfold, When};
use crate::language::t;
use backup::Backup;
use import_box::ImportBox;
use import_lists::{FaultyGames, GamesToChoose};
use import_outcome::ImportOutcome;
use library_list::LibraryList;
use recently_deleted::RecentlyDeleted;

#[component]
pub fn GamesScreen() -> impl IntoView {
    last_link::restore();
    let library = App::get().library();
    // What was typed and not imported is not hidden away.
    let is_adding = RwSignal::new(library.peek(|it| !it.typed().is_empty() || it.is_importing()));
    let is_backing_up = RwSignal::new(false);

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
                <Unfold label=msg!("backup") is_open=is_backing_up />
            </div>
            <When holds=move || is_backing_up.get()><Backup /></When>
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

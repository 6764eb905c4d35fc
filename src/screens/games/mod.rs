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

use crate::components::{BackupAdvice, LibraryNotice, Notices, ScreenTitle};
use crate::language::t;
use backup::Backup;
use import_box::ImportBox;
use import_lists::{FaultyGames, GamesToChoose};
use library_list::LibraryList;
use recently_deleted::RecentlyDeleted;

#[component]
pub fn GamesScreen() -> impl IntoView {
    last_link::restore();

    view! {
        <div class="games">
            <ScreenTitle name=msg!("nav-games") is_unseen=true />
            <div class="games-import">
                <Notices />
                <LibraryNotice warning=Library::warning />
                <ImportBox />
                <nav class="study-links" aria-label=t!("study-links")>
                    <a tabindex="0" href=ReviewLink::analysis_from(Position::START).href()>{t!("study-analysis")}</a>
                    <a tabindex="0" href=Route::Setup(Ok(Position::START)).href()>{t!("setup")}</a>
                </nav>
                <BackupAdvice />
            </div>
            <div class="games-lists">
                <FaultyGames />
                <GamesToChoose />
                <LibraryList />
                <RecentlyDeleted />
            </div>
            <Backup />
        </div>
    }
}

/// Moves the focus once the page has been drawn again.
fn focus_soon(selector: &'static str) {
    request_animation_frame(move || crate::components::focus::focus(selector));
}

//! The Games screen: the library, the import box and the backup.

mod backup;
mod editor;
mod file_button;
mod filters;
mod game_link;
mod import_box;
mod import_lists;
mod import_outcome;
mod library_list;
mod library_row;
mod pager;
mod place;
mod recently_deleted;
mod selection;
mod warning;
mod wording;

use leptos::prelude::*;
use reversi_library::Library;
use reversi_messages::msg;

use crate::components::{BackupAdvice, LibraryNotice, Notices, ScreenTitle};
use crate::language::t;
use backup::Backup;
use import_box::ImportBox;
use import_lists::{FaultyGames, GamesToChoose};
use library_list::LibraryList;
use recently_deleted::RecentlyDeleted;

#[component]
pub fn GamesScreen() -> impl IntoView {
    place::restore();

    view! {
        <div class="games">
            <ScreenTitle name=msg!("nav-games") />
            <div class="games-import">
                <Notices />
                <LibraryNotice warning=Library::warning />
                <ImportBox />
                <nav class="study-links" aria-label=t!("study-links")>
                    <a tabindex="0" href="#game=&analysis=new">{t!("study-analysis")}</a>
                    <a tabindex="0" href="#setup">{t!("setup")}</a>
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

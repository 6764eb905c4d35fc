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
mod review_warning;
mod selection;
mod wording;

use leptos::prelude::*;
use reversi_library::{Library, Warning};
use reversi_messages::msg;

use crate::components::{BackupAdvice, Banner, Notices, ScreenTitle};
use crate::language::{say, t};
use crate::library::{Action, LibraryStore};
use backup::Backup;
use import_box::ImportBox;
use import_lists::{FaultyGames, GamesToChoose};
use library_list::LibraryList;

#[component]
pub fn GamesScreen() -> impl IntoView {
    let library = LibraryStore::get();
    let warning = library.select(Library::warning);
    let retry = move || library.dispatch(Action::Retry);
    let warning = move || {
        warning.get().map(|warning| match (warning, warning.message()) {
            (Warning::Damaged(_), text) => view! { <p class="banner">{say(text)}</p> }.into_any(),
            (_, text) => {
                view! { <Banner text button=msg!("button-retry") on_press=retry /> }.into_any()
            }
        })
    };
    place::restore();

    view! {
        <div class="games">
            <ScreenTitle name=msg!("nav-games") />
            <div class="games-import">
                <Notices />
                <div class="notices" aria-live="assertive">{warning}</div>
                <ImportBox />
                <nav class="study-links" aria-label=t!("study-links")>
                    <a href="#game=&analysis=new">{t!("study-analysis")}</a>
                    <a href="#setup">{t!("setup")}</a>
                </nav>
                <BackupAdvice />
            </div>
            <div class="games-lists">
                <FaultyGames />
                <GamesToChoose />
                <LibraryList />
            </div>
            <Backup />
        </div>
    }
}

/// Moves the focus once the page has been drawn again.
fn focus_soon(selector: &'static str) {
    request_animation_frame(move || crate::components::focus::focus(selector));
}

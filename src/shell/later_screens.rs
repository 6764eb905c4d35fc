//! Every screen but the live game. A release keeps their code in a module of its own, which is
//! fetched when one of them is first opened.

use leptos::prelude::*;
use leptos::task::spawn_local;
use reversi_messages::msg;
use wasm_split_helpers::SplitLoaderError;

use crate::browser::later::load_words_and_style;
use crate::components::Banner;
use crate::language::t;
use crate::screens::games::GamesScreen;
use crate::screens::practice::PracticeScreen;
use crate::screens::review::ReviewScreen;
use crate::screens::setup::SetupScreen;

/// Code that is reached only through these pointers ends up in that module.
#[derive(Clone, Copy)]
pub struct LaterScreens {
    pub games: fn() -> AnyView,
    pub practice: fn() -> AnyView,
    pub review: fn() -> AnyView,
    pub setup: fn() -> AnyView,
}

/// In a release, the attribute makes this an `async fn` that waits for the module.
#[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split(later_screens, fallible))]
fn later_screens() -> Result<LaterScreens, SplitLoaderError> {
    Ok(LaterScreens {
        games: || GamesScreen().into_any(),
        practice: || PracticeScreen().into_any(),
        review: || ReviewScreen().into_any(),
        setup: || SetupScreen().into_any(),
    })
}

/// Stands in for a screen until its words and style have been fetched, and its code into `later`, and says if that fails.
#[component]
pub fn Downloading(later: RwSignal<Option<LaterScreens>>) -> impl IntoView {
    let failed = RwSignal::new(false);
    let start = move || {
        failed.set(false);
        spawn_local(async move {
            let words = load_words_and_style();
            let screens = later_screens();
            #[cfg(not(debug_assertions))]
            let screens = screens.await;
            match (screens, words.await) {
                (Ok(screens), Ok(_)) => _ = later.try_set(Some(screens)),
                _ => _ = failed.try_set(true),
            }
        });
    };
    start();

    let failure = move || {
        view! { <Banner text=msg!("screen-failed") button=msg!("button-retry") on_press=start /> }
    };
    view! {
        <div class="downloading">
            <div role="alert">{move || failed.get().then(failure)}</div>
            <p hidden=failed>{t!("loading")}</p>
        </div>
    }
}

//! Every screen but the live game. A release keeps Learn's code in one module and that of the rest
//! in another, each fetched when it is first needed.

use leptos::prelude::*;
use leptos::task::spawn_local;
use reversi_messages::msg;
use wasm_split_helpers::SplitLoaderError;

use crate::app::App;
use crate::browser::later::load_files;
use crate::components::Banner;
use crate::language::t;
use crate::screens::games::GamesScreen;
use crate::screens::learn::LearnScreen;
use crate::screens::review::ReviewScreen;
use crate::screens::setup::SetupScreen;

/// Code that is reached only through these pointers ends up in that module.
#[derive(Clone, Copy)]
pub struct LaterScreens {
    pub games: fn() -> AnyView,
    pub review: fn() -> AnyView,
    pub setup: fn() -> AnyView,
}

/// In a release, the attribute makes this an `async fn` that waits for the module.
#[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split(later_screens, fallible))]
fn later_screens(app: App) -> Result<LaterScreens, SplitLoaderError> {
    // From here on it follows the address, and sends a link that goes wrong to the list.
    app.review();
    Ok(LaterScreens {
        games: || GamesScreen().into_any(),
        review: || ReviewScreen().into_any(),
        setup: || SetupScreen().into_any(),
    })
}

/// Likewise for Learn's module.
#[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split(learn, fallible))]
fn learn_screen() -> Result<fn() -> AnyView, SplitLoaderError> {
    Ok(|| LearnScreen().into_any())
}

/// The screens whose code and files are here.
#[derive(Clone, Copy, Default)]
pub struct Fetched {
    pub later: Option<LaterScreens>,
    pub learn: Option<fn() -> AnyView>,
}

impl Fetched {
    fn with(self, more: Self) -> Self {
        Self { later: self.later.or(more.later), learn: self.learn.or(more.learn) }
    }
}

async fn load_code(app: App, is_learn: bool) -> Result<Fetched, SplitLoaderError> {
    if is_learn {
        let screen = learn_screen();
        #[cfg(not(debug_assertions))]
        let screen = screen.await;
        Ok(Fetched { later: None, learn: Some(screen?) })
    } else {
        let screens = later_screens(app);
        #[cfg(not(debug_assertions))]
        let screens = screens.await;
        Ok(Fetched { later: Some(screens?), learn: None })
    }
}

/// Stands in for a screen until it has been `fetched`, and says if that fails.
#[component]
pub fn Downloading(is_learn: bool, fetched: RwSignal<Fetched>) -> impl IntoView {
    let (app, failed) = (App::get(), RwSignal::new(false));
    let start = move || {
        failed.set(false);
        spawn_local(async move {
            let files = load_files(is_learn);
            let code = load_code(app, is_learn).await;
            match (code, files.await) {
                (Ok(code), Ok(_)) => _ = fetched.try_update(|it| *it = it.with(code)),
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

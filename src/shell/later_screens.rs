//! What the live game does not need. A release keeps its code in three modules, each fetched when it
//! is first needed.

use leptos::prelude::*;
use leptos::task::spawn_local;
use reversi_messages::msg;
use wasm_split_helpers::SplitLoaderError;

use crate::app::App;
use crate::browser::later::{load_files, loaded};
use crate::components::Banner;
use crate::language::t;
use crate::screens::games::GamesScreen;
use crate::screens::help::HelpScreen;
use crate::screens::learn::LearnScreen;
use crate::screens::review::ReviewScreen;
use crate::screens::setup::SetupScreen;
use crate::screens::sheets;
use crate::view_state::Sheet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Module {
    /// Games, the review and the editor.
    Later,
    Learn,
    /// The sheets, whose words and style come with the page.
    Sheets,
    /// The same code, with words of its own.
    Help,
}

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

#[derive(Clone, Copy)]
pub struct Sheets {
    pub contents: fn(Sheet) -> AnyView,
    pub help: fn() -> AnyView,
}

/// And for that of the sheets.
#[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split(sheets, fallible))]
fn sheet_contents() -> Result<Sheets, SplitLoaderError> {
    Ok(Sheets { contents: sheets::contents, help: || HelpScreen().into_any() })
}

/// The screens whose code and files are here.
#[derive(Clone, Copy, Default)]
pub struct Fetched {
    pub later: Option<LaterScreens>,
    pub learn: Option<fn() -> AnyView>,
    pub sheets: Option<Sheets>,
    pub help: Option<fn() -> AnyView>,
}

impl Fetched {
    fn with(self, Self { later, learn, sheets, help }: Self) -> Self {
        Self {
            later: self.later.or(later),
            learn: self.learn.or(learn),
            sheets: self.sheets.or(sheets),
            help: self.help.or(help),
        }
    }
}

/// Returns nothing if any of it fails to arrive.
async fn fetch(app: App, module: Module) -> Option<Fetched> {
    let mut fetched = Fetched::default();
    let files = match module {
        Module::Later => Some(load_files("later")),
        Module::Learn => Some(load_files("learn")),
        Module::Help => Some(load_files("help")),
        Module::Sheets => None,
    };
    match module {
        Module::Later => fetched.later = loaded!(later_screens(app)),
        Module::Learn => fetched.learn = loaded!(learn_screen()),
        Module::Sheets | Module::Help => fetched.sheets = loaded!(sheet_contents()),
    }
    fetched.help = fetched.sheets.filter(|_| module == Module::Help).map(|it| it.help);
    if let Some(files) = files {
        files.await.ok()?;
    }
    Some(fetched)
}

/// Stands in for a screen until it has been `fetched`, and says if that fails.
#[component]
pub fn Downloading(module: Module, fetched: RwSignal<Fetched>) -> impl IntoView {
    let (app, failed) = (App::get(), RwSignal::new(false));
    let start = move || {
        failed.set(false);
        spawn_local(async move {
            match fetch(app, module).await {
                Some(more) => _ = fetched.try_update(|it| *it = it.with(more)),
                None => _ = failed.try_set(true),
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

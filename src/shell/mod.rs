//! What is around the screens: start-up, the masthead, the sheets, and which screen shows.

mod double_tap;
mod later_screens;
mod masthead;
mod outlet;
mod sheet;
mod table;

use leptos::prelude::*;
use leptos_meta::{Html, Meta, provide_meta_context};

use crate::app::App;
use crate::components::ConfirmDialog;
use crate::components::focus::find;
use crate::language::t;
use crate::reactive::memo;
use crate::view_state::ViewState;
use double_tap::DoubleTapGuard;
use masthead::Masthead;
use outlet::Outlet;
use sheet::SheetLayer;
use table::Screen;

/// Puts the app in the place of the still picture that `index.html` shows.
pub fn start() {
    for still in ["#picture", "meta[name=description]"].into_iter().filter_map(find) {
        still.remove();
    }
    mount_to_body(|| {
        App::start();
        provide_meta_context();
        let language = ViewState::provide().language;
        move || {
            language.track();
            view! { <Page language /> }
        }
    });
}

/// Everything, in one language.
#[component]
fn Page(language: RwSignal<String>) -> impl IntoView {
    let route = App::get().route;
    let screen = memo(move || Screen::of(&route.read()));
    let guard = DoubleTapGuard::new();

    view! {
        <Html attr:lang=language.get_untracked() />
        <Meta name="description" content=t!("site-description") />
        <div
            class="page"
            data-screen=move || screen.get().id
            on:pointerdown:capture=move |event| guard.on_pointer_down(&event)
            on:mousedown:capture=move |event| guard.on_press(&event)
            on:beforeinput=move |_| guard.on_typing()
            on:click:capture=move |event| guard.on_click(&event)
        >
            <Masthead screen />
            <main id="app"><Outlet screen /></main>
            <SheetLayer />
            <ConfirmDialog />
        </div>
    }
}

//! What is around the screens: start-up, the masthead, the language, and which screen shows.

mod double_tap;
mod language_switch;
mod later_screens;
mod masthead;
mod outlet;
mod table;

use leptos::prelude::*;

use crate::browser::catalogue;
use crate::components::ConfirmDialog;
use crate::store::Store;
use double_tap::DoubleTapGuard;
use language_switch::LanguageSwitch;
use masthead::Masthead;
use outlet::Outlet;
use table::Screen;

/// Puts the app in the place of the still picture that `index.html` shows.
pub fn start(store: Store) {
    if let Some(picture) = document().get_element_by_id("picture") {
        picture.remove();
    }
    mount_to_body(move || {
        store.provide();
        let language = RwSignal::new(catalogue::language());
        move || {
            language.track();
            view! { <Page language /> }
        }
    });
}

/// Everything, in one language.
#[component]
fn Page(language: RwSignal<String>) -> impl IntoView {
    let screen = Store::get().select(Screen::of);
    let guard = DoubleTapGuard::new();

    view! {
        <div
            class="page"
            data-screen=move || screen.get().id
            on:pointerdown:capture=move |event| guard.on_pointer_down(&event)
            on:mousedown:capture=move |event| guard.on_press(&event)
            on:beforeinput=move |_| guard.on_typing()
            on:click:capture=move |event| guard.on_click(&event)
        >
            <Masthead screen />
            <main>
                <div id="app"><Outlet screen /></div>
                <div class="language-switch"><LanguageSwitch language /></div>
                {move || screen.get().below.map(|view| view())}
            </main>
            <ConfirmDialog />
        </div>
    }
}

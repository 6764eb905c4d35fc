use leptos::prelude::*;
use leptos::task::spawn_local;
use reversi_messages::LANGUAGES;

use crate::browser::{catalogue, preferences};
use crate::components::aria;
use crate::components::focus::focus;
use crate::language::t;
use crate::view_state::ViewState;

/// Each language under its own name.
#[component]
pub fn Languages() -> impl IntoView {
    let (language, failed) = (ViewState::get().language, RwSignal::new(false));
    let choose = move |tag: &'static str| {
        spawn_local(async move {
            if catalogue::load(tag).await.is_ok() {
                preferences::LANGUAGE.set(tag);
                language.set(catalogue::language());
                // Everything is drawn again, and the sheet takes the focus in its first frame.
                request_animation_frame(|| {
                    request_animation_frame(|| focus(".languages [aria-pressed=true]"))
                });
            } else {
                failed.try_set(true);
            }
        });
    };
    let button = move |&(tag, name): &(&'static str, &'static str)| {
        let chosen = aria(*language.read_untracked() == tag);
        view! {
            <button tabindex="0" type="button" class="button" lang=tag aria-pressed=chosen on:click=move |_| choose(tag)>
                {name}
            </button>
        }
    };

    view! {
        <fieldset class="segments languages">
            <legend>{t!("language")}</legend>
            {LANGUAGES.iter().map(button).collect_view()}
        </fieldset>
        <p class="hint" role="status">{move || failed.get().then(|| t!("language-failed"))}</p>
    }
}

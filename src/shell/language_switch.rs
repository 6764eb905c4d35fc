use leptos::prelude::*;
use leptos::task::spawn_local;
use reversi_messages::LANGUAGES;

use crate::browser::{catalogue, preferences};
use crate::components::aria;
use crate::language::t;

/// Each language under its own name. `language` is set once the catalogue has arrived.
#[component]
pub fn LanguageSwitch(language: RwSignal<String>) -> impl IntoView {
    let failed = RwSignal::new(false);
    let choose = move |tag: &'static str| {
        spawn_local(async move {
            if catalogue::load(tag).await.is_ok() {
                preferences::LANGUAGE.set(tag);
                language.set(catalogue::language());
            } else {
                failed.try_set(true);
            }
        });
    };
    let button = move |&(tag, name): &(&'static str, &'static str)| {
        let chosen = aria(*language.read_untracked() == tag);
        view! {
            <button tabindex="0" type="button" class="link" lang=tag aria-pressed=chosen on:click=move |_| choose(tag)>
                {name}
            </button>
        }
    };

    view! {
        <div class="languages" role="group" aria-label=t!("language")>
            {LANGUAGES.iter().map(button).collect_view()}
        </div>
        <p class="hint" role="status">{move || failed.get().then(|| t!("language-failed"))}</p>
    }
}

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use reversi_learn::Entry;
use reversi_messages::msg;
use reversi_records::Label;
use reversi_route::PlayerLink;

use crate::app::App;
use crate::components::focus::keeping_focus;
use crate::components::{Button, PlayerSuggestions, players_called};
use crate::language::t;

/// The names that the player has in imported games.
#[component]
pub fn Names() -> impl IntoView {
    let (app, typed) = (App::get(), RwSignal::new(String::new()));
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(name) = Label::new(&typed.get_untracked()) {
            app.record(Entry::Name(name.as_str().to_owned()));
        }
        typed.set(String::new());
    };
    let item = move |name: String| {
        let (href, label, entry) = (
            PlayerLink::href(&name),
            t!("names-remove-one", name = name.clone()),
            Entry::NoName(name.clone()),
        );
        let remove = move || keeping_focus(".names input", || app.record(entry.clone()));
        view! {
            <li class="list-summary">
                <a tabindex="0" href=href><bdi>{name}</bdi></a>
                <Button class="link" label=msg!("names-remove") attr:aria-label=label on_press=remove />
            </li>
        }
    };

    view! {
        <section class="card names" aria-labelledby="names-title">
            <h2 id="names-title">{t!("names")}</h2>
            <p class="hint">{t!("names-hint")}</p>
            <ul aria-live="polite">{move || app.own_names().get().into_iter().map(item).collect_view()}</ul>
            <form on:submit=add>
                <input
                    class="field"
                    list="known-names"
                    autocomplete="off"
                    maxlength=Label::MAX_CHARS
                    aria-label=t!("names-field")
                    prop:value=typed
                    on:input=move |event| typed.set(event_target_value(&event))
                />
                <button tabindex="0" class="button">{t!("names-add")}</button>
                <PlayerSuggestions id="known-names" players=players_called(typed.into()) />
            </form>
        </section>
    }
}

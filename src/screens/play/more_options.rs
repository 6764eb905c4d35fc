use leptos::prelude::*;
use reversi_save::{Handicap, Mode, Settings};
use reversi_store::Action;

use crate::app::App;
use crate::browser::preferences::FACE_TO_FACE;
use crate::components::{When, color_id};
use crate::language::t;

/// The handicap and the way two people sit, folded away unless one of them is in use.
#[component]
pub fn MoreOptions(shown: Memo<Settings>, face_to_face: RwSignal<bool>) -> impl IntoView {
    let store = App::get().store();
    let is_friendly = move || shown.get().mode == Mode::TwoPlayers;
    let in_use = untrack(|| shown.get().handicap.is_some() || is_friendly() && face_to_face.get());

    let option = move |handicap: Option<Handicap>| {
        let label = match handicap {
            Some(Handicap { side, corners }) => t!("handicap-corners", side, corners),
            None => t!("handicap-none"),
        };
        let is_chosen = move || shown.get().handicap == handicap;
        view! { <option value=id(handicap) prop:selected=is_chosen>{label}</option> }
    };
    let choose = move |event| {
        let handicap = Handicap::all().find(|&it| id(Some(it)) == event_target_value(&event));
        store.dispatch(Action::Choose(Settings { handicap, ..shown.get_untracked() }));
    };
    let turn_about = move |event| {
        face_to_face.set(event_target_checked(&event));
        FACE_TO_FACE.set(&face_to_face.get());
    };

    view! {
        <details class="more-options" open=in_use>
            <summary tabindex="0">{t!("more-options")}</summary>
            <label for="handicap">{t!("handicap")}</label>
            <select class="field" id="handicap" on:change=choose>
                {[None].into_iter().chain(Handicap::all().map(Some)).map(option).collect_view()}
            </select>
            <When holds=is_friendly>
                <label class="switch">
                    <input type="checkbox" tabindex="0" role="switch" prop:checked=face_to_face on:change=turn_about />
                    {t!("face-to-face")}
                </label>
            </When>
        </details>
    }
}

/// `dark-2`, or `none`.
fn id(handicap: Option<Handicap>) -> String {
    handicap.map_or("none".to_owned(), |it| format!("{}-{}", color_id(it.side), it.corners))
}

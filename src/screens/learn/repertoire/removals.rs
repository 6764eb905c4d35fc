use leptos::prelude::*;
use reversi_learn::progress::{Removal, RepertoireEdit};
use reversi_messages::msg;

use crate::app::App;
use crate::components::focus::keeping_focus;
use crate::components::{Button, When};
use crate::language::t;

/// The latest are listed, and restoring one brings the next into view.
const LISTED: usize = 5;

/// What was removed, here or in another browser, and can be put back.
#[component]
pub(super) fn Removals() -> impl IntoView {
    let (app, side) = (App::get(), App::get().repertoire_side());
    let removals = app.progress().select(move |it| it.progress().removals(side.get()));
    let row = move |removal: Removal| {
        let (first, count) = (removal.first(), removal.plies.len());
        let text = t!(
            "repertoire-removal",
            count,
            number = 61 - first.before.empties().len(),
            square = first.square
        );
        let restore = move || {
            let edit = RepertoireEdit::Restore(side.get_untracked(), removal.plies.clone());
            keeping_focus(".repertoire-notice .button", || app.edit_repertoire(edit));
        };
        let label = t!("restore-game", game = text.clone());
        view! { <li class="list-summary"><span>{text}</span><Button class="link" label=msg!("restore") attr:aria-label=label on_press=restore /></li> }
    };

    view! {
        <When holds=move || !removals.read().is_empty()>
            <details class="card fold removals">
                <summary tabindex="0">{t!("repertoire-removals")}</summary>
                <ul>{move || removals.get().into_iter().take(LISTED).map(row).collect_view()}</ul>
            </details>
        </When>
    }
}

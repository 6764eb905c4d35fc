use leptos::prelude::*;
use reversi_learn::{Action, Learn, WonPosition};
use reversi_messages::msg;

use super::parts::{Heading, captioned, to_win};
use crate::app::App;
use crate::language::t;

/// A won position for each level. Choosing one starts the game.
#[component]
pub(super) fn WinsPage() -> impl IntoView {
    let learn = App::get().learn();
    let positions = learn.select(Learn::won_positions);
    let tile = move |(won, is_won): (WonPosition, bool)| {
        let (position, name) = (won.game.position(), msg!("wins-against", level = won.level));
        let detail = to_win(position, is_won.then(|| msg!("wins-won")));
        view! {
            <li data-done=is_won>
                <button tabindex="0" type="button" on:click=move |_| learn.dispatch(Action::PlayWon(won.clone()))>
                    {captioned(Some(position), name, Some(detail))}
                </button>
            </li>
        }
    };

    view! {
        <div class="learn wide won">
            <Heading name=msg!("learn-wins") />
            <p>{t!("wins-about")}</p>
            <ul class="card tiles wins">
                // Keyed, so that the focus stays put when the library has been read.
                <For each=move || positions.get() key=|(won, is_won)| (won.level, *is_won) children=tile />
            </ul>
        </div>
    }
}

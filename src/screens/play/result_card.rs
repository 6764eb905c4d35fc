use leptos::prelude::*;
use reversi_engine::{Level, Outcome};
use reversi_messages::msg;
use reversi_route::ReviewLink;
use reversi_save::Settings;
use reversi_store::Action;

use crate::app::App;
use crate::components::focus::focus_board;
use crate::components::{Button, StatusLine};
use crate::language::t;

/// How the game ended, and the ways on. It takes the place of the status line and the controls.
#[component]
pub fn ResultCard() -> impl IntoView {
    let store = App::get().store();
    let is_won = store.select(|state| {
        let round = state.round();
        matches!(round.position().outcome(), Some(Outcome::Win(side)) if round.settings().is_person(side))
    });
    let is_played_on = store.select(|state| state.round().is_played_on());
    let review = store.select(|state| ReviewLink::from(state.round()).href());
    let settings = store.select(|state| state.round().settings());
    let suggested = store.select(|state| state.saved().suggested_level());

    let start = move |action| {
        store.dispatch(action);
        request_animation_frame(focus_board);
    };
    let again = move || {
        let label = if is_played_on.get() { msg!("try-again") } else { msg!("rematch") };
        view! { <Button class="button primary" label on_press=move || start(Action::Rematch) /> }
    };
    let suggestion = move |level: Level| {
        let is_up = level > settings.get().level;
        let label = if is_up { msg!("suggest-up", level) } else { msg!("suggest-down", level) };
        let choose = move || start(Action::Choose(Settings { level, ..settings.get() }));
        view! { <Button class="link" label on_press=choose /> }
    };

    view! {
        <section class="result-card" aria-label=t!("result") data-won=is_won>
            <StatusLine />
            <div class="buttons">
                {again}
                <a tabindex="0" class="button" href=review>{t!("review-game")}</a>
            </div>
            {move || suggested.get().map(suggestion)}
        </section>
    }
}

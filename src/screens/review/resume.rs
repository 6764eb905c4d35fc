use leptos::prelude::*;
use reversi_route::Route;
use reversi_save::Mode;

use super::select;
use crate::app::App;
use crate::components::When;
use crate::language::t;

/// The way back to a game that was stopped for this review.
#[component]
pub(super) fn Resume() -> impl IntoView {
    let (store, game) =
        (App::get().store(), select(|it| (!it.is_board()).then(|| it.record().game.clone())));
    let is_live = store.select(move |state| {
        game.read().as_ref().is_some_and(|it| state.round().is_stopped_for(it))
    });
    let text = store.select(|state| match state.round().settings().mode {
        Mode::Computer | Mode::Practice => t!("resume-text"),
        Mode::TwoPlayers => t!("resume-text-friends"),
    });

    view! {
        <When holds=move || is_live.get()>
            <div class="calm">
                <div class="banner">
                    <p>{text}</p>
                    <a tabindex="0" class="button" href=Route::Play.href()>{t!("resume-game")}</a>
                </div>
            </div>
        </When>
    }
}

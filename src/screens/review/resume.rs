use leptos::prelude::*;
use reversi_review::Review;
use reversi_route::Route;
use reversi_save::Mode;

use super::select;
use crate::app::App;
use crate::components::When;
use crate::language::t;

/// The way back to a game that was stopped for this review.
#[component]
pub(super) fn Resume() -> impl IntoView {
    let is_live = select(Review::is_live);
    let text = App::get().store().select(|state| match state.round().settings().mode {
        Mode::Computer => t!("resume-text"),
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

use leptos::prelude::*;
use reversi_route::Place;
use reversi_store::State;

use crate::app::App;
use crate::browser::preferences::HAS_BEGUN;
use crate::components::StatusLine;
use crate::language::t;

/// The status line. Its spare row offers the first lesson, until the player has played or done a task.
#[component]
pub fn WelcomingStatus() -> impl IntoView {
    let has_played = App::get().store().select(State::has_played);
    let has_begun = move || has_played.get() || HAS_BEGUN.get().is_some();

    view! {
        <div class="welcoming">
            <a tabindex="0" href=Place::Lesson("trapping".into()).href() hidden=has_begun>{t!("welcome")}</a>
            <StatusLine />
        </div>
    }
}

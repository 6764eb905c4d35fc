use leptos::prelude::*;
use reversi_messages::msg;
use reversi_route::Route;

use super::overlays::{Overlays, Switch, TurnButtons};
use super::select;
use super::think_longer::ThinkLonger;
use crate::language::t;

/// What a club player wants and a beginner does not.
#[component]
pub(super) fn StudyTools(overlays: Overlays) -> impl IntoView {
    let setup = select(|review| Route::Setup(Ok(review.shown().position())).href());

    view! {
        <section class="card study-tools" aria-label=t!("study-tools")>
            <ThinkLonger />
            <div class="options">
                <Switch label=msg!("overlay-values") is_on=overlays.values />
                <Switch label=msg!("overlay-safe") is_on=overlays.safe_discs />
                <Switch label=msg!("overlay-numbers") is_on=overlays.move_numbers />
            </div>
            <TurnButtons overlays />
            <a tabindex="0" class="to-setup" href=setup>{t!("setup-from-here")}</a>
        </section>
    }
}

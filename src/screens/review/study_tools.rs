use leptos::prelude::*;
use reversi_messages::msg;
use reversi_route::Route;

use super::explorer::Explorer;
use super::overlays::{Overlays, Switch, TurnButtons};
use super::select;
use super::think_longer::ThinkLonger;
use crate::components::When;
use crate::language::t;

/// What a club player wants and a beginner does not, folded away until it is asked for.
#[component]
pub(super) fn StudyTools(overlays: Overlays, is_open: RwSignal<bool>) -> impl IntoView {
    let follow =
        move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));

    let setup = select(|review| Route::Setup(Ok(review.shown().position())).href());

    view! {
        <details class="card fold study-tools" open=is_open on:toggle=follow>
            <summary tabindex="0">{t!("study-tools")}</summary>
            <ThinkLonger />
            <div class="options">
                <Switch label=msg!("overlay-safe") is_on=overlays.safe_discs />
                <Switch label=msg!("overlay-numbers") is_on=overlays.move_numbers />
            </div>
            <TurnButtons overlays />
            <a tabindex="0" class="to-setup" href=setup>{t!("setup-from-here")}</a>
            <When holds=move || is_open.get()><Explorer /></When>
        </details>
    }
}

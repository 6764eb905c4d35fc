use leptos::prelude::*;
use reversi_engine::{Scoring, Square};
use reversi_messages::msg;
use reversi_review::{Command, Review};

use super::{act, select};
use crate::app::App;
use crate::components::{Button, aria};
use crate::language::{say_if_any, t};

/// Starts and stops the search without limit, and says how far it has come.
#[component]
pub(super) fn ThinkLonger() -> impl IntoView {
    let review = App::get().review();
    let is_thinking = select(Review::is_thinking);
    let can_think = select(|review| review.allows(Command::ThinkLonger));
    let reach = select(Review::thought_summary);
    let scoring = select(Review::scoring);

    // One button for both, so that it keeps the focus.
    let label = move || if is_thinking.get() { t!("think-stop") } else { t!("think-longer") };
    let press = move |_| {
        if is_thinking.get_untracked() {
            act(review, Command::StopThinking);
        } else if can_think.get_untracked() {
            act(review, Command::ThinkLonger);
        }
    };
    let choose = move |event| {
        let rule = if event_target_checked(&event) { Scoring::Tournament } else { Scoring::Discs };
        act(review, Command::ScoreBy(rule));
    };

    let line = select(|review| review.best_line().map(|it| it.moves().to_vec()));
    let best_line = move || {
        let moves = Square::spaced(&line.get()?);
        let show = move || act(review, Command::ShowBestLine);
        Some(view! { <Button class="link" label=msg!("thought-line", moves) on_press=show /> })
    };

    view! {
        <div class="think" role="group" aria-label=t!("think-longer")>
            <button
                tabindex="0"
                type="button"
                class="button"
                data-second-tap="allow"
                aria-disabled=move || aria(!can_think.get())
                on:click=press
            >
                {label}
            </button>
            <p class="hint">{move || say_if_any(reach.get())}</p>
            {best_line}
            <label class="option">
                <input
                    type="checkbox"
                    tabindex="0"
                    prop:checked=move || scoring.get() == Scoring::Tournament
                    on:change=choose
                />
                {t!("think-tournament")}
            </label>
        </div>
    }
}

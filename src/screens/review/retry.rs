use leptos::prelude::*;
use reversi_engine::Color;
use reversi_messages::msg;
use reversi_review::{Command, Review};
use reversi_route::{Cards, Place};

use super::{act, select_of_game};
use crate::app::App;
use crate::components::focus::focus;
use crate::components::{Button, Segment, Segments, color_id};
use crate::language::say;

/// Which side the reader played, and the button that sets up that side's mistakes. It asks for the
/// side first, if nobody has said.
#[component]
pub(super) fn Retry() -> impl IntoView {
    let (app, review) = (App::get(), App::get().review());
    let chosen = select_of_game(|review| review.has_side().then(|| review.you()));
    let count = select_of_game(Review::mistake_count);
    let has_asked = RwSignal::new(false);
    let is_asking = move || has_asked.get() && chosen.get().is_none();

    let side = |side| Segment(Some(Some(side)), color_id(side), side.into());
    let both = Segment(Some(None), "both", msg!("my-side-both"));
    let retry = move || {
        if chosen.get_untracked().is_none() {
            has_asked.set(true);
            return focus("[data-name=side] input");
        }
        app.go(Place::Cards(Cards::Reviewed).into());
    };
    let question = move || is_asking().then(|| say(msg!("my-side-question")));

    view! {
        <p class="question" role="status">{question}</p>
        <Segments
            name="side"
            legend=msg!("my-side")
            segments=[side(Color::Dark), side(Color::Light), both]
            chosen=move || chosen.get()
            on_choose=move |side| act(review, Command::TakeSide(side.flatten()))
        />
        <p class="hint" id="review-summary">{move || say(count.get())}</p>
        <Button
            label=msg!("retry-mistakes")
            enabled=select_of_game(|review| !review.own_mistakes().is_empty())
            on_press=retry
            attr:aria-describedby="review-summary"
        />
    }
}

use leptos::prelude::*;
use reversi_analysis::Moment;
use reversi_engine::Color;
use reversi_messages::msg;
use reversi_review::{Command, Review};

use super::{act, select, select_of_game};
use crate::app::App;
use crate::components::{Segment, Segments, When, color_id};
use crate::language::{say, say_if_any, t};

/// The few moves that are worth playing again, and whose those are.
#[component]
pub(super) fn Moments() -> impl IntoView {
    let review = App::get().review();
    let moments =
        select_of_game(|it| it.summary().map(|it| it.moments.clone()).unwrap_or_default());
    let current = select(|review| {
        let moves = review.current_moves();
        review.record().game.moves().starts_with(moves).then_some(moves.len())
    });
    let has_use = select_of_game(|it| !it.is_board() && !it.report().moves.is_empty());
    let is_faultless = select_of_game(|it| it.summary().is_some_and(|it| it.moments.is_empty()));
    let untold = select(Review::untold);
    let chosen = select_of_game(Review::side);

    let item = move |moment: Moment| {
        let (number, side, turned) = (moment.number, moment.side(), moment.is_turning_point);
        let (square, label) = (moment.explanation.valued.ply.square, moment.explanation.label());
        let label = Memo::new(move |_| (!untold.read().contains(&number)).then(|| label.clone()));
        let spoken = move || say(msg!("moment", number, side, square, turned).then(label.get()));
        view! {
            <li data-color=color_id(side)>
                <button
                    tabindex="0"
                    type="button"
                    aria-label=spoken
                    aria-current=move || (current.get() == Some(number)).then_some("true")
                    on:click=move |_| act(review, Command::Ask(number))
                >
                    <span class="chip" />
                    <b>{format!("{number}. {square}")}</b>
                    <span class="gist">{move || say_if_any(label.get())}{turned.then(|| view! { <small>{t!("moment-turned")}</small> })}</span>
                </button>
            </li>
        }
    };
    let side = |side: Color| Segment(Some(side), color_id(side), side.into());

    view! {
        <When holds=move || has_use.get()>
            <section class="card moments" aria-labelledby="moments-title">
                <h2 id="moments-title">{t!("moments")}</h2>
                <When holds=move || is_faultless.get()><p class="hint">{t!("moments-none")}</p></When>
                <ol>{move || moments.get().into_iter().map(item).collect_view()}</ol>
                <Segments
                    name="side"
                    legend=msg!("my-side")
                    segments=[side(Color::Dark), side(Color::Light), Segment(None, "both", msg!("my-side-both"))]
                    chosen=move || chosen.get()
                    on_choose=move |side| act(review, Command::TakeSide(side))
                />
            </section>
        </When>
    }
}

use leptos::prelude::*;
use reversi_review::{Action, Command, Moment, Review};

use super::retry::Retry;
use super::{pick, select, select_of_game};
use crate::app::App;
use crate::components::{When, color_id};
use crate::language::{say, t};

/// How the game went, the few moves that decided it, and the way to play the mistakes again.
#[component]
pub(super) fn KeyMoments() -> impl IntoView {
    let review = App::get().review();
    let moments = select_of_game(Review::moments);
    let current = select(|review| {
        let moves = review.current_moves();
        review.record().game.moves().starts_with(moves).then_some(moves.len())
    });
    let overview = select_of_game(|it| it.overview().map(|it| it.message()));
    let is_at_lesson = select(|it| it.lesson().is_some());
    // An analysis board has no players, and so no lesson until it has a mistake.
    let has_use = select_of_game(|review| match review.analysis() {
        Some(_) => review.report().mistakes().next().is_some(),
        None => !review.report().moves.is_empty(),
    });

    let item = move |Moment { number, ply, loss, label, .. }| {
        let (side, square) = (ply.color(), ply.square);
        let spoken = t!("moment", number, side, square, loss, label = label.clone());
        let show = Action::Do(Command::ShowMove(number));
        view! {
            <li data-color=color_id(side)>
                <button
                    tabindex="0"
                    type="button"
                    aria-label=spoken
                    aria-current=move || (current.get() == Some(number)).then_some("true")
                    on:click=move |event| pick(review, show.clone(), &event)
                >
                    <span class="chip" />
                    <b>{format!("{number}. {square}")}</b>
                    <span class="gist">{say(label)}</span>
                    <span class="loss">{format!("−{loss}")}</span>
                </button>
            </li>
        }
    };

    view! {
        <When holds=move || has_use.get()>
            <section class="card moments" aria-labelledby="moments-title">
                <h2 id="moments-title">{t!("moments")}</h2>
                <p class="overview-text">{move || overview.get().filter(|_| !is_at_lesson.get()).map(say)}</p>
                <ol>{move || moments.get().into_iter().map(item).collect_view()}</ol>
                <Retry />
            </section>
        </When>
    }
}

use leptos::prelude::*;
use reversi_store::{Action, KeyMoment, PracticeAction, Review, Selection};

use super::{go_to, select};
use crate::browser;
use crate::components::square::color_name;
use crate::store::Store;

/// The few moves that decided the game, and the way to play the reader's mistakes again.
#[component]
pub(super) fn KeyMoments() -> impl IntoView {
    let store = Store::get();
    let moments = select(Review::key_moments);
    let summary = select(Review::summary);
    let place = select(Review::place);
    let can_retry = select(|review| !review.own_mistakes().is_empty());

    let item = move |KeyMoment { number, ply, loss, gist }| {
        view! {
            <li data-color=color_name(ply.color())>
                <button
                    type="button"
                    aria-label=format!("Move {number}, {} {}, lost {loss}. {gist}", ply.color(), ply.square)
                    aria-current=move || (place.get() == number).then_some("true")
                    on:click=move |event| go_to(store, number, &event)
                >
                    <span class="chip" />
                    <b>{format!("{number}. {}", ply.square)}</b>
                    <span class="gist">{gist}</span>
                    <span class="loss">{format!("−{loss}")}</span>
                </button>
            </li>
        }
    };
    let retry = move |_| {
        let start = PracticeAction::Start(Selection::Reviewed, browser::minute());
        store.dispatch(Action::Practice(start));
    };

    view! {
        <section class="card moments" aria-labelledby="moments-title">
            <h2 id="moments-title">"Key moments"</h2>
            <ol>{move || moments.get().into_iter().map(item).collect_view()}</ol>
            <p class="hint" id="review-summary">{move || summary.get()}</p>
            <button
                type="button"
                class="button primary"
                aria-describedby="review-summary"
                aria-disabled=move || if can_retry.get() { "false" } else { "true" }
                on:click=retry
            >
                "Retry my mistakes"
            </button>
        </section>
    }
}

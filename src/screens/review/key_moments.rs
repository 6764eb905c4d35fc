use leptos::prelude::*;
use reversi_engine::Color;
use reversi_messages::msg;
use reversi_store::{Moment, Review, ReviewAction};

use super::{act, go_to, select};
use crate::components::{Button, Segment, Segments, color_id};
use crate::language::{say, t};
use crate::store::Store;

/// The few moves that decided the game, and the way to play the reader's mistakes again.
#[component]
pub(super) fn KeyMoments() -> impl IntoView {
    let store = Store::get();
    let moments = select(Review::moments);
    let place = select(Review::place);
    let you = select(Review::you);

    let item = move |Moment { number, ply, loss, label, .. }| {
        let (side, square) = (ply.color(), ply.square);
        let spoken = t!("moment", number, side, square, loss, label = label.clone());
        view! {
            <li data-color=color_id(side)>
                <button
                    type="button"
                    aria-label=spoken
                    aria-current=move || (place.get() == number).then_some("true")
                    on:click=move |event| go_to(store, number, &event)
                >
                    <span class="chip" />
                    <b>{format!("{number}. {square}")}</b>
                    <span class="gist">{say(label)}</span>
                    <span class="loss">{format!("−{loss}")}</span>
                </button>
            </li>
        }
    };
    let side = |side| Segment(Some(side), color_id(side), side.into());
    let sides =
        [side(Color::Dark), side(Color::Light), Segment(None, "both", msg!("my-side-both"))];
    let retry = move || store.go("#practice=review".to_owned());

    view! {
        <section class="card moments" aria-labelledby="moments-title">
            <h2 id="moments-title">{t!("moments")}</h2>
            <ol>{move || moments.get().into_iter().map(item).collect_view()}</ol>
            <Segments
                name="side"
                legend=msg!("my-side")
                segments=sides
                chosen=move || you.get()
                on_choose=move |side| act(store, ReviewAction::TakeSide(side))
            />
            <p class="hint" id="review-summary">{select(|review| say(review.findings()))}</p>
            <Button
                class="button primary"
                label=msg!("retry-mistakes")
                enabled=select(|review| !review.own_mistakes().is_empty())
                on_press=retry
                attr:aria-describedby="review-summary"
            />
        </section>
    }
}

use leptos::prelude::*;
use reversi_engine::Color;

use crate::app::App;
use crate::components::color_id;
use crate::language::{say, t};

/// Each side's mean loss a move.
#[component]
pub(super) fn Totals() -> impl IntoView {
    let review = App::get().review();
    let mean = move |color: Color| {
        let tenths = review.select(move |state| state.report().mean_loss(color));
        let text =
            move || tenths.get().map_or("–".to_owned(), |it| format!("{}.{}", it / 10, it % 10));
        view! {
            <span data-color=color_id(color)>
                <span class="chip" />
                <span class="visually-hidden">" "{say(color)}" "</span>
                <b>{text}</b>
            </span>
        }
    };

    view! { <p class="totals">{t!("graph-mean-loss")}{mean(Color::Dark)}{mean(Color::Light)}</p> }
}

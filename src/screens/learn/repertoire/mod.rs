use leptos::prelude::*;
use reversi_engine::Color;
use reversi_learn::NamedOpening;
use reversi_messages::msg;
use reversi_route::Place;

use super::parts::{Heading, row};
use crate::components::{Segments, color_segment};
use crate::language::t;

/// The named openings, to play from either side.
#[component]
pub(super) fn OpeningsPage() -> impl IntoView {
    let side = RwSignal::new(Color::Dark);
    let opening = move |it: NamedOpening| {
        let moves = it.moves();
        row(&Place::Opening(it.id, side.get()), Some(it.line.position()), it.name, Some(moves))
    };

    view! {
        <div class="learn wide">
            <Heading name=msg!("learn-openings") />
            <p>{t!("drill-about")}</p>
            <Segments
                name="side"
                legend=msg!("choose-color")
                segments=[Color::Dark, Color::Light].map(color_segment)
                chosen=move || side.get()
                on_choose=move |chosen| side.set(chosen)
            />
            <ul class="card rows">{move || NamedOpening::all().map(opening).collect_view()}</ul>
        </div>
    }
}

use leptos::prelude::*;
use reversi_engine::{Color, Position, Square, SquareSet};

/// A small picture of a board, beside words that say all that matters of it.
#[component]
pub fn Diagram(
    #[prop(into)] position: Signal<Position>,
    /// The move to ring.
    #[prop(into, optional)]
    last: Signal<Option<Square>>,
) -> impl IntoView {
    let discs = move |color| move || dots(position.get().discs(color));

    view! {
        <svg class="diagram" viewBox="0 0 8 8" aria-hidden="true">
            <path class="lines" d=String::from_iter((1..8).map(|at| format!("M{at} 0v8M0 {at}h8"))) />
            <path class="last" d=move || dots(last.get().into_iter().collect()) />
            <path class="dark" d=discs(Color::Dark) />
            <path class="light" d=discs(Color::Light) />
        </svg>
    }
}

/// A dot is a line of no length, with round ends.
fn dots(squares: SquareSet) -> String {
    squares.into_iter().map(|it| format!("M{}.5 {}.5h0", it.column(), it.row())).collect()
}

//! The board, which every screen shares.

mod keys;
mod scene;
mod square;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use reversi_board::Mark;
use reversi_engine::{Color, Ply, Position, Square, SquareSet, Symmetry};

use super::color_id;
use super::focus::focus;
use crate::language::t;
use crate::reactive::signals;
use scene::Scene;

/// Draws a position and reports the square picked, playable or not. It knows no rules.
#[component]
pub fn Board(
    #[prop(into)] position: Signal<Position>,
    /// The squares that get a dot, and that Tab steps through.
    #[prop(into)]
    playable: Signal<SquareSet>,
    /// The move that led here. Its disc gets a ring.
    #[prop(into)]
    last_move: Signal<Option<Ply>>,
    marks: Signal<Vec<Mark>>,
    /// The colour that the frame takes, to show two people whose turn it is.
    turn: Signal<Option<Color>>,
    /// Whether every square can be picked, so that none is called unavailable.
    #[prop(optional)]
    is_editable: bool,
    /// Where each square is drawn.
    #[prop(default = Symmetry::Identity)]
    turned: Symmetry,
    #[prop(into)] on_pick: Callback<(Square,)>,
    /// Hears the keys that do not move the focus, and the square that they are pressed on.
    #[prop(into)]
    on_key: Callback<(KeyboardEvent, Square)>,
    /// What lies over the frame.
    children: Children,
) -> impl IntoView {
    let cursor = RwSignal::new(Square::all().next().expect("the board has squares"));
    let scene = move || Scene {
        position: position.get(),
        playable: playable.get(),
        last_move: last_move.get(),
        marks: marks.get(),
        cursor: cursor.get(),
    };
    let looks = signals(move || {
        let scene = scene();
        Square::all().map(|square| scene.look(square)).collect()
    });
    // Discs turn over only when the last move is played on the position shown. A jump is instant.
    let shown = Memo::new(move |before: Option<&(Position, bool)>| match before {
        Some(&unchanged @ (before, _)) if before == position.get() => unchanged,
        _ => (position.get(), before.map(|it| it.0) == last_move.get().map(|ply| ply.before)),
    });

    let on_keydown = move |event: KeyboardEvent| {
        let stops = playable.get().into_iter().map(|square| turned.apply(square)).collect();
        if let Some(to) = keys::destination(&event, turned.apply(cursor.get()), stops) {
            event.prevent_default();
            focus(&format!("[data-square={}]", turned.inverse().apply(to)));
        } else {
            on_key.run((event, cursor.get()));
        }
    };
    let labels = StoredValue::new(square::Labels::new());
    let cell = |place: Square| {
        let square = turned.inverse().apply(place);
        let look = looks[square.index()];
        view! { <square::Square square look labels cursor is_editable on_pick /> }
    };
    let row = |row: u8| {
        let cells = (0..8).filter_map(|column| Square::new(column, row)).map(cell);
        view! { <div class="row" role="row">{cells.collect_view()}</div> }
    };

    view! {
        <div class="board" data-animated=move || shown.get().1 data-turn=move || turn.get().map(color_id)>
            <div class="squares" role="grid" aria-label=t!("board") on:keydown=on_keydown>
                {(0..8).map(row).collect_view()}
            </div>
            {children()}
        </div>
    }
}

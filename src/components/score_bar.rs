use leptos::prelude::*;
use reversi_engine::{Color, Position};

use super::color_id;
use crate::language::{say, t};

/// Both counts, and whose turn it is.
#[component]
pub fn ScoreBar(
    #[prop(into)] position: Signal<Position>,
    /// Dark's name and Light's, which lead their colours.
    #[prop(into, optional)]
    players: Signal<[String; 2]>,
) -> impl IntoView {
    view! {
        <div class="score-bar" role="group" aria-label=t!("score")>
            <Side color=Color::Dark position players />
            <Side color=Color::Light position players />
        </div>
    }
}

/// One half of it.
#[component]
pub fn Side(
    color: Color,
    #[prop(into)] position: Signal<Position>,
    #[prop(into)] players: Signal<[String; 2]>,
) -> impl IntoView {
    let count = move || position.get().count(color);
    let to_move = move || !position.get().is_over() && position.get().turn() == color;
    let player = move || Some(players.read()[color as usize].clone()).filter(|it| !it.is_empty());

    view! {
        <p class="side" data-color=color_id(color) data-turn=to_move>
            <span class="player">
                <b><bdi>{move || player().unwrap_or_else(|| say(color))}</bdi></b>
                " "
                <small>{move || player().map(|_| say(color))}</small>
            </span>
            " "
            <span class="count">{count}</span>
            " "
            <span class="visually-hidden">
                {move || t!("score-unit", count = count(), to_move = to_move())}
            </span>
        </p>
    }
}

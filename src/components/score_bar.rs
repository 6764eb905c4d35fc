use leptos::prelude::*;
use reversi_engine::{Color, Position};

use super::square::color_name;

/// Both counts, and whose turn it is.
#[component]
pub fn ScoreBar(
    #[prop(into)] position: Signal<Position>,
    /// Dark's name and Light's, to go under their colours.
    #[prop(into, optional)]
    players: Signal<[String; 2]>,
) -> impl IntoView {
    let side = move |color: Color| {
        let to_move = move || !position.get().is_over() && position.get().turn() == color;
        let player = move || players.read()[usize::from(color == Color::Light)].clone();
        let spoken = move || {
            let unit = if position.get().count(color) == 1 { "disc" } else { "discs" };
            format!(" {unit}{}", if to_move() { ", to move" } else { "" })
        };
        view! {
            <p class="side" data-color=color_name(color) data-turn=to_move>
                <span class="chip" />
                <span class="player"><b>{color.to_string()}</b>" "<small>{player}</small></span>
                " "
                <span class="count">{move || position.get().count(color)}</span>
                <span class="visually-hidden">{spoken}</span>
            </p>
        }
    };

    view! {
        <div class="score-bar" role="group" aria-label="Score">
            {side(Color::Dark)}
            {side(Color::Light)}
        </div>
    }
}

//! The live game.

mod choices;
mod far_side;
mod friends;
mod help;
mod more_options;
mod moves_card;
mod privacy;
mod result_card;
mod results_table;
mod welcome;

use leptos::prelude::*;
use leptos_meta::Title;
use reversi_engine::Color;
use reversi_messages::msg;
use reversi_save::Mode;
use reversi_store::{Action, State};

use crate::app::App;
use crate::browser::preferences::FACE_TO_FACE;
use crate::components::{
    Announcer, AnsweringBoard, BoardInput, Controls, MoveBox, Notices, ScoreBar, When,
};
use crate::language::{say, say_if_any};
use choices::ChoicesCard;
use far_side::FarSide;
pub use help::Help;
use moves_card::MovesCard;
use result_card::ResultCard;
use results_table::ResultsTable;
use welcome::WelcomingStatus;

/// `index.html` holds a still picture of this, which must keep the same layout.
#[component]
pub fn PlayScreen() -> impl IntoView {
    let store = App::get().store();
    let position = store.select(|state| state.round().position());
    let input = BoardInput::new(
        position,
        store.select(State::playable),
        store.select(|state| state.round().game().plies().last()),
        msg!("answer-wait"),
        move |square| store.dispatch(Action::Play(square)),
    );
    let players = store.select(|state| [Color::Dark, Color::Light].map(|it| state.player(it)));
    let players = Memo::new(move |_| players.get().map(say_if_any));
    let title = store.select(|state| match state.round().game().moves() {
        [] => msg!("site-title"),
        _ => msg!("page-title", page = state.headline()),
    });
    let is_over = store.select(|state| state.round().position().is_over());
    let is_waiting = store.select(move |state| {
        !state.round().awaits_person() && !is_over.get() && state.fault().is_none()
    });
    let is_friendly = store.select(|state| state.round().settings().mode == Mode::TwoPlayers);
    let turn =
        Memo::new(move |_| (is_friendly.get() && !is_over.get()).then(|| position.get().turn()));
    let face_to_face = RwSignal::new(FACE_TO_FACE.get().unwrap_or(false));
    let has_moves = store.select(|state| state.round().is_worth_keeping());
    let engine =
        (store.select(State::fault), Callback::new(move |()| store.dispatch(Action::Retry)));
    let news = store.select(State::news);
    let is_facing = move || is_friendly.get() && face_to_face.get();

    view! {
        <Title text=move || say(title.get()) />
        <div class="stage" data-facing=is_facing>
            <When holds=is_facing><FarSide position players /></When>
            <ScoreBar position players />
            <AnsweringBoard input turn is_waiting />
            <div class="panel">
                <When holds=move || is_over.get() otherwise=WelcomingStatus><ResultCard /></When>
                <Controls />
                <Notices engine />
                <MoveBox input />
                <When holds=move || has_moves.get()><MovesCard /></When>
                <ChoicesCard face_to_face />
                <ResultsTable />
            </div>
        </div>
        <Announcer message=Signal::derive(move || say_if_any(news.get())) />
    }
}

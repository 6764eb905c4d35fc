//! The live game.

mod coach;
mod count;
mod ending;
mod far_side;
mod moves_card;
mod news;
mod pills;
mod practice;
mod welcome;

use leptos::prelude::*;
use leptos_meta::Title;
use reversi_engine::Color;
use reversi_messages::msg;
use reversi_save::Mode;
use reversi_store::{Action, State};

use crate::app::App;
use crate::components::focus::keeping_focus;
use crate::components::{
    AnsweringBoard, BoardInput, Controls, Frame, MoveBox, Notices, ScoreBar, When, listen_for_undo,
};
use crate::language::{say, say_if_any};
use crate::reactive::{effect, memo};
use crate::view_state::ViewState;
use count::{Count, Piles};
use ending::{Cheer, Verdict, WaysOn};
use far_side::FarSide;
use moves_card::MovesCard;
use news::News;
use pills::Pills;
use practice::{Coaching, Practice};
use welcome::WelcomingStatus;

/// `index.html` holds a still picture of this, which must keep the same layout.
#[component]
pub fn PlayScreen() -> impl IntoView {
    let store = App::get().store();
    let position = store.select(|state| state.round().position());
    let count = Count::of(position);
    let input = BoardInput::new(
        position,
        store.select(State::playable),
        store.select(|state| state.round().game().plies().last()),
        msg!("answer-wait"),
        move |square| store.dispatch(Action::Play(square)),
    );
    let players = store.select(|state| Color::BOTH.map(|it| state.player(it)));
    let players = Memo::new(move |_| players.get().map(say_if_any));
    let title = store.select(|state| match state.round().game().moves() {
        [] => msg!("site-title"),
        _ => msg!("page-title", page = state.headline()),
    });
    let is_over = store.select(|state| state.round().position().is_over());
    let coach = RwSignal::new(None::<Coaching>);
    let marks = Signal::derive(move || coach.get().map(|it| it.marks.get()).unwrap_or_default());
    let stopped_controls =
        move || coach.get().filter(|it| it.is_stopped.get()).map(|it| it.controls);
    let is_stopped = Memo::new(move |_| stopped_controls().is_some());
    let is_waiting = store.select(move |state| {
        state.playable().is_empty()
            && !is_over.get()
            && !is_stopped.get()
            && state.fault().is_none()
    });
    let is_friendly = store.select(|state| state.round().settings().mode == Mode::TwoPlayers);
    let turn =
        Memo::new(move |_| (is_friendly.get() && !is_over.get()).then(|| position.get().turn()));
    let face_to_face = ViewState::get().is_face_to_face;
    let face_to_face = memo(move || face_to_face.get());
    let shows_moves = RwSignal::new(false);
    let has_moves = store.select(|state| state.round().is_worth_keeping());
    let engine =
        (store.select(State::fault), Callback::new(move |()| store.dispatch(Action::Retry)));
    let is_facing = move || is_friendly.get() && face_to_face.get();
    // The controls change when a game ends or is stopped, and one of them may have the focus.
    let controls = move || match (is_over.get(), is_stopped.get()) {
        (true, _) => WaysOn().into_any(),
        (_, true) => untrack(stopped_controls).map(|view| view()).into_any(),
        _ => Controls().into_any(),
    };
    effect(move || {
        _ = (is_over.get(), is_stopped.get());
        keeping_focus(".square[tabindex='0']", || ());
    });
    effect(move || {
        input.set_not_now(if is_stopped.get() {
            msg!("answer-stopped")
        } else {
            msg!("answer-wait")
        })
    });
    listen_for_undo();

    view! {
        <Title text=move || say(title.get()) />
        <Frame
            class="frame play"
            head=view! {
                <When holds=is_facing><FarSide position players /></When>
                <ScoreBar position players />
            }
            board=view! {
                <AnsweringBoard input marks turn is_waiting>
                    {move || count.is_running().then(|| view! { <Piles end=position.get_untracked() /> })}
                    <Cheer count />
                </AnsweringBoard>
            }
            bar=view! { {controls} <MoveBox input /> }
            attr:data-facing=is_facing
            attr:data-counting=move || count.is_running()
            attr:data-under-way=move || has_moves.get()
            attr:data-moves=move || has_moves.get() && shows_moves.get()
            on:click:capture=move |_| count.skip()
            on:keydown:capture=move |_| count.skip()
        >
            <Notices engine />
            <Practice coach />
            <When holds=move || is_over.get() otherwise=WelcomingStatus><Verdict count /></When>
            <Pills is_over has_moves shows_moves />
            <When holds=move || has_moves.get()><MovesCard is_unfolded=shows_moves /></When>
        </Frame>
        <News />
    }
}

//! A task on the board: a lesson's, a puzzle, an opening or a card.

mod asides;
mod controls;
mod words;

use leptos::prelude::*;
use reversi_engine::{Position, SquareSet};
use reversi_learn::{Action, Phase, Player, PlayerAction, Topic};
use reversi_messages::msg;

use super::parts::{Heading, Removed};
use super::select;
use crate::app::App;
use crate::components::{
    AnsweringBoard, Banner, BoardInput, Frame, Legend, MoveBox, Notices, ScoreBar,
};
use crate::language::t;
use crate::reactive::effect;
use asides::Asides;
use controls::Controls;
use words::Words;

#[component]
pub(super) fn TaskPage() -> impl IntoView {
    let learn = App::get().learn();
    let position = on_board(Position::START, Player::position);
    let play = move |square| learn.dispatch(Action::Player(PlayerAction::Play(square)));
    let (playable, last_move) =
        (on_board(SquareSet::EMPTY, Player::playable), on_board(None, Player::last_move));
    let input = BoardInput::new(position, playable, last_move, msg!("answer-wait"), play);
    let phase = on_board(Phase::Asking, Player::phase);
    effect(move || {
        input.set_not_now(match phase.get() {
            Phase::Watching => msg!("answer-watching"),
            Phase::Solved => msg!("answer-solved"),
            Phase::Refuted => msg!("answer-refuted"),
            _ => msg!("answer-wait"),
        });
    });
    let is_waiting = on_board(false, |it| match it.phase() {
        Phase::Asking => it.is_moving(),
        phase => phase == Phase::Checking,
    });
    let marks = on_board(Vec::new(), |player| player.marks().to_vec());

    let name = select(|sitting| Some(sitting.title())).get_untracked();
    let is_lesson = select(|sitting| matches!(sitting.topic(), Topic::Lesson(_)));
    let count = learn.select(|learn| learn.count());
    let counter = move || {
        let (number, all) = count.get()?;
        Some(view! { <p class="counter">{t!("try-counter", number, all)}</p> })
    };
    let fault = learn.select(|learn| learn.fault());
    let fault = move || {
        let retry = move || learn.dispatch(Action::RetryAnalysis);
        Some(
            view! { <Banner text=fault.get()?.message() button=msg!("button-retry") on_press=retry /> },
        )
    };

    view! {
        <Frame
            class="frame task"
            head=view! {
                <div class="task-head">
                    {name.map(|name| view! { <Heading name /> })}
                    {counter}
                    <ScoreBar position />
                </div>
            }
            board=view! { <AnsweringBoard input marks is_waiting /> }
            bar=view! { <Controls /> <MoveBox input /> }
            attr:data-lesson=is_lesson
        >
            <div class="notices" role="alert">{fault}</div>
            <Notices />
            <Removed />
            <Words />
            <Legend marks />
            <Asides />
        </Frame>
    }
}

/// A part of the task on the board, or `idle` for the moment between its end and its page's.
fn on_board<T>(idle: T, part: fn(&Player) -> T) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let player = move |learn: &reversi_learn::Learn| learn.sitting()?.player().map(part);
    App::get().learn().select(move |learn| player(learn).unwrap_or_else(|| idle.clone()))
}

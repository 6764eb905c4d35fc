use leptos::prelude::*;
use reversi_learn::{Action, Phase, PlayerAction, Sitting, Topic};
use reversi_messages::{Message, msg};

use super::select;
use crate::app::App;
use crate::components::Button;
use crate::components::focus::focus_board;

/// The ways on. The likeliest comes first, one Tab from the board.
#[component]
pub(super) fn Controls() -> impl IntoView {
    let (learn, buttons) = (App::get().learn(), select(buttons));
    let button = move |(label, action, class): (Message, Action, &'static str)| {
        let press = move || {
            learn.dispatch(action.clone());
            request_animation_frame(focus_board);
        };
        view! { <Button class label on_press=press /> }
    };

    move || buttons.get().into_iter().map(button).collect_view()
}

/// Each button's label, action and class.
fn buttons(sitting: &Sitting) -> Vec<(Message, Action, &'static str)> {
    let show = Action::Player(PlayerAction::ShowAnswer);
    let answer = (msg!("show-answer"), show, "button");
    let skip = sitting.can_go_on().then_some((msg!("try-skip"), Action::Next, "button"));
    match sitting.player().map(|player| player.phase()) {
        Some(Phase::Solved) => {
            let is_puzzle = matches!(sitting.topic(), Topic::Puzzle(_));
            let label = if is_puzzle { msg!("offer-next-puzzle") } else { msg!("try-next") };
            vec![(label, Action::Next, "button primary")]
        }
        Some(Phase::Refuted) => {
            vec![(msg!("try-retry"), Action::Player(PlayerAction::Retry), "button primary"), answer]
        }
        _ => [answer].into_iter().chain(skip).collect(),
    }
}

use leptos::prelude::*;
use reversi_learn::{Action, Phase, Player, PlayerAction, Sitting, Topic};
use reversi_messages::{Message, msg};

use super::{on_board, select};
use crate::app::App;
use crate::components::Button;
use crate::components::focus::{focus, focus_board};

/// The ways on. The likeliest comes first, one Tab from the board.
#[component]
pub(super) fn Controls() -> impl IntoView {
    let (learn, buttons) = (App::get().learn(), select(buttons));
    let phase = on_board(Phase::Asking, Player::phase);
    let can_replay = on_board(false, Player::can_replay);
    let button = move |(label, action, class): (Message, Action, &'static str)| {
        let is_replay = action == Action::Player(PlayerAction::Replay);
        let enabled = Signal::derive(move || !is_replay || can_replay.get());
        let press = move || {
            learn.dispatch(action.clone());
            // A scene asks nothing of the board, so Enter goes on through one after another.
            let is_scene = phase.try_get_untracked() == Some(Phase::Watching);
            request_animation_frame(
                move || if is_scene { focus(".bar .primary") } else { focus_board() },
            );
        };
        view! { <Button class label enabled on_press=press /> }
    };

    move || buttons.get().into_iter().map(button).collect_view()
}

/// Each button's label, action and class.
fn buttons(sitting: &Sitting) -> Vec<(Message, Action, &'static str)> {
    let show = Action::Player(PlayerAction::ShowAnswer);
    let answer = (msg!("show-answer"), show, "button");
    let skip = sitting.can_go_on().then_some((msg!("try-skip"), Action::Next, "button"));
    match sitting.player().map(|player| player.phase()) {
        Some(Phase::Watching) => {
            let next = (msg!("try-next"), Action::Player(PlayerAction::Proceed), "button primary");
            let replay = (msg!("try-replay"), Action::Player(PlayerAction::Replay), "button");
            vec![next, replay]
        }
        Some(Phase::Solved) => {
            let label = match sitting.topic() {
                Topic::Puzzle(_) => msg!("offer-next-puzzle"),
                Topic::Drill(drill) if drill.named().is_none() => msg!("offer-next-line"),
                _ => msg!("try-next"),
            };
            let is_drill = matches!(sitting.topic(), Topic::Drill(_));
            let play_on = is_drill.then_some((msg!("offer-play-on"), Action::PlayOn, "button"));
            [(label, Action::Next, "button primary")].into_iter().chain(play_on).collect()
        }
        Some(Phase::Refuted) => {
            vec![(msg!("try-retry"), Action::Player(PlayerAction::Retry), "button primary"), answer]
        }
        _ => [answer].into_iter().chain(skip).collect(),
    }
}

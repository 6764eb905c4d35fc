//! The buttons under the thumb.

use leptos::prelude::*;
use reversi_messages::{Message, msg};
use reversi_review::{Command, Review, Stage};

use super::explorer::{AddLine, is_in_bar};
use super::lines::LineButtons;
use super::{act, select};
use crate::app::App;
use crate::components::focus::focus_board;
use crate::components::{Button, When};

/// A button's command, its name, and its classes. Those with `icon` show a picture for the name.
type Control = (Command, Message, &'static str);

const STEPS: [Control; 4] = [
    (Command::First, msg!("step-first"), "button icon first"),
    (Command::Back, msg!("step-previous"), "button icon back"),
    (Command::Forward, msg!("step-next"), "button icon forward"),
    (Command::Last, msg!("step-last"), "button icon last"),
];
const NEXT_MISTAKE: Control =
    (Command::NextMistake, msg!("step-next-mistake"), "button primary on");
const BACK_TO_GAME: Control = (Command::BackToGame, msg!("step-back-to-game"), "button primary on");

#[component]
pub(super) fn Bar() -> impl IntoView {
    let is_touring = select(|review| review.stage().is_some());
    view! { <When holds=move || is_touring.get() otherwise=Steps><Tour /></When> }
}

/// The buttons that step through the game or a variation, and the one that leads on.
#[component]
fn Steps() -> impl IntoView {
    let (is_off_the_game, is_board) = (select(Review::is_trying), select(Review::is_board));
    let adds_line = select(is_in_bar);

    // Two buttons, so that none changes its meaning under the focus.
    view! {
        {STEPS.map(button)}
        {move || is_off_the_game.get().then(|| button(BACK_TO_GAME))}
        {move || (!is_off_the_game.get() && !is_board.get()).then(|| button(NEXT_MISTAKE))}
        <When holds=move || adds_line.get()>
            <AddLine side=App::get().repertoire_side().into() class="button on" />
        </When>
    }
}

/// The way out of the tour, the two lines of an answer, and the way on.
#[component]
fn Tour() -> impl IntoView {
    let way_on = select(|review| match review.stage() {
        Some(Stage::Question) => (Command::ShowAnswer, msg!("show-answer"), "button on"),
        Some(Stage::Answer) => (Command::Next, msg!("guide-next"), "button primary on"),
        Some(Stage::End) if review.you().is_some() => {
            (Command::PlayAgain, msg!("guide-play-again"), "button primary on")
        }
        Some(Stage::End) => (Command::PlayAgain, msg!("guide-play"), "button primary on"),
        _ => (Command::Next, msg!("guide-start"), "button primary on"),
    });

    view! {
        {move || button(way_on.get())}
        <LineButtons />
        {button((Command::StepFreely, msg!("guide-leave"), "button out"))}
    }
}

fn button((command, label, class): Control) -> impl IntoView {
    let review = App::get().review();
    let enabled = review.select(move |state| state.allows(command));
    let press = move || {
        act(review, command);
        // A question is answered on the board.
        if command == Command::Next {
            request_animation_frame(focus_board);
        }
    };
    view! { <Button label class enabled on_press=press /> }
}

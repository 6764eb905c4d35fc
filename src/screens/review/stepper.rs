use leptos::prelude::*;
use reversi_messages::{Message, msg};
use reversi_review::{Command, Review};

use super::{act, select};
use crate::app::App;
use crate::components::Button;
use crate::language::t;

/// A button's action, its name, and its classes. Those with `icon` show a picture for the name.
type Step = (Command, Message, &'static str);

const STEPS: [Step; 4] = [
    (Command::First, msg!("step-first"), "button icon first"),
    (Command::Back, msg!("step-previous"), "button icon back"),
    (Command::Forward, msg!("step-next"), "button icon forward"),
    (Command::Last, msg!("step-last"), "button icon last"),
];
const NEXT_MISTAKE: Step = (Command::NextMistake, msg!("step-next-mistake"), "button primary");
const BACK_TO_GAME: Step = (Command::BackToGame, msg!("step-back-to-game"), "button primary");

/// The buttons that step through the game or a variation, and the one that leads on.
#[component]
pub(super) fn Stepper() -> impl IntoView {
    let review = App::get().review();
    let is_off_the_game = select(Review::is_trying);
    let button = move |(action, label, class): Step| {
        let enabled = review.select(move |state| state.allows(action));
        view! { <Button label class enabled on_press=move || act(review, action) /> }
    };

    // Two buttons, so that none changes its meaning under the focus.
    view! {
        <div class="buttons stepper" role="group" aria-label=t!("step")>
            {STEPS.map(button)}
            {move || is_off_the_game.get().then(|| button(BACK_TO_GAME))}
            {move || (!is_off_the_game.get()).then(|| button(NEXT_MISTAKE))}
        </div>
    }
}

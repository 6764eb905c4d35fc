use leptos::prelude::*;
use reversi_messages::{Message, msg};
use reversi_save::Mode;
use reversi_store::State;

use super::ending::Offer;
use crate::app::App;
use crate::components::{SheetButton, Unfold, When};
use crate::language::{say, t};
use crate::view_state::Sheet;

/// What is a tap away: the choices, the moves and the record.
#[component]
pub fn Pills(
    is_over: Memo<bool>,
    has_moves: Memo<bool>,
    shows_moves: RwSignal<bool>,
) -> impl IntoView {
    let store = App::get().store();
    let choices = store.select(summary);
    let has_record = store.select(|state| state.saved().results().overall().games > 0);

    view! {
        <div class="pills">
            <SheetButton sheet=Sheet::Choices label=Signal::derive(move || say(choices.get())) />
            <When holds=move || has_moves.get()><Unfold label=msg!("moves") is_open=shows_moves /></When>
            <When holds=move || is_over.get()><Offer /></When>
            <When holds=move || has_record.get()><SheetButton sheet=Sheet::Record label=t!("record") /></When>
        </div>
    }
}

/// The choices in a few words, such as `Medium · Dark`.
fn summary(state: &State) -> Message {
    let settings = state.saved().settings();
    let level = if settings.is_matched { msg!("match-me") } else { settings.level.into() };
    match settings.mode {
        Mode::Computer => msg!("choices-summary", level, side = settings.color),
        Mode::Practice => msg!("choices-practice", level),
        Mode::TwoPlayers => msg!("opponent-friend"),
    }
}

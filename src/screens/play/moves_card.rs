use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use reversi_messages::msg;
use reversi_save::Round;
use reversi_store::Action;

use crate::app::App;
use crate::components::focus::focus;
use crate::components::{Button, ListedMove, MoveList};
use crate::language::t;

/// The moves of a game that is under way, undone ones included. Picking one goes to it.
#[component]
pub fn MovesCard(is_unfolded: RwSignal<bool>) -> impl IntoView {
    let store = App::get().store();
    let moves = store.select(|state| listed(state.round()));
    let pick = move |number: usize| {
        if !moves.read_untracked()[number - 1].is_disabled {
            store.dispatch(Action::GoTo(number));
        }
    };

    view! {
        <section class="played" aria-label=t!("moves") on:keydown=step>
            <MoveList moves=move || is_unfolded.with(|_| moves.get()) on_pick=pick after=|_| () />
            <Button
                class="link"
                label=msg!("stop-and-review")
                enabled=store.select(|state| state.round().is_under_way())
                on_press=move || store.dispatch(Action::StopAndReview)
            />
        </section>
    }
}

fn listed(round: &Round) -> Vec<ListedMove> {
    let played = round.game().moves().len();
    let listed = |(number, ply)| ListedMove {
        is_current: number == played,
        is_tab_stop: number == played.max(1),
        is_disabled: number < round.given(),
        kind: (number > played).then_some("undone"),
        ..ListedMove::new(number, ply)
    };
    (1..).zip(round.line().plies()).map(listed).collect()
}

/// Tab stops at the current move, and the arrows go to the others.
fn step(event: KeyboardEvent) {
    let from = event_target::<web_sys::Element>(&event).get_attribute("data-number");
    let Some(from) = from.and_then(|number| number.parse::<usize>().ok()) else { return };
    let to = match event.key().as_str() {
        "ArrowLeft" | "ArrowUp" => from - 1,
        "ArrowRight" | "ArrowDown" => from + 1,
        _ => return,
    };
    event.prevent_default();
    focus(&format!(".played [data-number='{to}']"));
}

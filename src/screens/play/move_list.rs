use leptos::ev::KeyboardEvent;
use leptos::html::Div;
use leptos::prelude::*;
use reversi_engine::Ply;
use reversi_messages::msg;
use reversi_store::Action;

use crate::components::focus::{find, focus, keeping_focus};
use crate::components::{Button, When, aria};
use crate::language::t;
use crate::store::Store;

const STOP: &str = ".played li [tabindex='0']";

/// The moves of a game that is under way, undone ones included. Picking one goes to it.
#[component]
pub fn MoveList() -> impl IntoView {
    let is_shown =
        Store::get().select(|state| state.round().is_under_way() || state.round().can_redo());
    view! { <When holds=move || is_shown.get()><Moves /></When> }
}

/// One move of the list. It is built again when this changes, so that it needs no effect of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Item {
    number: usize,
    ply: Ply,
    is_given: bool,
    /// Tab stops at the move on the board, or at the first while there is none.
    is_stop: bool,
    is_current: bool,
}

#[component]
fn Moves() -> impl IntoView {
    let store = Store::get();
    let items = store.select(|state| {
        let (round, played) = (state.round(), state.round().game().moves().len());
        let item = |(number, ply)| Item {
            number,
            ply,
            is_given: number < round.given(),
            is_stop: number == played.max(1),
            is_current: number == played,
        };
        Vec::from_iter((1..).zip(round.line().plies()).map(item))
    });

    let item = move |Item { number, ply, is_given, is_stop, is_current }| {
        let (side, square) = (ply.color(), ply.square);
        let pass = ply.forced_pass().then(|| t!("moves-pass", side = side.opponent()));
        let pick = move |_| {
            if !is_given {
                keeping_focus(STOP, || store.dispatch(Action::GoTo(number)));
            }
        };
        view! {
            <li class=if is_current { "current" } else { "" }>
                <button
                    type="button"
                    data-number=number.to_string()
                    aria-label=t!("moves-move", number, side, square)
                    aria-current=is_current.then_some("true")
                    aria-disabled=aria(is_given)
                    tabindex=if is_stop { "0" } else { "-1" }
                    on:click=pick
                >
                    {square.to_string()}
                </button>
                {pass.map(|pass| view! { <small>{pass}</small> })}
            </li>
        }
    };
    let frame = NodeRef::<Div>::new();
    Effect::new(move || {
        items.track();
        request_animation_frame(move || _ = frame.try_get_untracked().flatten().map(follow));
    });

    view! {
        <section class="card played" aria-labelledby="played-title">
            <header>
                <h2 id="played-title">{t!("moves")}</h2>
                <Button
                    class="link"
                    label=msg!("stop-and-review")
                    enabled=store.select(|state| state.round().is_under_way())
                    on_press=move || store.dispatch(Action::StopAndReview)
                />
            </header>
            <div node_ref=frame>
                <ol data-all-undone=move || items.read().iter().all(|it| !it.is_current) on:keydown=step>
                    <For each=move || items.get() key=|it| (it.ply.square, it.ply.after, [it.is_given, it.is_stop, it.is_current]) children=item />
                </ol>
            </div>
        </section>
    }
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

/// Scrolls the list, and not the page, so that the current move is in the middle.
fn follow(frame: web_sys::HtmlDivElement) {
    if let Some(current) = find(STOP) {
        let middle = current.offset_top() + current.offset_height() / 2;
        frame.set_scroll_top(middle - frame.client_height() / 2);
    }
}

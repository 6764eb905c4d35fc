use leptos::ev::{self, KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use reversi_board::Question;
use reversi_engine::{Color, Square, SquareSet};
use reversi_setup::{Action, Setup};

use crate::app::SetupLoop;
use crate::components::focus::find;
use crate::components::{Announcer, Board};
use crate::language::say_if_any;

/// The board, painted by pointer or by key. It speaks every change.
#[component]
pub(super) fn Canvas(editor: SetupLoop) -> impl IntoView {
    let brush = move || editor.peek(Setup::brush);
    let is_painting = move || editor.peek(Setup::is_painting);

    let press = move |event: PointerEvent| {
        let is_on_board =
            matches!(event_target::<web_sys::Element>(&event).closest(".squares"), Ok(Some(_)));
        if let Some(square) = square_under(&event).filter(|_| is_on_board && event.button() == 0) {
            // A second finger ends the stroke, and is there to zoom.
            editor.dispatch(if event.is_primary() { Action::Press(square) } else { Action::Lift });
        }
    };
    let drag = move |event: PointerEvent| {
        if is_painting() && event.is_primary() {
            editor.dispatch(Action::Drag(square_under(&event)));
        }
    };
    let lift = move |_| {
        if is_painting() {
            editor.dispatch(Action::Lift);
        }
    };
    let listeners = [
        window_event_listener(ev::pointerdown, press),
        window_event_listener(ev::pointermove, drag),
        window_event_listener(ev::pointerup, lift),
        window_event_listener(ev::pointercancel, lift),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));

    let on_key = move |event: KeyboardEvent, at: Square| {
        if let Some(action) = action_for(&event, at) {
            event.prevent_default();
            editor.dispatch(action);
        }
    };
    // A screen reader drops a live region's text if that is the same as the last.
    let message =
        editor.select(|setup| say_if_any(setup.news()) + &"\u{a0}".repeat(setup.news_count() % 2));

    view! {
        <Board
            position=editor.select(Setup::position)
            playable=Signal::stored(SquareSet::EMPTY)
            last_move=Signal::stored(None)
            marks=Signal::default()
            turn=Signal::default()
            is_editable=true
            on_pick=move |square| editor.dispatch(Action::Paint(square, brush()))
            on_key
        >
            <Announcer message />
        </Board>
    }
}

/// D and L ask for a side's discs, as on every board, so black and white lend their letters.
fn action_for(event: &KeyboardEvent, at: Square) -> Option<Action> {
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return None;
    }
    Some(match event.key().to_ascii_lowercase().as_str() {
        "b" => Action::Paint(at, Some(Color::Dark)),
        "w" => Action::Paint(at, Some(Color::Light)),
        "e" | "delete" | "backspace" => Action::Paint(at, None),
        key => Action::Ask(Question::of_key(key, at)?),
    })
}

/// A finger's events all go to the square that it first touched, so only their place can say.
fn square_under(event: &PointerEvent) -> Option<Square> {
    let squares = find(".squares")?.get_bounding_client_rect();
    let index = |offset: f64| u8::try_from((8.0 * offset / squares.width()).floor() as i32).ok();
    let column = index(f64::from(event.client_x()) - squares.left())?;
    Square::new(column, index(f64::from(event.client_y()) - squares.top())?)
}

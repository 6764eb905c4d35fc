use std::time::Duration;

use leptos::prelude::*;
use reversi_board::{Mark, MarkKind};
use reversi_engine::{Color, Square};
use reversi_messages::msg;
use reversi_review::{Action, Command, Review};

use super::overlays::Overlays;
use super::select;
use super::values::value_marks;
use crate::app::App;
use crate::components::{AnsweringBoard, BoardInput};
use crate::reactive::{after, effect};

/// Long enough for the discs to turn, and for the eye to find what changed.
pub(super) const LINE_PACE: Duration = Duration::from_millis(1200);

/// The board, with what the coach names and then the overlays that are switched on.
#[component]
pub(super) fn MarkedBoard(
    input: BoardInput,
    named: Memo<Vec<Mark>>,
    overlays: Overlays,
) -> impl IntoView {
    let review = App::get().review();
    let values = select(values);
    let shown = select(|review| review.shown().clone());
    let marks = Memo::new(move |_| {
        let mut marks = named.get();
        if overlays.values.get() {
            marks.extend(values.get());
        }
        if overlays.move_numbers.get() {
            marks.extend((1..).zip(shown.read().moves()).map(number_mark));
        }
        // A reason that counts safe discs must have only its own on the board.
        if overlays.safe_discs.get() && marks.iter().all(|mark| mark.kind != MarkKind::Safe) {
            let safe = |side| shown.read().position().stable(side);
            let safe = safe(Color::Dark).into_iter().chain(safe(Color::Light));
            marks.extend(safe.map(|square| Mark::new(square, MarkKind::Safe, msg!("mark-safe"))));
        }
        marks
    });

    let playing_at = select(|review| review.is_playing().then(|| review.shown().clone()));
    effect(move || {
        if playing_at.read().is_some() {
            after(LINE_PACE, move || review.dispatch(Action::Do(Command::Advance)));
        }
    });

    move || view! { <AnsweringBoard input marks turned=overlays.turned.get() /> }
}

fn values(review: &Review) -> Vec<Mark> {
    let values = review.move_values().filter(|_| review.may_show_values());
    values.map(|it| value_marks(it, review.solved())).unwrap_or_default()
}

fn number_mark((number, &square): (usize, &Square)) -> Mark {
    let words = msg!("mark-number", number);
    Mark { square, kind: MarkKind::Number, text: number.to_string(), words }
}

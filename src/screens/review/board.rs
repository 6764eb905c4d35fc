use std::time::Duration;

use leptos::prelude::*;
use reversi_board::{Mark, MarkKind};
use reversi_engine::{Color, Square};
use reversi_messages::msg;
use reversi_review::{Action, Command, Illustration, Review};

use super::overlays::Overlays;
use super::select;
use crate::app::App;
use crate::components::{AnsweringBoard, BoardInput, value_marks};
use crate::reactive::{after, effect};

/// Long enough for the discs to turn, and for the eye to find what changed.
const LINE_PACE: Duration = Duration::from_millis(1400);

/// The board, with what the commentary names and the overlays that are switched on.
#[component]
pub(super) fn MarkedBoard(
    input: BoardInput,
    illustration: Memo<Option<Illustration>>,
    overlays: Overlays,
) -> impl IntoView {
    let review = App::get().review();
    let values = select(values);
    let shown = select(|review| review.shown().clone());
    let marks = Memo::new(move |_| {
        let values = if overlays.values.get() { values.get() } else { Vec::new() };
        // The numbers go first, so that the style can move what follows them aside.
        let mut marks = Vec::new();
        if overlays.move_numbers.get() {
            marks.extend((1..).zip(shown.read().moves()).map(number_mark));
        }
        marks.extend(match illustration.get() {
            Some(illustration) => illustration_marks(&illustration, values),
            None => values,
        });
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
    review.move_values().map(|it| value_marks(it, review.solved())).unwrap_or_default()
}

/// Of the values, only the two under discussion stay. The rest would bury the reason.
fn illustration_marks(illustration: &Illustration, values: Vec<Mark>) -> Vec<Mark> {
    let Illustration { played, better, line, .. } = illustration;
    let mut marks = Vec::new();
    if line.is_none() {
        marks.push(Mark::new(*played, MarkKind::Played, msg!("mark-played")));
        marks.push(Mark::new(*better, MarkKind::Better, msg!("mark-better")));
        let values = values.into_iter().filter(|value| [*played, *better].contains(&value.square));
        marks.extend(values.map(|value| Mark { kind: MarkKind::Value, ..value }));
    }
    marks.extend(illustration.marks.iter().cloned());
    marks
}

fn number_mark((number, &square): (usize, &Square)) -> Mark {
    let words = msg!("mark-number", number);
    Mark { square, kind: MarkKind::Number, text: number.to_string(), words }
}

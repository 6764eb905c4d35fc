//! The count at the end of a game: the discs are lifted, and laid down again by colour.

use std::time::Duration;

use leptos::prelude::*;
use reversi_engine::{Color, Position};

use crate::browser::appearance::{allows_motion, paced};
use crate::components::color_id;
use crate::reactive::{after, effect, set_if_new};

/// For the last discs to turn, and again to take in the two piles. style/ending.css has these too.
const REST: Duration = Duration::from_millis(900);
const PER_DISC: Duration = Duration::from_millis(35);

/// Whether the game was seen to end on this screen, and what has come of that.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Idle,
    Running,
    Done,
}

#[derive(Clone, Copy)]
pub struct Count(RwSignal<Phase>);

impl Count {
    /// It begins whenever the game in `position` is seen to end.
    pub fn of(position: Memo<Position>) -> Self {
        let count = Self(RwSignal::new(Phase::Idle));
        let was_over = StoredValue::new(position.get_untracked().is_over());
        effect(move || {
            let end = position.get();
            let has_ended = end.is_over() && !was_over.get_value();
            was_over.set_value(end.is_over());
            if !has_ended || !allows_motion() {
                return set_if_new(count.0, if has_ended { Phase::Done } else { Phase::Idle });
            }
            count.0.set(Phase::Running);
            let discs = end.count(Color::Dark).max(end.count(Color::Light)) as u32;
            after(paced(2 * REST + discs * PER_DISC), move || count.skip());
        });
        count
    }

    pub fn is_running(self) -> bool {
        self.0.get() == Phase::Running
    }

    pub fn is_done(self) -> bool {
        self.0.get() == Phase::Done
    }

    pub fn skip(self) {
        if self.0.get_untracked() == Phase::Running {
            self.0.set(Phase::Done);
        }
    }
}

/// Dark's pile from the top and Light's from the bottom, over the board. The squares themselves stay
/// as they are: so many new labels would make a screen reader drop the result.
#[component]
pub fn Piles(end: Position) -> impl IntoView {
    let disc = |at: usize| {
        let (color, number) = if at < end.count(Color::Dark) {
            (Color::Dark, at + 1)
        } else {
            (Color::Light, 64 - at)
        };
        let (disc, number) =
            ((number <= end.count(color)).then(|| color_id(color)), number.to_string());
        view! { <i data-disc=disc style=("--number", number.clone())>{number.clone()}</i> }
    };
    view! { <div class="piles" aria-hidden="true">{(0..64).map(disc).collect_view()}</div> }
}

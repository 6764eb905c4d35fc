//! How the board is drawn. None of it changes the review.

use leptos::prelude::*;
use reversi_engine::{Square, Symmetry};
use reversi_messages::{Message, msg};

use crate::browser::preferences::{self, Preference};
use crate::components::Button;
use crate::language::{say, t};

#[derive(Clone, Copy)]
pub(super) struct Overlays {
    pub values: RwSignal<bool>,
    pub safe_discs: RwSignal<bool>,
    pub move_numbers: RwSignal<bool>,
    /// Where each square is drawn. It keeps its name.
    pub turned: RwSignal<Symmetry>,
}

impl Overlays {
    /// As they were left on this device, with the board the usual way up.
    pub fn new() -> Self {
        Self {
            values: remembered(&preferences::VALUES, true),
            safe_discs: remembered(&preferences::SAFE_DISCS, false),
            move_numbers: remembered(&preferences::MOVE_NUMBERS, false),
            turned: RwSignal::new(Symmetry::Identity),
        }
    }

    /// How the coordinates run, for the style sheet.
    pub fn coordinates(self) -> String {
        let drawn_at = |column, row| self.turned.get().inverse().apply(square(column, row));
        let (first, second) = (drawn_at(0, 0), drawn_at(1, 0));
        let is_crossed = first.column() == second.column();
        let (across, down) =
            if is_crossed { (first.row(), first.column()) } else { (first.column(), first.row()) };
        let ways = [(is_crossed, "crossed"), (across > 0, "leftwards"), (down > 0, "upwards")];
        let ways: Vec<_> =
            ways.into_iter().filter_map(|(holds, way)| holds.then_some(way)).collect();
        ways.join(" ")
    }

    fn turn(self, by: Symmetry) {
        // Each symmetry takes b1 to a different square.
        let b1 = square(1, 0);
        let target = by.apply(self.turned.get_untracked().apply(b1));
        let both = Symmetry::ALL.into_iter().find(|it| it.apply(b1) == target);
        self.turned.set(both.expect("two symmetries make a third"));
    }
}

/// A signal that is also a preference.
pub(super) fn remembered(preference: &'static Preference<bool>, usual: bool) -> RwSignal<bool> {
    let signal = RwSignal::new(preference.get().unwrap_or(usual));
    Effect::watch(move || signal.get(), move |is_on, _, _| preference.set(is_on), false);
    signal
}

#[component]
pub(super) fn Switch(label: Message, is_on: RwSignal<bool>) -> impl IntoView {
    view! {
        <label class="option">
            <input
                type="checkbox"
                tabindex="0"
                prop:checked=is_on
                on:change=move |event| is_on.set(event_target_checked(&event))
            />
            {say(label)}
        </label>
    }
}

#[component]
pub(super) fn TurnButtons(overlays: Overlays) -> impl IntoView {
    let whereabouts = move || {
        let turned = overlays.turned.get();
        let at = |column, row| turned.inverse().apply(square(column, row));
        (turned != Symmetry::Identity).then(|| t!("turned", left = at(0, 0), right = at(7, 0)))
    };

    view! {
        <div class="buttons">
            <Button label=msg!("turn-board") on_press=move || overlays.turn(Symmetry::Clockwise) />
            <Button label=msg!("mirror-board") on_press=move || overlays.turn(Symmetry::MirrorColumns) />
        </div>
        <p class="visually-hidden" role="status">{whereabouts}</p>
    }
}

fn square(column: u8, row: u8) -> Square {
    Square::new(column, row).expect("it is on the board")
}

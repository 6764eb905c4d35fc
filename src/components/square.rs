use leptos::prelude::*;
use reversi_engine::{Color, Square as Place};

/// Text on a square, such as the value of a move there.
#[derive(Clone, PartialEq, Eq)]
pub struct Note {
    pub square: Place,
    /// A few characters to show.
    pub text: String,
    /// The same in words, for the end of the square's label.
    pub spoken: String,
    /// For the style sheet, as `data-note` on the square.
    pub kind: &'static str,
}

/// All that decides how one square is drawn.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Look {
    pub disc: Option<Color>,
    pub motion: Option<Motion>,
    pub playable: bool,
    pub last_move: bool,
    pub tab_stop: bool,
    pub note: Option<Note>,
}

/// How a disc came to be as it is, for the style sheet to animate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Motion {
    Placed,
    Turned,
}

impl Look {
    pub fn motion_to(&self, disc: Option<Color>) -> Option<Motion> {
        match (self.disc, disc) {
            (_, None) => None,
            (None, Some(_)) => Some(Motion::Placed),
            (before, after) if before == after => self.motion,
            _ => Some(Motion::Turned),
        }
    }

    /// Such as `d3, empty, legal move` or `f5, dark, last move`.
    fn label(&self, place: Place) -> String {
        let mut label = format!("{place}, {}", self.disc.map_or("empty", color_name));
        let extras = [
            self.playable.then_some("legal move"),
            self.last_move.then_some("last move"),
            self.note.as_ref().map(|note| note.spoken.as_str()),
        ];
        label.extend(extras.into_iter().flatten().flat_map(|extra| [", ", extra]));
        label
    }
}

pub(super) const fn color_name(color: Color) -> &'static str {
    match color {
        Color::Dark => "dark",
        Color::Light => "light",
    }
}

/// One square of the [`Board`](super::board::Board).
#[component]
pub(super) fn Square(
    place: Place,
    look: Memo<Look>,
    cursor: RwSignal<Place>,
    on_pick: Callback<(Place,)>,
) -> impl IntoView {
    let motion = move || {
        look.read().motion.map(|motion| match motion {
            Motion::Placed => "placed",
            Motion::Turned => "turned",
        })
    };

    view! {
        <div class="cell" role="gridcell">
            <button
                type="button"
                class="square"
                data-square=place.to_string()
                data-disc=move || look.read().disc.map(color_name)
                data-motion=motion
                data-last=move || look.read().last_move
                data-note=move || look.read().note.as_ref().map(|note| note.kind)
                data-text=move || look.read().note.as_ref().map(|note| note.text.clone())
                aria-label=move || look.read().label(place)
                // Not `disabled`, which would throw the focus off a square as it is played.
                aria-disabled=move || if look.read().playable { "false" } else { "true" }
                tabindex=move || if look.read().tab_stop { "0" } else { "-1" }
                on:focus=move |_| cursor.set(place)
                on:click=move |_| on_pick.run((place,))
            />
        </div>
    }
}

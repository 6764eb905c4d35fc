use leptos::prelude::*;
use reversi_board::Mark;
use reversi_messages::msg;

use super::scene::Look;
use crate::components::{aria, color_id};
use crate::language::t;

/// What follows a square's name in its label, worded once for the board.
pub struct Labels {
    empty: String,
    legal: String,
    /// Dark's and Light's.
    disc: [String; 2],
    last: [String; 2],
}

impl Labels {
    pub fn new() -> Self {
        let tail = |item| t!("comma-list", list = "", item);
        Self {
            empty: tail(msg!("square-empty")),
            legal: tail(msg!("square-legal")),
            disc: [tail(msg!("square-dark")), tail(msg!("square-light"))],
            last: [tail(msg!("square-last-dark")), tail(msg!("square-last-light"))],
        }
    }

    fn of(&self, look: &Look) -> &str {
        match look.disc {
            Some(color) if look.changed == Some(0) => &self.last[color as usize],
            Some(color) => &self.disc[color as usize],
            None if look.playable => &self.legal,
            None => &self.empty,
        }
    }
}

/// One square of the [`Board`](super::Board).
#[component]
pub fn Square(
    square: reversi_engine::Square,
    look: RwSignal<Look>,
    labels: StoredValue<Labels>,
    cursor: RwSignal<reversi_engine::Square>,
    is_editable: bool,
    on_pick: Callback<(reversi_engine::Square,)>,
) -> impl IntoView {
    let mark =
        |it: Mark| view! { <span data-mark=it.kind.id() aria-hidden="true">{it.text}</span> };
    let label = move || {
        let look = look.read();
        let label = square.to_string() + labels.read_value().of(&look);
        let marks = look.marks.iter().map(|mark| mark.words.clone());
        marks.fold(label, |list, item| t!("comma-list", list, item))
    };

    view! {
        <div
            class="cell"
            role="gridcell"
            on:focusin=move |_| cursor.set(square)
            on:click=move |_| on_pick.run((square,))
        >
            // A closure for each attribute. One for the button would take them all off and put them back.
            <button
                class="square"
                tabindex=move || if look.read().tab_stop { "0" } else { "-1" }
                data-square=square.to_string()
                data-disc=move || look.read().disc.map(color_id)
                data-changed=move || look.read().changed
                aria-label=label
                // Not `disabled`, which would throw the focus off a square as it is played.
                aria-disabled=move || (!is_editable).then_some(aria(!look.read().playable))
            >
                {move || look.read().marks.first().cloned().map(mark)}
            </button>
        </div>
    }
}

use leptos::prelude::*;
use reversi_messages::msg;

use super::scene::{Look, Mark};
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
    look: Memo<Look>,
    labels: StoredValue<Labels>,
    cursor: RwSignal<reversi_engine::Square>,
    is_editable: bool,
    on_pick: Callback<(reversi_engine::Square,)>,
) -> impl IntoView {
    let mark =
        |it: Mark| view! { <span data-mark=it.kind.id() aria-hidden="true">{it.text}</span> };
    // One effect a square: a move wakes every effect that reads a memo of the board.
    let button = move || {
        let look = look.get();
        let mut label = square.to_string() + labels.read_value().of(&look);
        let Look { disc, playable, tab_stop, changed, marks } = look;
        for mark in &marks {
            label = t!("comma-list", list = label, item = mark.words.clone());
        }
        view! {
            <button
                class="square"
                tabindex=if tab_stop { "0" } else { "-1" }
                data-square=square.to_string()
                data-disc=disc.map(color_id)
                data-changed=changed
                aria-label=label
                // Not `disabled`, which would throw the focus off a square as it is played.
                aria-disabled=(!is_editable).then_some(aria(!playable))
            >
                {marks.into_iter().map(mark).collect_view()}
            </button>
        }
    };

    view! {
        <div
            class="cell"
            role="gridcell"
            on:focusin=move |_| cursor.set(square)
            on:click=move |_| on_pick.run((square,))
        >
            {button}
        </div>
    }
}

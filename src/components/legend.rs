use leptos::prelude::*;
use reversi_board::{Mark, MarkKind};

use crate::language::say;

/// What each mark on the board means, once. A square's label says the same aloud.
#[component]
pub fn Legend(
    /// Those with a text explain themselves, and are left out.
    marks: Memo<Vec<Mark>>,
) -> impl IntoView {
    let items = move || {
        let mut told = Vec::new();
        let item = |Mark { kind, text, words, .. }| {
            (text.is_empty() && !told.contains(&words)).then(|| {
                told.push(words.clone());
                view! { <li><Swatch kind />{say(words)}</li> }
            })
        };
        marks.get().into_iter().filter_map(item).collect_view()
    };

    view! { <ul class="legend" aria-hidden="true">{items}</ul> }
}

/// A mark on a scrap of board.
#[component]
pub fn Swatch(kind: MarkKind) -> impl IntoView {
    view! { <span class="swatch"><span data-mark=kind.id() /></span> }
}

//! Where the focus arrives, and how it gets from there to the graph.

use std::time::Duration;

use leptos::prelude::*;
use reversi_messages::msg;
use reversi_review::Kind;

use crate::components::ScreenTitle;
use crate::components::focus::{arrive, find};

/// Orca loses a move of the focus that reaches it together with the new screen. This is long enough
/// for Chromium to report the two apart.
const HANDOVER: Duration = Duration::from_millis(400);

/// The screen's name, as the tab's title and as an unseen heading.
#[component]
pub(super) fn Heading(kind: Memo<Kind>) -> impl IntoView {
    take_focus();
    move || {
        let name = match kind.get() {
            Kind::Game => msg!("review"),
            Kind::Analysis(_) => msg!("analysis"),
            Kind::Explorer => msg!("explorer"),
        };
        view! { <ScreenTitle name is_unseen=true on:focus=|_| set_timeout(hand_over, HANDOVER) /> }
    }
}

/// In a frame that is not in use, the focus belongs to the page around it.
fn take_focus() {
    request_animation_frame(|| {
        if document().has_focus() == Ok(true) && find(":focus").is_none() {
            arrive();
        }
    });
}

/// A screen reader keeps the arrow keys for itself unless the focus is on something like the graph.
fn hand_over() {
    if let Some(graph) = find("[data-arrival]:focus ~ .review:not([data-stage]) .plot input") {
        // Android ignores `preventScroll`.
        let top = window().scroll_y().unwrap_or_default();
        _ = graph.focus();
        window().scroll_to_with_x_and_y(0.0, top);
    }
}

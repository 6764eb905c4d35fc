use leptos::prelude::*;
use reversi_learn::Offer;
use reversi_messages::msg;
use reversi_route::Place;

use super::parts::{Heading, name_of, offer};
use crate::language::say;

/// For a link that names no lesson, puzzle, theme or opening.
#[component]
pub(super) fn MissingPage(place: Place) -> impl IntoView {
    let parent = place.parent();
    let text = match place {
        Place::Lesson(id) => msg!("missing-lesson", id),
        Place::Puzzle(id) => msg!("missing-puzzle", id),
        Place::Theme(id) => msg!("missing-theme", id),
        Place::Opening(id, _) => msg!("missing-opening", id),
        _ => msg!("missing-hint"),
    };

    view! {
        <div class="learn">
            <Heading name=msg!("missing-title") />
            <div class="card next">
                <p>{say(text.then([msg!("missing-hint")]))}</p>
                {offer(Offer::Link(name_of(&parent), parent.into()), true)}
            </div>
        </div>
    }
}

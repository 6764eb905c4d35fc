use leptos::prelude::*;
use reversi_learn::Learn;
use reversi_messages::{Message, msg};
use reversi_route::Place;

use super::derive;
use super::parts::{Heading, SuggestionCard, name_of, row};
use crate::app::App;
use crate::components::BackupAdvice;
use crate::language::say;

/// The one thing to do next, and the way to all else.
#[component]
pub(super) fn HomePage() -> impl IntoView {
    let learn = App::get().learn();
    let places = learn.select(places);
    let row = |(place, detail): (Place, Message)| row(&place, name_of(&place), Some(say(detail)));

    view! {
        <div class="learn">
            <Heading name=msg!("nav-learn") />
            <SuggestionCard suggestion=derive(Learn::suggestion) />
            <ul class="card rows">{move || places.get().into_iter().map(row).collect_view()}</ul>
            <BackupAdvice />
        </div>
    }
}

/// Each place that has something in it, with a line about it.
fn places(learn: &Learn) -> Vec<(Place, Message)> {
    let (lessons, progress) = (learn.material().lessons(), learn.progress());
    let (done, all) =
        (lessons.iter().filter(|it| progress.has_done_lesson(it.id)).count(), lessons.len());
    let course =
        if done == 0 { msg!("home-course", all) } else { msg!("home-course-done", done, all) };
    let puzzles = match progress.ratings().last() {
        Some(rating) => msg!("puzzles-rating", rating = rating.value.to_string()),
        None => msg!("home-puzzles"),
    };
    let held = progress.cards().count();

    let mut places = vec![
        (Place::Course, course),
        (Place::Puzzles, puzzles),
        (Place::Openings, msg!("home-openings")),
    ];
    places.extend((held > 0).then(|| (Place::Deck, msg!("deck-held", held))));
    places.extend(learn.has_history().then_some((Place::Progress, msg!("home-progress"))));
    places
}

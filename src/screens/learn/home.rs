use leptos::prelude::*;
use reversi_learn::{Context, Learn, Place, Progress};
use reversi_messages::{Message, msg};

use super::parts::{Heading, SuggestionCard, name_of, row};
use crate::components::BackupAdvice;
use crate::language::say;
use crate::learn::LearnStore;

/// The one thing to do next, and the way to all else.
#[component]
pub(super) fn HomePage() -> impl IntoView {
    let learn = LearnStore::get();
    let places = learn.derive(places);
    let row = |(place, detail): (Place, Message)| row(&place, name_of(&place), Some(say(detail)));

    view! {
        <div class="learn">
            <Heading name=msg!("nav-learn") />
            <SuggestionCard suggestion=learn.derive(Learn::suggestion) />
            <ul class="card rows">{move || places.get().into_iter().map(row).collect_view()}</ul>
            <BackupAdvice />
        </div>
    }
}

/// Each place that has something in it, with a line about it.
fn places(learn: &Learn, Context { store, progress, .. }: Context) -> Vec<(Place, Message)> {
    let lessons = learn.material().lessons();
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
    let has_history =
        *progress != Progress::default() || store.saved().results().overall().games > 0;
    places.extend(has_history.then_some((Place::Progress, msg!("home-progress"))));
    places
}

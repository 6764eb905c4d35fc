//! A finished review is kept in the library, so that opening the game again takes no search. Its
//! figures, and the side that the reader says they played, are kept in their progress.

use leptos::prelude::*;
use leptos::task::spawn_local;
use reversi_engine::Color;
use reversi_learn::Entry;
use reversi_store::{Action, ReviewAction};

use super::select;
use crate::browser::database;
use crate::progress::ProgressStore;
use crate::store::Store;

/// Recalls and keeps the review of each game that shows.
pub(super) fn recall_and_keep(store: Store) {
    recall_side(store);
    let record = select(|review| review.record().clone());
    Effect::new(move || {
        let game = record.get().game;
        spawn_local(async move {
            if let Some(text) = database::review(&game).await
                && store.peek(|state| state.study().review().record().game == game)
            {
                store.dispatch(Action::ReviewRecalled(text));
            }
        });
    });

    let finished = select(|it| {
        let game = &it.record().game;
        // A game that is being entered is another with every move.
        let is_whole = it.analysis().is_none() || game.position().is_over();
        (is_whole && it.report().is_finished()).then(|| game.clone())
    });
    Effect::new(move || {
        if let Some(game) = finished.get()
            && let Some(text) = store.peek(|state| state.study().review().to_text())
        {
            spawn_local(async move {
                database::keep_review(&game, &text).await;
            });
        }
    });

    let perspective = select(|it| (it.you(), it.report().given));
    Effect::new(move || {
        perspective.track();
        if finished.read().is_some()
            && let Some(figures) = store.peek(Entry::of_review)
        {
            ProgressStore::get().record(figures);
        }
    });
}

/// Remembers the side that the reader has chosen in the game that shows.
pub(super) fn keep_side(store: Store, you: Option<Color>) {
    let entry = store.peek(|state| Entry::side(&state.study().review().record().game, you));
    ProgressStore::get().record(entry);
}

/// Answers for the reader, in each game where they once did and their side is not known.
fn recall_side(store: Store) {
    let unanswered = select(|it| (!it.has_side()).then(|| it.record().game.clone()));
    let answer = ProgressStore::get().select(move |it| it.side_in(unanswered.read().as_ref()?));
    Effect::new(move || {
        unanswered.track();
        if let Some(side) = answer.get() {
            store.dispatch(Action::Review(ReviewAction::TakeSide(side.color())));
        }
    });
}

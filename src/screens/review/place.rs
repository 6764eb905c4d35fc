//! What lets a reload find the reader's place.

use std::cell::Cell;

use leptos::prelude::*;
use reversi_engine::{Game, Square};
use reversi_store::{Action, Route};

use super::select;
use crate::browser::{Bookmark, address};
use crate::store::Store;

thread_local! {
    /// After the first opening the store remembers the place, and more exactly.
    static HAS_OPENED: Cell<bool> = const { Cell::new(false) };
}

/// Returns to the move that this tab last showed of the same link. The lesson needs no bookmark.
pub(super) fn keep_bookmark(store: Store) {
    let href = move || store.peek(|state| state.review_href().to_owned());
    if !HAS_OPENED.replace(true)
        && let Some((marked, moves)) = Bookmark::REVIEW.read().split_once('\n')
        && marked == href()
    {
        store.dispatch(Action::ShowMoves(Game::read_transcript(moves).flatten().collect()));
    }

    let place = select(|review| {
        let moves = review.current_moves().iter().map(Square::to_string);
        review.lesson().is_none().then(|| moves.collect::<String>())
    });
    let mark = move |place: &Option<String>| {
        let text = place.as_ref().map(|moves| format!("{}\n{moves}", href()));
        Bookmark::REVIEW.write(&text.unwrap_or_default());
    };
    Effect::watch(move || place.get(), move |place, _, _| mark(place), false);
}

/// An analysis board's link holds its moves, so a reload or a bookmark must find the present ones.
pub(super) fn keep_address(store: Store) {
    let href = store.select(|state| {
        let is_shown = matches!(state.route(), Route::Review(_));
        state
            .study()
            .review()
            .analysis()
            .filter(|_| is_shown)
            .map(|_| state.review_href().to_owned())
    });
    Effect::new(move || {
        if let Some(href) = href.get() {
            address::replace(&href);
        }
    });
}

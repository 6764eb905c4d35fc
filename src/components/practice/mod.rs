//! The practice screen.

mod deck_card;
mod sitting;

use leptos::prelude::*;
use leptos_meta::Title;
use reversi_store::{Action, PracticeAction};

use super::announcer::Announcer;
use super::focus::keeping_focus;
use crate::store::Store;
use deck_card::DeckCard;
use sitting::Sitting;

/// The player's own mistakes, set up again.
#[component]
pub fn PracticeScreen() -> impl IntoView {
    let store = Store::get();
    let sitting = store.select(|state| state.study().drill().card().is_some());

    view! {
        <Title text="Practice · Reversi" />
        {move || sitting.get().then(Sitting)}
        {move || (!sitting.get()).then(DeckCard)}
        <Announcer message=store.select(|state| state.study().drill().announcement()) />
    }
}

fn act(store: Store, action: PracticeAction) {
    keeping_focus("[data-arrival]", || store.dispatch(Action::Practice(action)));
}

use std::time::Duration;

use leptos::prelude::*;
use reversi_store::State;

use crate::app::App;
use crate::components::Announcer;
use crate::language::say_if_any;
use crate::reactive::{after, effect};

/// A game's start and its end change much of the screen, and Orca drops what is said along with that.
const AFTER_CHANGES: Duration = Duration::from_millis(400);

/// Says what has just happened in the game.
#[component]
pub fn News() -> impl IntoView {
    let store = App::get().store();
    let news = store.select(State::news);
    let message = RwSignal::new(String::new());
    effect(move || {
        let text = say_if_any(news.get());
        if text.is_empty() || !store.peek(|state| state.round().is_untouched()) {
            message.set(text);
        } else {
            after(AFTER_CHANGES, move || message.set(text));
        }
    });
    view! { <Announcer message /> }
}

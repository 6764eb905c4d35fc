//! Takes what is on the board elsewhere: as text to paste, or as a file.

mod files;

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;
use reversi_messages::{Message, msg};
use reversi_records::GameRecord;
use reversi_review::Review;
use reversi_route::Spot;

use super::select;
use crate::browser::{address, transfer};
use crate::components::Button;
use crate::language::{say_if_any, t};
use crate::reactive::effect;
use files::Files;

/// What came of the last button pressed.
#[derive(Clone, Default)]
enum Outcome {
    #[default]
    None,
    Told(Message),
    /// The browser kept the clipboard closed, so the player must copy this themselves.
    ByHand(String),
}

/// A link and a transcript, and the rest for those who look for it.
#[component]
pub(super) fn Share() -> impl IntoView {
    let outcome = RwSignal::new(Outcome::None);
    let field = NodeRef::<Input>::new();
    effect(move || {
        if let Some(field) = field.get() {
            _ = field.focus();
            field.select();
        }
    });

    let record = select(|review| review.record().clone());
    let whole = select(Review::shared_line);
    let shown = select(|review| review.record().along(review.shown().clone()));
    let link = select(Review::shared_link);
    let copy = move |text: String, done: Message| {
        // Cleared first, so that a second press is heard too.
        outcome.set(Outcome::None);
        spawn_local(async move {
            let copied = transfer::copy(&text).await;
            outcome.try_set(if copied { Outcome::Told(done) } else { Outcome::ByHand(text) });
        });
    };
    let copy_link = move || {
        let done = match link.read().spot {
            Some(Spot::After(at)) => msg!("share-link-copied-at", at),
            Some(Spot::Why(number) | Spot::Question(number)) => {
                msg!("share-link-copied-moment", number)
            }
            Some(Spot::Practice) | None => msg!("share-link-copied"),
        };
        copy(address::absolute(&link.read().href()), done);
    };
    let copy_transcript = move || {
        copy(GameRecord::from(whole.get().game).to_transcript(), msg!("share-transcript-copied"));
    };
    let copy_position =
        move || copy(shown.read().game.position().to_string(), msg!("share-position-copied"));
    let message = move || match outcome.get() {
        Outcome::None => None,
        Outcome::Told(message) => Some(message),
        Outcome::ByHand(_) => Some(msg!("share-by-hand")),
    };
    let by_hand = move || {
        let Outcome::ByHand(text) = outcome.get() else { return None };
        let label = t!("share-text");
        Some(view! { <input class="field" aria-label=label readonly value=text node_ref=field /> })
    };

    view! {
        <section class="share" aria-label=t!("share")>
            <div class="buttons">
                <Button label=msg!("share-link") on_press=copy_link />
                <Button label=msg!("share-transcript") on_press=copy_transcript />
            </div>
            <details class="fold">
                <summary tabindex="0">{t!("share-more")}</summary>
                <div class="buttons"><Button label=msg!("share-position") on_press=copy_position /></div>
                <Files record whole shown outcome />
            </details>
            <p class="hint" role="status">{move || say_if_any(message())}</p>
            {by_hand}
        </section>
    }
}

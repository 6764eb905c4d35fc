//! Takes what is on the board elsewhere: as text to paste, or as a file.

mod files;

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;
use reversi_engine::Game;
use reversi_messages::{Message, msg};
use reversi_records::GameRecord;

use super::Button;
use crate::browser::{address, transfer};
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
pub fn Share(
    /// The game, with its variations and notes.
    #[prop(into)]
    record: Signal<GameRecord>,
    /// The whole line that the board is on: the game, or a variation.
    #[prop(into)]
    line: Signal<Game>,
    /// How many moves of that line are on the board.
    #[prop(into)]
    at: Signal<usize>,
    /// Whether the review stands at its opening lesson, which a link without a place leads to.
    #[prop(into)]
    is_at_lesson: Signal<bool>,
) -> impl IntoView {
    let outcome = RwSignal::new(Outcome::None);
    let field = NodeRef::<Input>::new();
    effect(move || {
        // Read, since a memo that is only tracked counts as changed when it is first worked out.
        _ = (line.read(), at.get());
        outcome.set(Outcome::None);
    });
    effect(move || {
        if let Some(field) = field.get() {
            _ = field.focus();
            field.select();
        }
    });

    let whole = Signal::derive(move || record.read().along(line.get()));
    let shown = Signal::derive(move || {
        let mut game = line.get();
        while game.moves().len() > at.get() && game.undo().is_some() {}
        record.read().along(game)
    });
    let copy = move |text: String, done: Message| {
        // Cleared first, so that a second press is heard too.
        outcome.set(Outcome::None);
        spawn_local(async move {
            let copied = transfer::copy(&text).await;
            outcome.try_set(if copied { Outcome::Told(done) } else { Outcome::ByHand(text) });
        });
    };
    let copy_link = move || {
        let link = address::absolute(&format!("#{}", whole.read().to_fragment()));
        if is_at_lesson.get() || shown.read().game.position().is_over() {
            copy(link, msg!("share-link-copied"));
        } else {
            copy(format!("{link}&at={}", at.get()), msg!("share-link-copied-at", at = at.get()));
        }
    };
    let copy_transcript = move || {
        copy(GameRecord::from(line.get()).to_transcript(), msg!("share-transcript-copied"));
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
        <section class="card share" aria-labelledby="share-title">
            <h2 id="share-title">{t!("share")}</h2>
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

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;
use reversi_records::GameRecord;
use reversi_store::Route;

use crate::browser::{address, transfer};

/// What came of the last button pressed.
#[derive(Clone, Default)]
enum Outcome {
    #[default]
    None,
    Done(&'static str),
    /// The browser kept the clipboard closed, so the player must copy this themselves.
    ByHand(String),
}

/// Takes a game elsewhere: as a transcript, as a link or as a GGF file.
#[component]
pub fn Share(#[prop(into)] record: Signal<GameRecord>) -> impl IntoView {
    let outcome = RwSignal::new(Outcome::None);
    let field = NodeRef::<Input>::new();
    Effect::new(move || {
        record.track();
        outcome.set(Outcome::None);
    });
    Effect::new(move || {
        if let Some(field) = field.get() {
            _ = field.focus();
            field.select();
        }
    });

    let copy = move |text: String, done: &'static str| {
        // Cleared first, so that a second press is heard too.
        outcome.set(Outcome::None);
        spawn_local(async move {
            let copied = transfer::copy(&text).await;
            outcome.try_set(if copied { Outcome::Done(done) } else { Outcome::ByHand(text) });
        });
    };
    let copy_transcript = move |_| copy(record.read().to_transcript(), "Transcript copied.");
    let copy_link = move |_| {
        let link = address::absolute(&Route::Review(record.get()).href());
        copy(link, "Link copied. It holds the whole game.");
    };
    let save = move |_| {
        let saved = transfer::save_file(&file_name(&record.read()), &record.read().to_ggf());
        outcome.set(Outcome::Done(if saved { "Saving the file." } else { "The browser refused." }));
    };
    let message = move || match *outcome.read() {
        Outcome::None => "",
        Outcome::Done(message) => message,
        Outcome::ByHand(_) => "The browser would not copy it. Copy it from this box.",
    };
    let by_hand = move || {
        let Outcome::ByHand(text) = outcome.get() else { return None };
        Some(
            view! { <input class="field" aria-label="Text to copy" readonly value=text node_ref=field /> },
        )
    };

    view! {
        <section class="card share" aria-labelledby="share-title">
            <h2 id="share-title">"Share"</h2>
            <div class="buttons">
                <button type="button" class="button" on:click=copy_link>"Copy link"</button>
                <button type="button" class="button" on:click=copy_transcript>"Copy transcript"</button>
                <button type="button" class="button" on:click=save>"Save GGF"</button>
            </div>
            <p class="hint" role="status">{message}</p>
            {by_hand}
        </section>
    }
}

/// `reversi-2025-03-01.ggf`. A date from a file may hold anything, so only its digits are used.
fn file_name(record: &GameRecord) -> String {
    let date = record.date.as_ref().map_or("", |date| date.as_str());
    let numbers = date.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    numbers.take(3).fold("reversi".to_owned(), |name, number| name + "-" + number) + ".ggf"
}

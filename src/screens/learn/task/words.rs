use leptos::prelude::*;
use reversi_learn::{Remarks, Sitting};
use reversi_messages::Message;

use super::{on_board, select};
use crate::language::{say, t};

/// The task, or how the last move went. The `Announcer` says the same aloud.
#[component]
pub(super) fn Words() -> impl IntoView {
    let introduction = select(Sitting::introduction);
    let remarks = on_board(None, |player| Some(player.remarks().clone()));
    let tone = move || remarks.read().as_ref().map(|it| it.tone.id());
    let line =
        |class, words: Option<Message>| words.map(|it| view! { <p class=class>{say(it)}</p> });
    let lines = move || {
        let Remarks { title, text, advice, .. } = remarks.get()?;
        Some([
            line("introduction", introduction.get()),
            line("title", title),
            line("text", text),
            line("advice", advice),
        ])
    };

    // A stop for Tab, so that keys can scroll a panel that holds no link.
    view! { <section class="words" tabindex="0" aria-label=t!("try-words") data-tone=tone>{lines}</section> }
}

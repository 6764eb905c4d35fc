use leptos::prelude::*;
use reversi_learn::{Offer, Progress};
use reversi_messages::{Message, msg};
use reversi_reducer::{Minute, Now};
use reversi_route::{Cards, Place, Route};

use super::derive;
use super::parts::{Heading, offer};
use crate::components::{BackupAdvice, Diagram};
use crate::language::{say, t};

/// How many of the cards are pictured: one row.
const PICTURED: usize = 4;

/// What the deck holds, and the ways to start on it.
#[component]
pub(super) fn DeckPage() -> impl IntoView {
    let outlook = derive(|learn, now| outlook(learn.progress(), now));
    let first = derive(|learn, _| {
        let cards = learn.progress().due_cards(Minute::MAX);
        Vec::from_iter(cards.iter().take(PICTURED).map(|it| it.position))
    });
    let boards = move || {
        first.get().into_iter().map(|position| view! { <Diagram position /> }).collect_view()
    };
    let card = move || {
        let (text, offers) = outlook.get();
        let offers = offers.into_iter().map(|(it, is_primary)| offer(it, is_primary));
        view! { <p>{say(text)}</p><div class="buttons">{offers.collect_view()}</div> }
    };

    view! {
        <div class="learn deck">
            <Heading name=msg!("learn-deck") />
            <div class="card next"><div class="boards">{boards}</div>{card}</div>
            <BackupAdvice />
            <p class="hint">{t!("deck-hint")}</p>
        </div>
    }
}

/// A sentence or two, and each way on with whether it is the one to take.
fn outlook(progress: &Progress, now: &Now) -> (Message, Vec<(Offer, bool)>) {
    let status = progress.deck_status(now.minute());
    let (due, held) = (progress.due_cards(now.minute()).len(), progress.cards().count());
    let link = |label, cards| Offer::Link(label, Place::Cards(cards).into());
    let all = (held > due).then(|| (link(msg!("deck-start-all", held), Cards::All), false));
    match (due, held) {
        (_, 0) => {
            let games = Offer::Link(msg!("deck-choose-game"), Route::Games);
            (
                status,
                vec![
                    (games, true),
                    (Offer::Link(msg!("learn-puzzles"), Place::Puzzles.into()), false),
                ],
            )
        }
        (0, _) => (status, Vec::from_iter(all)),
        _ => {
            let start = (link(msg!("deck-start-due"), Cards::Due), true);
            (msg!("deck-due", due).then([status]), [start].into_iter().chain(all).collect())
        }
    }
}

use leptos::prelude::*;
use reversi_engine::Color;
use reversi_learn::{Daily, Learn, Suggestion};
use reversi_messages::{Message, msg};
use reversi_reducer::Now;
use reversi_route::{Cards, Place};

use super::parts::{Heading, captioned, name_of, offer, row, to_win};
use super::{derive, due_moves};
use crate::app::App;
use crate::components::{BackupAdvice, Diagram};
use crate::language::{say, t};

/// What there is to do today, and the way to all else.
#[component]
pub(super) fn HomePage() -> impl IntoView {
    let places = App::get().learn().select(places);
    let row =
        |(place, detail): (Place, Message)| row(&place, None, name_of(&place), Some(say(detail)));

    view! {
        <div class="learn wide home">
            <Heading name=msg!("nav-learn") />
            <div class="today">
                <Dailies />
                <DueCards />
                {Color::BOTH.map(|side| view! { <DueMoves side /> })}
            </div>
            <div class="onward">
                <NextStep />
                <ul class="card rows">{move || places.get().into_iter().map(row).collect_view()}</ul>
                <BackupAdvice />
            </div>
        </div>
    }
}

#[component]
fn Dailies() -> impl IntoView {
    let (dailies, streak) = (derive(Learn::dailies), derive(Learn::streak));
    let tile = |Daily { difficulty, place, position, is_solved }| {
        let detail = to_win(position, is_solved.then(|| msg!("daily-solved")));
        view! {
            <li data-done=is_solved>
                <a tabindex="0" href=place.href()>{captioned(Some(position), difficulty.message(), Some(detail))}</a>
            </li>
        }
    };

    view! {
        <section class="card daily" aria-labelledby="daily-title">
            <h3 id="daily-title">{t!("learn-daily")}</h3>
            <p class="hint">{move || say(streak.get())}</p>
            <ul class="tiles">{move || dailies.get().into_iter().map(tile).collect_view()}</ul>
        </section>
    }
}

#[component]
fn DueCards() -> impl IntoView {
    let due = derive(|learn: &Learn, now: &Now| {
        let cards = learn.progress().due_cards(now.minute());
        Some((cards.first()?.position, cards.len()))
    });
    move || {
        let (first, due) = due.get()?;
        let (place, detail) = (Place::Cards(Cards::Due), t!("deck-due", due));
        Some(
            view! { <ul class="card rows due">{row(&place, Some(first), msg!("home-due"), Some(detail))}</ul> },
        )
    }
}

#[component]
fn DueMoves(side: Color) -> impl IntoView {
    let due = due_moves(side);
    move || {
        let detail = Some(due.get()).filter(|&it| it > 0).map(|due| t!("repertoire-due", due))?;
        let place = Place::Drill(String::new(), side);
        Some(
            view! { <ul class="card rows due">{row(&place, None, msg!("home-repertoire", side), Some(detail))}</ul> },
        )
    }
}

/// It keeps its room while the player's games are read.
#[component]
fn NextStep() -> impl IntoView {
    let suggestion = App::get().learn().select(Learn::suggestion);
    let step = move || {
        let Suggestion { title, text, picture, offer: way } = suggestion.get()?;
        Some(view! {
            <Diagram position=picture />
            <div><h3>{say(title)}</h3><p class="hint">{say(text)}</p></div>
            {offer(way, true)}
        })
    };

    view! { <section class="card step" aria-label=t!("suggest")>{step}</section> }
}

/// Each place that has something in it, with a line about it.
fn places(learn: &Learn) -> Vec<(Place, Message)> {
    let (lessons, progress) = (learn.material().lessons(), learn.progress());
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
        (Place::Wins, msg!("home-wins")),
    ];
    places.extend((held > 0).then(|| (Place::Deck, msg!("deck-held", held))));
    places.extend(learn.has_history().then_some((Place::Progress, msg!("home-progress"))));
    places
}

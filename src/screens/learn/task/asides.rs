use leptos::prelude::*;
use leptos::task::spawn_local;
use reversi_engine::Color;
use reversi_learn::{Action, Phase, Topic};
use reversi_messages::{Message, msg};
use reversi_records::GameRecord;
use reversi_route::{Place, ReviewLink};

use super::super::due_moves;
use super::{on_board, select};
use crate::app::App;
use crate::browser::{address, transfer};
use crate::components::Button;
use crate::components::focus::focus_board;
use crate::language::{say, say_if_any, t};

/// What goes with the task, and can wait below the buttons.
#[component]
pub(super) fn Asides() -> impl IntoView {
    let learn = App::get().learn();
    // A review shows the answer.
    let solved = on_board(None, |it| (it.phase() == Phase::Solved).then(|| it.asked().clone()));
    let explore = move || {
        let href = ReviewLink::from(&GameRecord::from(solved.get()?)).href();
        Some(view! { <a tabindex="0" href=href>{t!("try-explore")}</a> })
    };
    let link = move |label, action: Action| {
        let press = move || {
            learn.dispatch(action.clone());
            request_animation_frame(focus_board);
        };
        view! { <Button class="link" label on_press=press /> }
    };

    match select(|sitting| Some(sitting.topic().clone())).get_untracked() {
        Some(Topic::Lesson(lesson)) => view! { <Reminder text=lesson.text /> }.into_any(),
        Some(Topic::Puzzle(puzzle)) => {
            let (place, rating) = (Place::Puzzle(puzzle.id), puzzle.rating);
            let again =
                move || solved.read().is_some().then(|| link(msg!("offer-again"), Action::Again));
            view! { <Ratings rating /><div class="asides"><CopyLink place />{again}{explore}</div> }
                .into_any()
        }
        Some(Topic::Cards(..)) => {
            let theme = on_board(None, |it| it.remarks().theme);
            let lesson = move || {
                let (theme, href) =
                    (theme.get()?.message(), Place::Lesson(theme.get()?.id().to_owned()).href());
                Some(view! { <a tabindex="0" href=href>{t!("try-lesson", theme)}</a> })
            };
            view! { <div class="asides">{link(msg!("card-remove"), Action::Remove).attr("data-second-tap", "ignore")}{lesson}{explore}</div> }
                .into_any()
        }
        Some(Topic::Drill(drill)) => {
            let (side, is_own) = (drill.side(), drill.named().is_none());
            let line =
                on_board(None, |it| (it.phase() == Phase::Solved).then(|| it.line().clone()));
            let explore = move || {
                let href = ReviewLink::explore(line.get()?, Some(side)).href();
                Some(view! { <a tabindex="0" href=href>{t!("try-explore")}</a> })
            };
            view! { {is_own.then(|| view! { <Due side /> })}<div class="asides">{explore}</div> }
                .into_any()
        }
        _ => view! { <div class="asides">{explore}</div> }.into_any(),
    }
}

/// How much of the repertoire is left to drill.
#[component]
fn Due(side: Color) -> impl IntoView {
    let due = due_moves(side);
    view! { <p class="hint">{move || t!("repertoire-due", due = due.get())}</p> }
}

/// A lesson's text, once it no longer leads the task.
#[component]
fn Reminder(text: Message) -> impl IntoView {
    let is_above = select(|sitting| sitting.introduction().is_some());
    view! { <p class="reminder" hidden=is_above>{say(text)}</p> }
}

/// The puzzle's rating, and what it has done to the player's and to their streak.
#[component]
fn Ratings(rating: u16) -> impl IntoView {
    // The estimate is no finer than this.
    let difficulty = ((rating + 25) / 50 * 50).to_string();
    let text = App::get().learn().select(move |learn| {
        let (sitting, progress) = (learn.sitting()?, learn.progress());
        let own = [sitting.rating(progress), sitting.streak(progress)].into_iter().flatten();
        Some(msg!("puzzles-difficulty", difficulty = difficulty.clone()).then(own))
    });

    view! { <p class="hint">{move || say_if_any(text.get())}</p> }
}

#[component]
fn CopyLink(place: Place) -> impl IntoView {
    let outcome = RwSignal::new(None);
    let copy = move || {
        let link = address::absolute(&place.href());
        // Cleared first, so that a second press is heard too.
        outcome.set(None);
        spawn_local(async move {
            let copied = transfer::copy(&link).await;
            outcome.try_set(Some(if copied {
                msg!("puzzles-copied")
            } else {
                msg!("puzzles-link", link)
            }));
        });
    };

    view! {
        <Button class="link" label=msg!("puzzles-copy") on_press=copy />
        <p class="hint" role="status">{move || say_if_any(outcome.get())}</p>
    }
}

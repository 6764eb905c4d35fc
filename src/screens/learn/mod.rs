//! The Learn screen: today, the course, puzzles, the repertoire, won positions, the deck and progress.

mod course;
mod deck;
mod home;
mod missing;
mod parts;
mod progress;
mod puzzles;
mod repertoire;
mod summary;
mod task;
mod wins;

use std::time::Duration;

use leptos::prelude::*;
use reversi_engine::Color;
use reversi_learn::{Learn, Sitting};
use reversi_messages::msg;
use reversi_reducer::Now;
use reversi_route::Place;

use crate::app::App;
use crate::browser;
use crate::components::focus::arrive;
use crate::components::{Announcer, Banner, Notices, ProgressNotice, When};
use crate::language::say_if_any;

/// A live region is heard only when it changes, so the first task comes this long after it does.
const FIRST_TASK_DELAY: Duration = Duration::from_millis(150);
/// How soon the screen notices a card that falls due, or a new day.
const TICK: Duration = Duration::from_secs(30);

/// Tells what depends on the time that some has passed.
#[derive(Clone, Copy)]
struct Clock(Trigger);

/// The page of whichever place shows.
#[component]
pub fn LearnScreen() -> impl IntoView {
    let learn = match App::get().start_learn() {
        Ok(learn) => learn,
        Err(error) => return damaged(error.to_string()).into_any(),
    };
    let clock = Trigger::new();
    provide_context(Clock(clock));
    if let Ok(timer) = set_interval_with_handle(move || clock.notify(), TICK) {
        on_cleanup(move || timer.clear());
    }

    let page =
        learn.select(|it| (it.place().clone(), it.sitting().map(|it| it.player().is_some())));
    Effect::watch(move || page.track(), |(), _, _| request_animation_frame(arrive), false);
    let is_heard = RwSignal::new(false);
    set_timeout(move || _ = is_heard.try_set(true), FIRST_TASK_DELAY);
    let news = derive(move |it, now| say_if_any(it.news(now).filter(|_| is_heard.get())));

    // A task has them in its panel, where they do not move the board.
    let has_notices = move || page.read().1 != Some(true);
    let page = move || match page.get() {
        (_, Some(true)) => task::TaskPage().into_any(),
        (_, Some(false)) => summary::SummaryPage().into_any(),
        (Place::Course, _) => course::CoursePage().into_any(),
        (Place::Puzzles, _) => puzzles::PuzzlesPage().into_any(),
        (Place::Openings | Place::Drill(..), _) => repertoire::RepertoirePage().into_any(),
        (Place::Wins, _) => wins::WinsPage().into_any(),
        (Place::Deck | Place::Cards(_), _) => deck::DeckPage().into_any(),
        (Place::Progress, _) => progress::ProgressView().into_any(),
        (Place::Home, _) => home::HomePage().into_any(),
        (place, _) => view! { <missing::MissingPage place /> }.into_any(),
    };
    view! {
        <When holds=has_notices><Notices /></When>
        <ProgressNotice />
        {page}
        <Announcer message=news />
    }
    .into_any()
}

fn damaged(cause: String) -> impl IntoView {
    let (text, reload) = (msg!("learn-damaged", cause), || _ = window().location().reload());
    view! { <div role="alert"><Banner text button=msg!("failure-reload") on_press=reload /></div> }
}

/// A part of the state that also depends on the time.
fn derive<T>(part: impl Fn(&Learn, &Now) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    let Clock(clock) = expect_context();
    App::get().learn().select(move |learn| {
        clock.track();
        part(learn, &browser::now())
    })
}

/// How many moves of a colour's repertoire are due.
fn due_moves(side: Color) -> Memo<usize> {
    let repertoires = App::get().repertoires();
    derive(move |learn, now| {
        learn.progress().due_moves(&repertoires.read()[side as usize], now.minute())
    })
}

/// A part of the sitting. It is the default for the moment between the sitting's end and its page's.
fn select<T>(part: fn(&Sitting) -> T) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    App::get().learn().select(move |learn| learn.sitting().map(part).unwrap_or_default())
}

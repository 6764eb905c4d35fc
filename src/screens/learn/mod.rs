//! The Learn screen: the course, puzzles, openings, the deck of mistakes and progress.

mod course;
mod deck;
mod home;
mod missing;
mod openings;
mod parts;
mod progress;
mod puzzles;
mod summary;
mod task;

use std::time::Duration;

use leptos::prelude::*;
use reversi_learn::{Action, Context, Learn, Place, Sitting};
use reversi_messages::{Message, msg};
use reversi_store::Route;

use crate::components::focus::focus_arrival;
use crate::components::{Announcer, Banner, ProgressNotice, SaveNotices, When};
use crate::language::say_if_any;
use crate::learn::LearnStore;
use crate::store::Store;

/// A live region is heard only when it changes, so the first task comes this long after it does.
const FIRST_TASK_DELAY: Duration = Duration::from_millis(150);
/// How soon the screen notices a card that falls due, or a new day.
const TICK: Duration = Duration::from_secs(30);

/// Follows the address from one place to the next.
#[component]
pub fn LearnScreen() -> impl IntoView {
    let store = Store::get();
    store.start_study();
    let learn = match LearnStore::provide() {
        Ok(learn) => learn,
        Err(error) => return damaged(error.to_string()).into_any(),
    };
    let linked = store.select(|state| {
        (*state.route() == Route::Practice).then(|| Place::from_fragment(state.fragment()))
    });
    let visit = move |place: &Option<Place>| {
        if let Some(place) = place {
            learn.dispatch(Action::Visited(place.clone()));
        }
    };
    visit(&linked.get_untracked());
    Effect::watch(move || linked.get(), move |place, _, _| visit(place), false);
    on_cleanup(move || learn.dispatch(Action::Left));
    if let Ok(clock) = set_interval_with_handle(move || learn.tick(), TICK) {
        on_cleanup(move || clock.clear());
    }

    let page =
        learn.select(|it| (it.place().clone(), it.sitting().map(|it| it.player().is_some())));
    Effect::watch(move || page.track(), |(), _, _| request_animation_frame(arrive), false);
    let is_heard = RwSignal::new(false);
    set_timeout(move || _ = is_heard.try_set(true), FIRST_TASK_DELAY);
    let news =
        learn.derive(move |it, context| say_if_any(news(it, context).filter(|_| is_heard.get())));

    // A task has them in its panel, where they do not move the board.
    let has_notices = move || page.read().1 != Some(true);
    let page = move || match page.get() {
        (_, Some(true)) => task::TaskPage().into_any(),
        (_, Some(false)) => summary::SummaryPage().into_any(),
        (Place::Course, _) => course::CoursePage().into_any(),
        (Place::Puzzles, _) => puzzles::PuzzlesPage().into_any(),
        (Place::Openings, _) => openings::OpeningsPage().into_any(),
        (Place::Deck | Place::Cards(_), _) => deck::DeckPage().into_any(),
        (Place::Progress, _) => progress::ProgressView().into_any(),
        (Place::Home, _) => home::HomePage().into_any(),
        (place, _) => view! { <missing::MissingPage place /> }.into_any(),
    };
    view! {
        <When holds=has_notices><SaveNotices /></When>
        <ProgressNotice />
        {page}
        <Announcer message=news />
    }
    .into_any()
}

/// Starts the eye, the keyboard and a screen reader at the top of a new page.
fn arrive() {
    focus_arrival();
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

fn news(learn: &Learn, context: Context) -> Option<Message> {
    let sitting = learn.sitting()?;
    let news = sitting.news().or_else(|| Some(learn.summary(context)?.text));
    if sitting.can_undo_removal() { Some(msg!("card-removed").then(news)) } else { news }
}

fn damaged(cause: String) -> impl IntoView {
    let (text, reload) = (msg!("learn-damaged", cause), || _ = window().location().reload());
    view! { <div role="alert"><Banner text button=msg!("failure-reload") on_press=reload /></div> }
}

/// A part of the sitting. It is the default for the moment between the sitting's end and its page's.
fn select<T>(part: fn(&Sitting) -> T) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    LearnStore::get().select(move |learn| learn.sitting().map(part).unwrap_or_default())
}

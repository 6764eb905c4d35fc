//! How the player is getting on: three charts, a yardstick, their habits, and games yet to review.

mod chart;
mod mistakes;
mod phases;
mod waiting;

use leptos::prelude::*;
use reversi_engine::Rung;
use reversi_learn::progress::{OwnGames, Play, Rating};
use reversi_library::Library;
use reversi_messages::{Message, msg};
use reversi_route::{Place, Route};
use reversi_save::Bout;

use super::parts::Heading;
use crate::app::App;
use crate::components::{LibraryNotice, When};
use crate::language::{say, t};
use chart::{Chart, Measure};
use mistakes::Mistakes;
use phases::Phases;
use waiting::Waiting;

/// One game says little, so the line and the headline are the mean of this many.
const SMOOTHING: usize = 5;

const LOSS: Measure = Measure { in_tenths: true, from_zero: true, smoothing: SMOOTHING };
const RATING: Measure = Measure { in_tenths: false, from_zero: false, smoothing: 1 };
const RUNG: Measure = RATING;

#[component]
pub fn ProgressView() -> impl IntoView {
    let games = App::get().own_games();

    view! {
        <section class="progress">
            <Heading name=msg!("progress") />
            <LibraryNotice warning=Library::warning />
            <div class="column">
                <section class="card" data-part="games" aria-busy=move || games.read().is_none().then_some("true")>
                    <h3>{t!("progress-games")}</h3>
                    <When holds=move || games.read().is_some() otherwise=|| view! { <p>{t!("loading")}</p> }>
                        <Losses games />
                        <Waiting games />
                    </When>
                </section>
                <Phases games />
            </div>
            <div class="column">
                <Mistakes games />
                <Ladder />
                <section class="card" data-part="puzzles">
                    <h3>{t!("progress-rating")}</h3>
                    <Ratings />
                </section>
            </div>
        </section>
    }
}

/// The rung of each game of Match me, and then the one that is next.
#[component]
fn Ladder() -> impl IntoView {
    let bouts = App::get().library().select(Library::bouts);
    let next = App::get().store().select(|state| state.saved().rung());
    let values = Memo::new(move |_| {
        let rungs = bouts.get().into_iter().map(Bout::rung).chain([next.get()]);
        Vec::from_iter(rungs.map(|rung| rung.number() as u16))
    });
    let summary = Signal::derive(move || {
        let (count, best) = (bouts.read().len(), values.get().into_iter().max().unwrap_or(0));
        t!("progress-ladder-summary", count, best = u32::from(best), top = Rung::HIGHEST.number())
    });

    view! {
        <When holds=move || !bouts.read().is_empty()>
            <section class="card" data-part="ladder">
                <h3>{t!("progress-ladder")}</h3>
                <Chart values measure=RUNG unit=msg!("progress-ladder-unit") axis=msg!("progress-ladder-axis") summary />
            </section>
        </When>
    }
}

#[component]
fn Losses(games: Memo<Option<OwnGames>>) -> impl IntoView {
    let values = Memo::new(move |_| {
        games.read().iter().flat_map(|it| &it.reviewed).map(Play::loss).collect::<Vec<_>>()
    });
    let summary = Signal::derive(move || say(loss_summary(&values.read())));
    let advice = move || {
        let has_none = games.read().as_ref().is_some_and(|it| it.waiting.is_empty());
        has_none.then(|| {
            view! {
                <p>{t!("progress-games-none")}</p>
                <a tabindex="0" class="button" href=Route::Play.href()>{t!("progress-play")}</a>
            }
        })
    };

    view! {
        <When holds=move || !values.read().is_empty() otherwise=move || advice>
            <Chart values measure=LOSS unit=msg!("progress-loss-unit") axis=msg!("progress-loss-axis") summary />
            <p class="hint">{move || say(loss_hint(values.read().len()))}</p>
        </When>
    }
}

/// A single game has no picture to explain.
fn loss_hint(count: usize) -> Message {
    msg!("progress-loss-hint")
        .then((count > 1).then(|| msg!("progress-loss-key", games = SMOOTHING)))
}

fn loss_summary(values: &[u16]) -> Message {
    let (count, means) = (values.len(), LOSS.means(values));
    let latest = LOSS.write(means.last().copied().unwrap_or_default());
    // The first and the last are compared only once they share no game.
    if count < 2 * SMOOTHING {
        return msg!("progress-loss-latest", count, games = count.min(SMOOTHING), latest);
    }
    let first = LOSS.write(means[SMOOTHING - 1]);
    msg!("progress-loss-trend", count, games = SMOOTHING, first, latest)
}

#[component]
fn Ratings() -> impl IntoView {
    let ratings = App::get().progress().select(|it| it.progress().ratings());
    let values = Memo::new(move |_| ratings.read().iter().map(|it| it.value).collect::<Vec<_>>());
    let summary = Signal::derive(move || say(rating_summary(&ratings.read())));
    let advice = || view! { <p>{t!("progress-rating-none")}</p> };

    view! {
        <When holds=move || !values.read().is_empty() otherwise=advice>
            <Chart values measure=RATING unit=msg!("progress-rating-unit") axis=msg!("progress-rating-axis") summary />
        </When>
        <a tabindex="0" class="button" href=Place::Puzzles.href()>{t!("progress-solve")}</a>
    }
}

fn rating_summary(ratings: &[Rating]) -> Message {
    let values = || ratings.iter().map(|it| it.value);
    let [now, best] =
        [values().next_back(), values().max()].map(|it| RATING.write(it.unwrap_or(0)));
    let (count, solved) = (ratings.len(), ratings.iter().filter(|it| it.solved).count());
    let start = RATING.write(Rating::START);
    msg!("progress-rating-summary", count, solved, start, now, best)
}

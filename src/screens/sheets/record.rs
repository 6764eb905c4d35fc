use leptos::prelude::*;
use reversi_engine::{Level, Rung};
use reversi_route::Place;
use reversi_save::{Results, Tally};

use crate::app::App;
use crate::language::{say, t};

/// The player's results at each level that they have played.
#[component]
pub fn Record() -> impl IntoView {
    let results = App::get().store().select(|state| state.saved().results().clone());
    move || table(results.get())
}

fn table(results: Results) -> impl IntoView {
    let headings = [
        t!("choose-level"),
        t!("results-games"),
        t!("results-wins"),
        t!("results-streak"),
        t!("results-margin"),
        t!("results-score"),
    ];
    let headings = headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> });
    let named = Level::NAMED.map(|level| (say(level), results.at(level)));
    let all = named.into_iter().chain([(t!("ladder"), results.at(Level::Rung(Rung::LOWEST)))]);
    let rows = all.filter(|(_, tally)| tally.games > 0).map(|(name, tally)| row(name, tally));

    view! {
        <table class="record" aria-label=t!("results")>
            <thead><tr>{headings.collect_view()}</tr></thead>
            <tbody>{rows.collect_view()}</tbody>
            <tfoot>{row(t!("results-overall"), results.overall())}</tfoot>
        </table>
        <a tabindex="0" class="button" href=Place::Progress.href()>{t!("results-progress")}</a>
    }
}

fn row(name: String, tally: Tally) -> impl IntoView {
    let Tally { games, wins, streak, best_margin, best_score } = tally;
    let cells = [games, wins, streak, best_margin, best_score].map(|n| view! { <td>{n}</td> });
    view! {
        <tr>
            <th scope="row">{name}</th>
            {cells.into_iter().collect_view()}
        </tr>
    }
}

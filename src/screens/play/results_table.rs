use leptos::prelude::*;
use reversi_engine::Level;
use reversi_save::{Results, Tally};

use crate::app::App;
use crate::language::{say, t};

/// The player's results at each level that they have played, once there is one.
#[component]
pub fn ResultsTable() -> impl IntoView {
    let results = App::get().store().select(|state| state.saved().results().clone());
    move || Some(results.get()).filter(|results| results.overall().games > 0).map(table)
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
    let played = Level::ALL.into_iter().filter(|&level| results.at(level).games > 0);
    let levels = played.map(|level| row(say(level), results.at(level))).collect_view();

    view! {
        <section class="card record" aria-labelledby="record-title">
            <h2 id="record-title">{t!("results")}</h2>
            <table aria-labelledby="record-title">
                <thead><tr>{headings.collect_view()}</tr></thead>
                <tbody>{levels}</tbody>
                <tfoot>{row(t!("results-overall"), results.overall())}</tfoot>
            </table>
        </section>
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

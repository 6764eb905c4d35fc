use leptos::prelude::*;
use reversi_learn::Learn;
use reversi_learn::progress::{Comparison, OwnGames, PhaseLoss};

use super::LOSS;
use crate::app::App;
use crate::language::{say, t};

/// The player's loss in each phase of a game, beside the next level's.
#[component]
pub(super) fn Phases(games: Memo<Option<OwnGames>>) -> impl IntoView {
    let beaten = App::get().learn().select(Learn::beaten);
    let comparison = Memo::new(move |_| games.read().as_ref()?.comparison(beaten.get()));
    move || comparison.get().map(card)
}

fn card(comparison: Comparison) -> impl IntoView {
    let verdict = comparison.verdict();
    let Comparison { level, games, phases } = comparison;
    let most = phases.iter().flat_map(|it| [it.own, it.level]).max().unwrap_or(0).max(1);
    let cell = |loss: u16| {
        let width = format!("{}%", 100 * u32::from(loss) / u32::from(most));
        view! {
            <td>{LOSS.write(loss)}<svg aria-hidden="true"><rect height="100%" rx="3" width=width /></svg></td>
        }
    };
    let row = |PhaseLoss { phase, own, level }| {
        view! { <tr><th scope="row">{say(phase.message())}</th>{cell(own)}{cell(level)}</tr> }
    };

    view! {
        <section class="card" data-part="phases">
            <h3>{t!("phases", level)}</h3>
            <p>{say(verdict)}</p>
            <table>
                <caption class="hint">{t!("phases-caption", games)}</caption>
                <thead>
                    <tr><td /><th scope="col">{t!("phases-you")}</th><th scope="col">{say(level)}</th></tr>
                </thead>
                <tbody>{phases.into_iter().map(row).collect_view()}</tbody>
            </table>
        </section>
    }
}

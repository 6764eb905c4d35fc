use leptos::prelude::*;
use reversi_engine::Color;
use reversi_library::{Continuation, Library};
use reversi_review::{Action, Command};

use super::select;
use crate::app::App;
use crate::components::focus::keeping_focus;
use crate::components::{When, color_id};
use crate::language::t;

/// The moves that the library's games have played from the position on the board.
#[component]
pub(super) fn Explorer() -> impl IntoView {
    let explorer = App::get().library().select(Library::explorer);
    let board = select(|review| {
        let shown = review.shown();
        (shown.position(), review.line().moves().get(shown.moves().len()).copied())
    });
    let moves = Memo::new(move |_| {
        let (position, next) = board.get();
        explorer.read().as_ref().map(|it| it.continuations(position, next)).unwrap_or_default()
    });
    let rows = move || {
        let side = board.get().0.turn();
        moves.get().into_iter().map(|continuation| row(side, continuation)).collect_view()
    };

    view! {
        <When holds=move || !moves.read().is_empty()>
            <section class="explorer" aria-labelledby="explorer-title">
                <h3 id="explorer-title">{t!("explorer")}</h3>
                <ol>{rows}</ol>
                <p class="hint" aria-hidden="true">{t!("explorer-key")}</p>
            </section>
        </When>
    }
}

fn row(side: Color, continuation: Continuation) -> impl IntoView {
    let (review, Continuation { square, games, wins, draws, losses, .. }) =
        (App::get().review(), continuation);
    let unfinished = games - wins - draws - losses;
    let (dark, light) = if side == Color::Dark { (wins, losses) } else { (losses, wins) };
    let spoken = t!("explorer-move", square, games, dark, draws, light, unfinished);
    let parts = [("dark", dark), ("drawn", draws), ("light", light), ("unfinished", unfinished)];
    let parts = parts.into_iter().filter(|&(_, count)| count > 0).map(|(result, count)| {
        // A narrow part has no room for its number.
        let number =
            (result != "unfinished" && 5 * count >= games).then(|| t!("explorer-count", count));
        view! { <span data-result=result style:flex-grow=count.to_string()>{number}</span> }
    });
    let play = move |_| {
        let action = Action::Do(Command::Try(square));
        // The rows are drawn again, and the list may go.
        let next = ".explorer button, .study-tools:not(:has(.explorer)) button";
        keeping_focus(next, || review.dispatch(action));
    };

    view! {
        <li data-color=color_id(side)>
            <button tabindex="0" type="button" aria-label=spoken.clone() title=spoken on:click=play>
                <span class="chip" />
                <b>{square.to_string()}</b>
                <span class="explorer-count">{t!("explorer-count", count = games)}</span>
                <span class="results-bar">{parts.collect_view()}</span>
            </button>
        </li>
    }
}

use leptos::prelude::*;
use reversi_analysis::opening;
use reversi_engine::{Book, Color, Ply};
use reversi_messages::msg;
use reversi_repertoire::{Line, Repertoire, book_value, is_dubious};
use reversi_route::ReviewLink;

use crate::app::App;
use crate::components::figures::signed;
use crate::components::{Button, When};
use crate::language::{say_if_any, t};

/// How many lines show at first, and how many more at each request.
const LISTED: usize = 12;

/// Every line, with the book's value of each move that the line above lacks.
#[component]
pub(super) fn Lines(repertoire: Memo<Repertoire>) -> impl IntoView {
    let opponents = App::get().opponents();
    let (lines, listed) = (Memo::new(move |_| repertoire.read().lines()), RwSignal::new(LISTED));
    let rows = move || {
        let (side, book) = (repertoire.read().side(), &opponents.read().book);
        lines.read().iter().take(listed.get()).map(|line| row(line, side, book)).collect_view()
    };

    view! {
        <h3>{move || t!("repertoire-lines", count = lines.read().len())}</h3>
        <p class="hint">{move || t!("repertoire-values", side = repertoire.read().side())}</p>
        <ol class="card rows lines">{rows}</ol>
        <When holds=move || { lines.read().len() > listed.get() }>
            <Button class="link" label=msg!("show-more") on_press=move || *listed.write() += LISTED />
        </When>
    }
}

fn row(Line { game, shared }: &Line, side: Color, book: &Book) -> impl IntoView + use<> {
    let written = |(index, ply): (usize, Ply)| {
        let (is_new, is_own) = (index >= *shared, ply.color() == side);
        let valued = book_value(book, ply).filter(|_| is_new);
        let value = valued.map(|(value, _)| signed(if is_own { value } else { -value }));
        let is_dubious = is_own && valued.is_some_and(|(_, loss)| is_dubious(loss));
        view! { <span data-shared=!is_new data-dubious=is_dubious>{ply.square.to_string()}" "<small>{value}</small>" "</span> }
    };

    view! {
        <li>
            <a tabindex="0" href=ReviewLink::explore(game.clone(), None).href()>
                <span>
                    <b>{say_if_any(opening(game))}</b>
                    " "
                    <span class="valued">{game.plies().enumerate().map(written).collect_view()}</span>
                </span>
            </a>
        </li>
    }
}

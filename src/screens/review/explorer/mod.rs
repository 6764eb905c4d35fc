//! What games, the engine and the repertoire have at the position on the board.

mod games;
mod moves;
mod preparation;
mod scope;

use leptos::prelude::*;
use reversi_analysis::opening;
use reversi_engine::{Color, Square};
use reversi_library::{Explored, Library};
use reversi_messages::msg;
use reversi_review::Review;

use super::select;
use crate::app::{App, LibraryAction};
use crate::components::LibraryNotice;
use crate::language::{say, t};
use crate::reactive::{effect, set_if_new};
use games::Games;
use moves::Moves;
use preparation::Preparation;
pub(super) use preparation::{AddLine, is_in_bar};
use scope::Scope;

/// How many games are listed at first, and how many more at each request.
const LISTED: usize = 8;

#[component]
pub(super) fn Explorer() -> impl IntoView {
    let (app, library) = (App::get(), App::get().library());
    library.dispatch(LibraryAction::Exploring(true));
    on_cleanup(move || library.dispatch(LibraryAction::Exploring(false)));
    let (catalogue, filter) =
        (library.select(Library::catalogue), library.select(|it| it.explorer_filter().clone()));
    let explorer = Memo::new(move |_| Some(catalogue.read().as_ref()?.explorer(&filter.read())));

    // In a game of their own, the reader's side stands until they choose another.
    let (you, has_chosen) = (select(Review::you), RwSignal::new(false));
    let usual = app.repertoire_side();
    let side =
        Memo::new(move |_| you.get().filter(|_| !has_chosen.get()).unwrap_or_else(|| usual.get()));
    let on_choose = move |chosen: Color| {
        usual.set(chosen);
        has_chosen.set(true);
    };

    let shown = select(|review| review.shown().clone());
    let next = select(|review| review.line().moves().get(review.shown().moves().len()).copied());
    let prepared = Memo::new(move |_| {
        let plies = app.repertoires().read()[side.get() as usize].next_moves(&shown.read());
        Vec::<Square>::from_iter(plies.iter().map(|it| it.square))
    });
    let listed = RwSignal::new(LISTED);
    effect(move || shown.with(|_| set_if_new(listed, LISTED)));
    let explored = Memo::new(move |_| {
        let preferred = Vec::from_iter(next.get().into_iter().chain(prepared.get()));
        let explorer = explorer.read();
        explorer.as_ref().map_or_else(Explored::default, |it| {
            it.at(shown.read().position(), &preferred, listed.get())
        })
    });

    view! {
        <section class="card explorer" aria-label=t!("explorer") aria-busy=move || explorer.read().is_none().then_some("true")>
            <LibraryNotice warning=Library::warning />
            <Scope count=Signal::derive(move || explorer.read().as_ref().map(|_| explored.read().reached))>
                {move || say(opening(&shown.read()).unwrap_or(msg!("explorer-filters")))}
            </Scope>
            <Moves explored prepared side />
            <Preparation side=side.into() on_choose />
            <Games explored on_more=move || *listed.write() += LISTED />
        </section>
    }
}

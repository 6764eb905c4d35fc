//! The repertoire of one colour: drilling it, what it lacks, its lines, and the ways to add to it.

mod gaps;
mod lines;
mod sources;

use leptos::prelude::*;
use reversi_engine::{Color, Game};
use reversi_learn::{Action, Offer};
use reversi_messages::msg;
use reversi_repertoire::Repertoire;
use reversi_route::{Place, ReviewLink};

use super::derive;
use super::parts::{Heading, offer};
use crate::app::{App, BookStatus};
use crate::components::{BackupAdvice, Banner, RepertoireNotice, Segments, When, color_segment};
use crate::language::{say, t};
use gaps::Gaps;
use lines::Lines;
use sources::Sources;

#[component]
pub(super) fn RepertoirePage() -> impl IntoView {
    let (app, side) = (App::get(), App::get().repertoire_side());
    let repertoire = Memo::new(move |_| app.repertoires().read()[side.get() as usize].clone());
    let is_empty = Memo::new(move |_| repertoire.read().is_empty());

    view! {
        <div class="learn wide repertoire">
            <Heading name=msg!("learn-openings") />
            <Segments
                name="side"
                legend=msg!("repertoire")
                segments=Color::BOTH.map(color_segment)
                chosen=move || side.get()
                on_choose=move |chosen| side.set(chosen)
            />
            <div class="notices" role="alert">
                <When holds=move || *app.book().read() == BookStatus::Failed>
                    <Banner text=msg!("book-failed") button=msg!("button-retry") on_press=move || app.load_book() />
                </When>
            </div>
            <Outlook repertoire />
            <When holds=move || !is_empty.get()>
                <Gaps repertoire />
                <Lines repertoire />
                <BackupAdvice />
            </When>
            <Sources repertoire />
            <RepertoireNotice />
        </div>
    }
}

/// How much there is to know and how much is due, and the ways on.
#[component]
fn Outlook(repertoire: Memo<Repertoire>) -> impl IntoView {
    let counts = derive(move |learn, now| {
        let it = repertoire.read();
        (it.side(), it.questions().count(), learn.progress().due_moves(&it, now.minute()))
    });
    let card = move || {
        let (side, count, due) = counts.get();
        let board = Offer::Link(
            msg!("repertoire-board"),
            ReviewLink::explore(Game::default(), None).into(),
        );
        let (text, offers) = match count {
            0 => (msg!("repertoire-empty", side), vec![offer(board, false)]),
            _ => {
                let drill =
                    Offer::Link(msg!("repertoire-drill"), Place::Drill(String::new(), side).into());
                let play = Offer::Button(msg!("repertoire-play"), Action::PlayInto(side));
                (
                    msg!("repertoire-count", count, due),
                    vec![offer(drill, true), offer(play, false), offer(board, false)],
                )
            }
        };
        view! { <p>{say(text)}</p><div class="buttons">{offers}</div> }
    };

    view! { <section class="card next" aria-label=t!("repertoire")>{card}</section> }
}

//! The repertoire of one colour: drilling it, what it lacks, its lines, and the ways to add to it.

mod gaps;
mod lines;
mod removals;
mod sources;

use leptos::prelude::*;
use reversi_engine::Color;
use reversi_learn::{Action, Offer};
use reversi_messages::msg;
use reversi_repertoire::Repertoire;
use reversi_route::Place;

use super::derive;
use super::parts::{Heading, offer};
use crate::app::{App, BookStatus};
use crate::components::{Banner, RepertoireNotice, Segments, When, color_segment};
use crate::language::t;
use gaps::Gaps;
use lines::Lines;
use removals::Removals;
use sources::{Files, NamedOpenings};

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
                <Files repertoire />
            </When>
            <Removals />
            <NamedOpenings repertoire />
            <When holds=move || is_empty.get()><Files repertoire /></When>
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
    move || {
        let (side, count, due) = counts.get();
        if count == 0 {
            return view! { <p>{t!("repertoire-empty", side)}</p> }.into_any();
        }
        let offers = [
            offer(
                Offer::Link(msg!("repertoire-drill"), Place::Drill(String::new(), side).into()),
                true,
            ),
            offer(Offer::Button(msg!("repertoire-play"), Action::PlayInto(side)), false),
        ];
        let text = t!("repertoire-count", count, due);
        view! { <div class="card next"><p>{text}</p><div class="buttons">{offers}</div></div> }
            .into_any()
    }
}

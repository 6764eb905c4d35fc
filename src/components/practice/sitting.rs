use leptos::prelude::*;
use reversi_engine::{Game, Position, SquareSet};
use reversi_store::{Drill, PracticeAction, Route, Stage};

use super::act;
use crate::components::board::Board;
use crate::components::focus::focus;
use crate::components::notices::AnalysisNotices;
use crate::components::review::value_notes;
use crate::components::score_bar::ScoreBar;
use crate::components::square::Note;
use crate::store::Store;

/// One position after another, each with a better move to find.
#[component]
pub(super) fn Sitting() -> impl IntoView {
    let store = Store::get();
    let position = select(|drill| drill.card().map_or(Position::START, |card| card.position));
    let commentary = select(Drill::commentary);
    let solved = select(|drill| drill.stage().solution().is_some());
    let heading = select(Drill::heading);
    let verdict = select(|drill| match drill.stage() {
        Stage::Right(_) => "best".to_owned(),
        Stage::Wrong(_) => "mistake".to_owned(),
        _ => String::new(),
    });
    let notes = select(notes);
    let playable = select(|drill| match drill.card() {
        Some(card) if drill.stage().solution().is_none() => card.position.legal_moves(),
        _ => SquareSet::EMPTY,
    });

    let line = move || {
        let (best, sequel) = commentary.get().better?;
        let review = Route::Review(Game::new(position.get()).into()).href();
        Some(
            view! { <p class="line">{format!("Best is {best}{sequel} ")}<a href=review>"Explore"</a></p> },
        )
    };
    let next = move |_| {
        act(store, PracticeAction::Next);
        // The board comes after the heading, so the next answer is one Tab away.
        focus("[data-arrival]");
    };
    let link = move |name: &'static str, action: PracticeAction| {
        view! { <button type="button" class="link" on:click=move |_| act(store, action)>{name}</button> }
    };

    view! {
        <h2 class="visually-hidden" tabindex="-1" data-arrival>"Practice"</h2>
        <div class="stage practice">
            <ScoreBar position />
            <Board
                position
                playable
                last_move=Signal::stored(None)
                notes
                on_pick=move |square| act(store, PracticeAction::Answer(square))
            />
            <div class="panel">
                <div class="status-line" data-verdict=move || verdict.get()>
                    <p class="turn">{move || commentary.get().title}</p>
                    <p class="detail">{move || heading.get()}</p>
                </div>
                <div class="buttons">
                    <button
                        type="button"
                        class="button"
                        aria-disabled=move || if solved.get() { "true" } else { "false" }
                        on:click=move |_| act(store, PracticeAction::ShowAnswer)
                    >
                        "Show answer"
                    </button>
                    <button type="button" class="button" class:primary=move || solved.get() on:click=next>
                        {move || if solved.get() { "Next" } else { "Skip" }}
                    </button>
                </div>
                <AnalysisNotices />
                <section class="card commentary" aria-label="Commentary" data-verdict=move || verdict.get()>
                    <p>{move || commentary.get().text}</p>
                    {line}
                    <p class="lesson">{move || commentary.read().lesson}</p>
                </section>
                <p class="asides">
                    {link("Remove from deck", PracticeAction::Remove)}
                    {link("Stop practising", PracticeAction::Stop)}
                </p>
            </div>
        </div>
    }
}

/// Crosses on the moves known to be wrong, and every value once the answer is out.
fn notes(drill: &Drill) -> Vec<Note> {
    let cross = |square, spoken| Note { square, text: "✕".to_owned(), spoken, kind: "wrong" };
    let tried = match drill.stage() {
        Stage::Right(_) | Stage::Shown(_) => {
            return drill.appraisal().map(value_notes).unwrap_or_default();
        }
        Stage::Wrong(it) => Some(cross(it.ply.square, format!("loses {}", it.cost()))),
        Stage::Asking | Stage::Checking => None,
    };
    let mistake = drill.card().map(|card| cross(card.mistake, "played in the game".to_owned()));
    tried.into_iter().chain(mistake).collect()
}

/// A part of the sitting.
fn select<T: PartialEq + Send + Sync + 'static>(part: fn(&Drill) -> T) -> Memo<T> {
    Store::get().select(move |state| part(state.study().drill()))
}

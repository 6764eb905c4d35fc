use leptos::prelude::*;
use reversi_analysis::opening;
use reversi_engine::{Game, Square};
use reversi_learn::progress::RepertoireEdit;
use reversi_messages::msg;
use reversi_repertoire::{Gap, Repertoire};
use reversi_route::ReviewLink;

use crate::app::App;
use crate::components::focus::keeping_focus;
use crate::components::{Button, When};
use crate::language::{say_parts, t};

/// There are always more, at the end of every line.
const LISTED: usize = 6;

/// The player's moves that lose much, and the likeliest replies that have no answer.
#[component]
pub(super) fn Gaps(repertoire: Memo<Repertoire>) -> impl IntoView {
    let (app, opponents) = (App::get(), App::get().opponents());
    let dubious = Memo::new(move |_| {
        Vec::from_iter(repertoire.read().dubious(&opponents.read().book).into_iter().take(LISTED))
    });
    let gaps = Memo::new(move |_| {
        let repertoire = repertoire.read();
        Vec::from_iter(
            repertoire.gaps(opponents.read().odds(repertoire.side())).into_iter().take(LISTED),
        )
    });
    let last = |line: &Game| *line.moves().last().expect("it ends with the move");
    let warning = move |(line, loss): (Game, i32)| {
        let text = t!("repertoire-loses", square = last(&line), loss);
        let before = line.first_moves(line.moves().len() - 1);
        view! { <li data-dubious>{link(before, Square::spaced(line.moves()), text)}</li> }
    };
    let gap = move |Gap { line, answered, games }| {
        let add = answered.map(|line| {
            let label = msg!("departure-add", square = last(&line));
            let edit = move || RepertoireEdit::Add(repertoire.read_untracked().side(), vec![line.clone()], None);
            view! { <Button label on_press=move || keeping_focus(".repertoire-notice .button", || app.edit_repertoire(edit())) /> }
        });
        let detail =
            say_parts([opening(&line), (games > 0).then(|| msg!("games-count", count = games))]);
        view! { <li>{link(line.clone(), Square::spaced(line.moves()), detail)}{add}</li> }
    };

    view! {
        <When holds=move || !dubious.read().is_empty()>
            <h3>{t!("repertoire-dubious")}</h3>
            <ul class="card rows">{move || dubious.get().into_iter().map(warning).collect_view()}</ul>
        </When>
        <When holds=move || !gaps.read().is_empty()>
            <h3>{t!("repertoire-gaps")}</h3>
            <ul class="card rows gaps">{move || gaps.get().into_iter().map(gap).collect_view()}</ul>
        </When>
    }
}

fn link(line: Game, title: String, detail: String) -> impl IntoView {
    let href = ReviewLink::explore(line, None).href();
    view! { <a tabindex="0" href=href><span><b>{title}</b>" "<small>{detail}</small></span></a> }
}

use leptos::prelude::*;
use reversi_analysis::{MoveValues, opening_at};
use reversi_engine::{Color, Ply, Square};
use reversi_library::{Explored, Score};
use reversi_messages::{Message, msg};
use reversi_repertoire::{Link, Standing, is_good_reply};
use reversi_review::{Action, Command};

use super::super::select;
use crate::app::App;
use crate::components::color_id;
use crate::components::figures::{ScoreMeter, signed, spoken_score};
use crate::components::focus::keeping_focus;
use crate::language::{say_if_any, say_parts, t};

/// All that one row shows.
#[derive(Clone, PartialEq)]
struct Row {
    ply: Ply,
    value: Option<i32>,
    standing: Option<Standing>,
    score: Score,
    /// Of the games that went on from here, in per cent.
    share: usize,
}

/// The moves that games have played, then those prepared, and then the engine's best.
#[component]
pub(super) fn Moves(
    explored: Memo<Explored>,
    prepared: Memo<Vec<Square>>,
    side: Memo<Color>,
) -> impl IntoView {
    let (position, repertoires) = (select(|it| it.shown().position()), App::get().repertoires());
    let values = select(|it| it.move_values().filter(|_| it.may_show_values()).cloned());
    let rows = Memo::new(move |_| {
        let (position, values, explored) = (position.get(), values.read(), explored.read());
        let played = explored.moves.iter().map(|it| (it.square, it.score));
        let others = prepared.get().into_iter().chain(values.iter().flat_map(good_moves));
        let all: usize = explored.moves.iter().map(|it| it.score.games).sum();
        let mut rows = Vec::<Row>::new();
        for (square, score) in played.chain(others.map(|it| (it, Score::default()))) {
            let is_new = |&ply: &Ply| rows.iter().all(|it| Link::from(it.ply) != ply.into());
            let Some(ply) = position.ply(square).filter(is_new) else { continue };
            let valued = values.as_ref().and_then(|it| it.judge(square));
            let standing =
                repertoires.read()[side.get() as usize].standing(ply, valued.map(|it| it.loss()));
            let share = (100 * score.games + all / 2) / all.max(1);
            rows.push(Row { ply, value: valued.map(|it| it.value), standing, score, share });
        }
        rows
    });
    let has_games = move || !explored.read().moves.is_empty();

    view! {
        <p class="columns" aria-hidden="true" hidden=move || rows.read().is_empty()>
            <span />
            <span>{t!("explorer-value")}</span>
            <span />
            <span>{move || has_games().then(|| t!("explorer-share"))}</span>
            <span>{move || has_games().then(|| t!("explorer-score"))}</span>
        </p>
        <ol class="continuations" tabindex="-1" aria-label=t!("explorer-moves")>{move || rows.get().into_iter().map(row).collect_view()}</ol>
    }
}

/// The best first. Of two that mirror each other, the one that books give.
fn good_moves(values: &MoveValues) -> Vec<Square> {
    let judged = values.position().legal_moves().into_iter().filter_map(|it| values.judge(it));
    let mut good = Vec::from_iter(judged.filter(|it| is_good_reply(it.loss())));
    good.sort_by_key(|it| (-it.loss(), it.ply.square.book_order()));
    good.into_iter().rev().map(|it| it.ply.square).collect()
}

fn row(Row { ply, value, standing, score, share }: Row) -> impl IntoView {
    let (review, square, name) = (App::get().review(), ply.square, opening_at(ply.after));
    let (kind, remark) = standing.map(described).unzip();
    let has_games = score.games > 0;
    let spoken = say_parts([
        Some(msg!("line-move", square)),
        value.map(|it| msg!("value", sign = it.signum(), discs = it.abs(), exact = false)),
        name.clone(),
        remark.clone(),
        has_games.then(|| msg!("percent", percent = share)),
        has_games.then(|| spoken_score(score)),
    ]);
    // The rows are drawn again. Until the engine or a game has a move, there are none.
    let play = move |_| {
        keeping_focus(".continuations button, .continuations:empty", || {
            review.dispatch(Action::Do(Command::Try(square)));
        });
    };
    let remark = remark.filter(|_| standing != Some(Standing::Prepared));

    view! {
        <li data-color=color_id(ply.color()) data-standing=kind>
            <button tabindex="0" type="button" class="columns" aria-label=spoken.clone() title=spoken on:click=play>
                <b>{square.to_string()}</b>
                <span>{value.map(signed)}</span>
                <span class="gist">{say_if_any(name)}" "<small>{say_if_any(remark)}</small></span>
                <span>{has_games.then(|| t!("percent", percent = share))}</span>
                {has_games.then(|| view! { <ScoreMeter score /> })}
            </button>
        </li>
    }
}

/// Its id for the style sheet, and its words.
fn described(standing: Standing) -> (&'static str, Message) {
    match standing {
        Standing::Prepared => ("prepared", msg!("standing-prepared")),
        Standing::Dubious(loss) => ("dubious", msg!("standing-dubious", loss)),
        Standing::Unanswered => ("unanswered", msg!("standing-unanswered")),
    }
}

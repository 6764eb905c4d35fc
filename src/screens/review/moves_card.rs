use leptos::prelude::*;
use reversi_analysis::{Verdict, opening};
use reversi_board::phrases::comma_list;
use reversi_engine::{Color, Square};
use reversi_messages::msg;
use reversi_review::{Action, Command, Outline, OutlineMove, Review};
use reversi_route::PlayerLink;
use reversi_save::computer_level;

use super::tabs::Tab;
use super::{select, select_of_game};
use crate::app::{App, ReviewLoop};
use crate::components::{ListedMove, MoveList, color_id, move_button};
use crate::language::{say, t};

/// Every move and pass with its loss, and the variations where they begin. Tab stops at the current
/// move and at each variation, and the arrows do the rest.
#[component]
pub(super) fn MovesCard(tab: RwSignal<Tab>) -> impl IntoView {
    let review = App::get().review();
    let game = select_of_game(|it| it.record().game.clone());
    let (revision, line) = (select(Review::revision), select(|it| it.line().clone()));
    let outline = Memo::new(move |_| {
        revision.track();
        line.track();
        review.peek(Review::outline)
    });
    let judged = Memo::new(move |_| {
        let all = |review: &Review| {
            Vec::from_iter(outline.read().moves.iter().map(|it| judged(it, review)))
        };
        revision.with(|_| review.peek(all))
    });
    let current = select(|it| it.current_moves().to_vec());
    let moves = move || {
        // The list has no size while its tab is hidden, and the variations take some of its room.
        _ = (tab.get(), outline.read());
        let (current, mut moves) = (current.read(), judged.get());
        let is_in_game = game.read().moves().starts_with(&current);
        if let Some(it) = moves.get_mut(current.len().saturating_sub(1)).filter(|_| is_in_game) {
            (it.is_current, it.is_tab_stop) = (!current.is_empty(), true);
        }
        moves
    };
    let opening = move || opening(&line.read()).map(|name| t!("moves-opening", name));

    let player = move |color: Color| {
        let name = review.select(move |it| it.player_name(color).unwrap_or(color.into()));
        let page = review.select(move |it| {
            let name = it.record().player(color).filter(|name| computer_level(name).is_none())?;
            Some(PlayerLink::href(name.as_str()))
        });
        view! {
            <span data-color=color_id(color)>
                <span class="chip" role="img" aria-label=say(color) />
                <a href=page tabindex=move || page.read().is_some().then_some("0")><bdi>{move || say(name.get())}</bdi></a>
            </span>
        }
    };
    let after = move |number: usize| {
        let branches = Memo::new(move |_| outline.read().branches_after(number));
        move || variations(review, branches.get(), current)
    };
    let on_pick = move |number| review.dispatch(Action::Do(Command::ShowMove(number)));

    view! {
        <section class="card moves" aria-labelledby="moves-title" hidden=move || *outline.read() == Outline::default()>
            <header>
                <h2 id="moves-title">{t!("moves")}</h2>
                <p class="opening">{opening}</p>
            </header>
            <p class="players">{player(Color::Dark)}{player(Color::Light)}</p>
            <MoveList moves on_pick after />
        </section>
    }
}

/// A move of the game, with its verdict and its loss.
fn judged(it: &OutlineMove, review: &Review) -> ListedMove {
    let (number, listed) = (it.path.len(), unjudged(it));
    if number <= review.report().given {
        let spoken = comma_list([msg!("dealt")].into_iter().chain(listed.spoken));
        return ListedMove { kind: Some("dealt"), figure: Some(t!("dealt")), spoken, ..listed };
    }
    let valued = review.judged(number);
    let verdict = valued.map(|it| it.verdict());
    let loss = valued.map(|it| it.loss()).filter(|&loss| loss > 0);
    let words =
        [verdict.map(Verdict::message), loss.map(|loss| msg!("moves-loss", loss)), listed.spoken];
    let (figure, spoken) =
        (loss.map(|loss| format!("−{loss}")), comma_list(words.into_iter().flatten()));
    ListedMove { kind: verdict.map(Verdict::id), figure, spoken, ..listed }
}

fn unjudged(&OutlineMove { ref path, ply, has_note, .. }: &OutlineMove) -> ListedMove {
    let spoken = has_note.then(|| msg!("moves-noted"));
    ListedMove { has_note, spoken, ..ListedMove::new(path.len(), ply) }
}

fn variations(review: ReviewLoop, outlines: Vec<Outline>, current: Memo<Vec<Square>>) -> AnyView {
    let tried = move |(index, it): (usize, OutlineMove)| {
        let (listed, show) = (unjudged(&it), Action::ShowMoves(it.path.clone()));
        let is_current = Memo::new(move |_| *current.read() == it.path);
        let button = move || {
            let is_current = is_current.get();
            move_button(ListedMove {
                is_current,
                is_tab_stop: is_current || index == 0,
                ..listed.clone()
            })
        };
        view! {
            <li on:click=move |_| review.dispatch(show.clone())>{button}</li>
            {variations(review, it.alternatives, current)}
        }
    };
    let variation = move |Outline { moves, is_folded, .. }| {
        let moves = moves.into_iter().enumerate().map(tried).collect_view();
        view! { <li class="variation" data-folded=is_folded><ol aria-label=t!("moves-variation")>{moves}</ol></li> }
    };
    outlines.into_iter().map(variation).collect_view().into_any()
}

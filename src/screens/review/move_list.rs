use leptos::html::Ol;
use leptos::prelude::*;
use reversi_analysis::{Verdict, opening};
use reversi_engine::{Color, Square};
use reversi_messages::msg;
use reversi_store::{Action, ListedMove, Outline, ReviewAction};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{pick, select};
use crate::components::{color_id, verdict_name};
use crate::language::{say, say_parts, t};
use crate::store::Store;

/// The moves up to the one that the screen is about, and up to the one where Tab stops.
#[derive(Clone, PartialEq, Eq)]
struct Current {
    moves: Vec<Square>,
    tab_stop: Vec<Square>,
}

/// Every move and pass with its loss, and the variations where they begin. Tab stops at the current
/// move and at each variation, and the arrows do the rest.
#[component]
pub(super) fn MoveList() -> impl IntoView {
    let store = Store::get();
    let study = select(|review| (review.record().game.clone(), review.variations().clone()));
    let outline =
        Memo::new(move |_| study.with(|_| store.peek(|it| it.study().review().outline())));
    let current = select(|review| {
        let (moves, game) = (review.current_moves(), review.record().game.moves());
        let tab_stop = if moves.is_empty() { &game[..game.len().min(1)] } else { moves };
        Current { moves: moves.to_vec(), tab_stop: tab_stop.to_vec() }
    });
    let line = select(|review| review.line().clone());
    let opening = move || opening(&line.read()).map(|name| t!("moves-opening", name));
    let finished = select(|review| review.report().is_finished());
    let list = NodeRef::<Ol>::new();
    Effect::new(move || {
        // The key moments, when they come, take some of the list's room.
        _ = (outline.read(), current.read(), finished.get());
        if let Some(list) = list.get() {
            request_animation_frame(move || follow(&list));
        }
    });

    let player = move |color: Color| {
        let name = store.select(move |state| {
            say(state.study().review().player_name(color).unwrap_or(color.into()))
        });
        view! {
            <span data-color=color_id(color)>
                <span class="chip" role="img" aria-label=say(color) />
                <bdi>{name}</bdi>
            </span>
        }
    };
    let items = move || {
        let Outline { moves, sequels, .. } = outline.get();
        let moves = moves.into_iter().map(|listed| game_move(store, listed, current));
        (moves.collect_view(), variations(store, sequels, current))
    };

    view! {
        <section class="card moves" aria-labelledby="moves-title" hidden=move || *outline.read() == Outline::default()>
            <header>
                <h2 id="moves-title">{t!("moves")}</h2>
                <p class="opening">{opening}</p>
            </header>
            <p class="players">{player(Color::Dark)}{player(Color::Light)}</p>
            <ol node_ref=list>{items}</ol>
        </section>
    }
}

/// All that decides how one move of the game is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Look {
    judged: Option<(i32, Verdict)>,
    is_dealt: bool,
    is_current: bool,
    is_tab_stop: bool,
}

fn game_move(store: Store, listed: ListedMove, current: Memo<Current>) -> impl IntoView {
    let ListedMove { path, ply, has_note, alternatives, .. } = listed;
    let (number, color) = (path.len(), ply.color());
    let judged = store.select(move |state| {
        let report = state.study().review().report();
        let loss = report.moves.get(number - 1).copied().flatten().map(|it| it.loss());
        let is_dealt = number <= report.given;
        (loss.zip(report.verdict(number - 1)).filter(|_| !is_dealt), is_dealt)
    });
    let look = Memo::new(move |_| {
        let ((judged, is_dealt), current) = (judged.get(), current.read());
        let (is_current, is_tab_stop) = (current.moves == path, current.tab_stop == path);
        Look { judged, is_dealt, is_current, is_tab_stop }
    });
    let pass = ply.forced_pass().then(|| {
        let side = color.opponent();
        view! {
            <li class="pass" data-color=color_id(side)>
                <span class="visually-hidden">{t!("moves-pass", side)}</span>
                <span aria-hidden="true">{t!("line-pass")}</span>
            </li>
        }
    });
    let button = move || {
        let Look { judged, is_dealt, is_current, is_tab_stop } = look.get();
        let loss = judged.map(|(loss, _)| loss).filter(|&loss| loss > 0);
        let verdict = judged.map(|(_, verdict)| verdict);
        let label = say_parts([
            Some(msg!("moves-move", number, square = ply.square, side = color)),
            is_dealt.then(|| msg!("dealt")),
            verdict.map(verdict_name),
            loss.map(|loss| msg!("moves-loss", loss)),
            has_note.then(|| msg!("moves-noted")),
        ]);
        view! {
            <button
                type="button"
                data-number=number
                data-verdict=verdict.map(Verdict::id)
                data-loss=loss.map(|loss| format!("−{loss}"))
                data-dealt=is_dealt.then(|| t!("dealt"))
                data-noted=has_note
                aria-label=label
                aria-current=is_current.then_some("true")
                tabindex=if is_tab_stop { "0" } else { "-1" }
            >
                <span>{ply.square.to_string()}</span>
            </button>
        }
    };
    let show = move |event| pick(store, Action::Review(ReviewAction::ShowMove(number)), &event);

    view! {
        <li data-color=color_id(color) on:click=show>{button}</li>
        {variations(store, alternatives, current)}
        {pass}
    }
}

fn variations(store: Store, outlines: Vec<Outline>, current: Memo<Current>) -> AnyView {
    let variation = move |Outline { moves, .. }| {
        let moves = moves.into_iter().enumerate();
        let moves = moves.map(|(index, listed)| tried_move(store, listed, index == 0, current));
        view! { <li class="variation"><ol aria-label=t!("moves-variation")>{moves.collect_view()}</ol></li> }
    };
    outlines.into_iter().map(variation).collect_view().into_any()
}

fn tried_move(
    store: Store,
    listed: ListedMove,
    is_first: bool,
    current: Memo<Current>,
) -> impl IntoView {
    let ListedMove { path, ply, has_note, alternatives, .. } = listed;
    let (number, show) = (path.len(), Action::ShowMoves(path.clone()));
    let is_current = Memo::new(move |_| current.read().moves == path);
    let label = say_parts([
        Some(msg!("moves-move", number, square = ply.square, side = ply.color())),
        has_note.then(|| msg!("moves-noted")),
    ]);

    view! {
        <li>
            <button
                type="button"
                data-number=number
                data-noted=has_note
                aria-label=label
                aria-current=move || is_current.get().then_some("true")
                tabindex=move || if is_first || is_current.get() { "0" } else { "-1" }
                on:click=move |event| pick(store, show.clone(), &event)
            >
                <span>{ply.square.to_string()}</span>
            </button>
        </li>
        {variations(store, alternatives, current)}
    }
}

/// Scrolls the list, and not the page, to the current move. If the focus is in the list, it follows.
fn follow(list: &HtmlElement) {
    let find = |selector| list.query_selector(selector).ok().flatten();
    let Some(current) = find("[aria-current]").or_else(|| find("button")) else { return };
    let current: HtmlElement = current.unchecked_into();
    let (top, height) = (current.offset_top(), current.offset_height());
    let least = (top + 2 * height - list.client_height()).min(top - height);
    list.set_scroll_top(list.scroll_top().clamp(least, top - height));
    if list.matches(":focus-within") == Ok(true) {
        _ = current.focus();
    }
}

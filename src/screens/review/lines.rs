//! The two moves that an explanation compares, each with the best play after it.

use leptos::prelude::*;
use reversi_analysis::{Branch, Contrast};
use reversi_board::MarkKind;
use reversi_engine::Game;
use reversi_review::Command;

use super::board::LINE_PACE;
use super::{act, select};
use crate::app::App;
use crate::browser::appearance::allows_motion;
use crate::components::{Diagram, Swatch, aria};
use crate::language::{say, t};
use crate::reactive::{after, effect};

/// A button for each, which plays it on the board. Pressed again, it takes the line back.
#[component]
pub(super) fn LineButtons() -> impl IntoView {
    let review = App::get().review();
    let rivals = select(|review| review.comparison().map(|it| (it.played, it.better)));
    let on_show = select(|review| review.comparison()?.on_show);
    let button = move |square, kind, branch| {
        let is_on = move || on_show.get() == Some(branch);
        let press = move |_| {
            act(
                review,
                if untrack(is_on) { Command::BackToGame } else { Command::ShowLine(branch) },
            );
        };
        view! {
            <button
                tabindex="0"
                type="button"
                class="button line"
                aria-label=t!("review-show-line", square)
                aria-pressed=move || aria(is_on())
                data-second-tap="ignore"
                on:click=press
            >
                <Swatch kind />
                <span class="long">{t!("review-show-line", square)}</span>
                <span class="short">{t!("line-move", square)}</span>
            </button>
        }
    };

    move || {
        let (played, better) = rivals.get()?;
        Some([
            button(played, MarkKind::Played, Branch::Played),
            button(better, MarkKind::Better, Branch::Better),
        ])
    }
}

/// Both at once, where no reason tells them apart.
#[component]
pub(super) fn SideBySide() -> impl IntoView {
    let contrast = select(|review| review.comparison()?.contrast);
    move || contrast.get().map(side_by_side)
}

fn side_by_side(Contrast { depth, lines, text }: Contrast) -> impl IntoView {
    let shown = RwSignal::new(if allows_motion() { 1 } else { depth });
    effect(move || {
        if shown.get() < depth {
            after(LINE_PACE, move || *shown.write() += 1);
        }
    });
    let figure = move |line: Game| {
        let first = line.moves()[0].to_string();
        let line = Memo::new(move |_| line.first_moves(shown.get()));
        let position = Signal::derive(move || line.read().position());
        let last = Signal::derive(move || line.read().moves().last().copied());
        view! { <figure><figcaption>{first}</figcaption><Diagram position last /></figure> }
    };

    view! { <div class="side-by-side">{lines.map(figure)}<p>{text.map(say)}</p></div> }
}

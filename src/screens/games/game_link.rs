use std::fmt::Write;

use leptos::prelude::*;
use reversi_engine::{Color, Position};

use super::last_link;
use super::wording::Caption;
use crate::components::color_id;
use crate::language::say;

/// The main part of a row, which leads to the game: its last position, its caption and its score.
#[component]
pub fn GameLink(
    /// Unless nothing of the game could be read.
    end: Option<Position>,
    #[prop(optional_no_strip)] href: Option<String>,
    caption: Caption,
    /// A third line: the game's note, or what is wrong with it.
    #[prop(into)]
    remark: String,
) -> impl IntoView {
    let last = caption.details.len().saturating_sub(1);
    let details = caption.details.into_iter().enumerate().map(|(at, part)| {
        view! { <span>{if at == last { part } else { part + "\u{a0}·" }}</span> " " }
    });
    let text = view! {
        <span class="game-text">
            <b>{caption.title}</b>
            " "
            <small>{details.collect_view()}</small>
            " "
            <small class="game-remark">{remark}</small>
        </span>
    };
    let Some(end) = end else {
        return view! { <div class="game-link"><span class="thumbnail blank" />{text}</div> }
            .into_any();
    };
    let count = |color: Color| {
        view! {
            <span data-color=color_id(color)>
                <span class="chip" />
                <span class="visually-hidden">{format!(" {} ", say(color))}</span>
                {end.count(color)}
            </span>
        }
    };

    let content = view! {
        <svg class="thumbnail" viewBox="-.75 -.75 8.5 8.5" aria-hidden="true">
            <path class="dark" d=discs(end, Color::Dark) />
            <path class="light" d=discs(end, Color::Light) />
        </svg>
        {text}
        <span class="game-score" hidden=!end.is_over()>
            {count(Color::Dark)} {count(Color::Light)}
        </span>
    };
    let Some(href) = href else {
        return view! { <div class="game-link">{content}</div> }.into_any();
    };
    view! { <a tabindex="0" class="game-link" href=href.clone() on:click=move |_| last_link::remember(&href)>{content}</a> }.into_any()
}

/// A check box before a row's link.
#[component]
pub fn Tick(
    label: String,
    #[prop(into)] is_ticked: Signal<bool>,
    #[prop(into)] on_tick: Callback<(bool,)>,
) -> impl IntoView {
    let change = move |event| on_tick.run((event_target_checked(&event),));
    view! {
        <label class="tick">
            <input type="checkbox" tabindex="0" aria-label=label prop:checked=is_ticked on:change=change />
        </label>
    }
}

/// A line of no length on each disc, which round ends make a circle.
fn discs(position: Position, color: Color) -> String {
    let mut path = String::new();
    for square in position.discs(color) {
        _ = write!(path, "M{} {}h0", square.column(), square.row());
    }
    path
}

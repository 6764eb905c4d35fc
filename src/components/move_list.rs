//! A game's moves as buttons. The style sheet of each screen lays them out.

use leptos::html::Ol;
use leptos::prelude::*;
use reversi_engine::Ply;
use reversi_messages::{Message, msg};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::color_id;
use crate::language::{say_parts, t};
use crate::reactive::signals;

/// A game has a move for each square at most.
const MOST: usize = 64;

/// All that decides how one move is drawn.
#[derive(Clone, PartialEq, Eq)]
pub struct ListedMove {
    /// Counted from 1.
    pub number: usize,
    pub ply: Ply,
    pub is_current: bool,
    pub is_tab_stop: bool,
    pub is_disabled: bool,
    /// What sets it apart, for the style sheet: `undone`, `dealt`, or its verdict.
    pub kind: Option<&'static str>,
    /// A few characters to show after it.
    pub figure: Option<String>,
    pub has_note: bool,
    /// The same in words, for the end of its label.
    pub spoken: Option<Message>,
}

impl ListedMove {
    pub const fn new(number: usize, ply: Ply) -> Self {
        let (is_current, is_tab_stop, is_disabled, has_note) = (false, false, false, false);
        Self {
            number,
            ply,
            is_current,
            is_tab_stop,
            is_disabled,
            kind: None,
            figure: None,
            has_note,
            spoken: None,
        }
    }
}

/// Every move and pass. It scrolls to the current one, and takes the focus along if it has it.
#[component]
pub fn MoveList<V: IntoView + 'static>(
    /// It may also read whatever else can move the current one.
    moves: impl Fn() -> Vec<ListedMove> + 'static,
    /// Hears the number of the move.
    on_pick: impl Fn(usize) + Copy + Send + Sync + 'static,
    /// What to put after the move with this number.
    after: impl Fn(usize) -> V,
) -> impl IntoView {
    let list = NodeRef::<Ol>::new();
    let slots = signals(move || {
        if let Some(list) = list.get() {
            request_animation_frame(move || follow(&list));
        }
        moves().into_iter().map(Some).chain(std::iter::repeat(None)).take(MOST).collect()
    });

    let item = move |(number, slot): (usize, RwSignal<Option<ListedMove>>)| {
        let item = move || {
            let listed = slot.get()?;
            let side = color_id(listed.ply.color());
            let pick = move |_| on_pick(number);
            Some(view! { <li data-color=side on:click=pick>{move_button(listed)}</li> })
        };
        let pass = move || {
            let side =
                slot.read().as_ref().filter(|it| it.ply.forced_pass())?.ply.color().opponent();
            Some(view! {
                <li class="pass" data-color=color_id(side)>
                    <span class="visually-hidden">{t!("moves-pass", side)}</span>
                    <span aria-hidden="true">{t!("line-pass")}</span>
                </li>
            })
        };
        (item, after(number), pass)
    };

    view! { <ol node_ref=list>{(1..).zip(slots).map(item).collect_view()}</ol> }
}

/// One move, here or in a variation.
pub fn move_button(listed: ListedMove) -> impl IntoView {
    let ListedMove {
        number,
        ply,
        is_current,
        is_tab_stop,
        is_disabled,
        kind,
        figure,
        has_note,
        spoken,
    } = listed;
    let name = msg!("moves-move", number, square = ply.square, side = ply.color());

    view! {
        <button
            type="button"
            data-number=number.to_string()
            data-kind=kind
            data-figure=figure
            data-noted=has_note
            aria-label=say_parts([Some(name), spoken])
            aria-current=is_current.then_some("true")
            aria-disabled=is_disabled.then_some("true")
            tabindex=if is_tab_stop { "0" } else { "-1" }
        >
            <span>{ply.square.to_string()}</span>
        </button>
    }
}

/// Scrolls the list, and not the page.
fn follow(list: &HtmlElement) {
    let find = |selector| list.query_selector(selector).ok().flatten();
    let Some(current) = find("[aria-current]").or_else(|| find("button")) else { return };
    let current: HtmlElement = current.unchecked_into();
    let (top, height) = (current.offset_top(), current.offset_height());
    // A row shows above and below it, as far as there is room.
    let spare = (list.client_height() - height).max(0);
    let margin = height.min(spare / 2);
    list.set_scroll_top(list.scroll_top().clamp(top + margin - spare, top - margin));
    if list.matches(":focus-within") == Ok(true) {
        _ = current.focus();
    }
}

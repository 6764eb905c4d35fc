use leptos::ev::KeyboardEvent;
use leptos::html::Div;
use leptos::prelude::*;
use reversi_engine::{Position, Square as Place, SquareSet};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::focus::focus;
use super::square::{Look, Note, Square};

/// One move changes no more squares than this. More is a jump, which is not animated.
const LARGEST_MOVE: usize = 20;

/// Draws a position and reports the square picked, playable or not. It knows no rules.
#[component]
pub fn Board(
    #[prop(into)] position: Signal<Position>,
    /// The squares that get a dot, and that Tab steps through.
    #[prop(into)]
    playable: Signal<SquareSet>,
    /// The square that gets a ring.
    #[prop(into)]
    last_move: Signal<Option<Place>>,
    /// Text to show on squares.
    #[prop(into, optional)]
    notes: Signal<Vec<Note>>,
    #[prop(into)] on_pick: Callback<(Place,)>,
) -> impl IntoView {
    let grid = NodeRef::<Div>::new();
    // The square that has the focus, or had it last.
    let cursor = RwSignal::new(Place::all().next().expect("the board has squares"));

    let on_keydown = move |event: KeyboardEvent| {
        if let Some(place) = destination(&event, cursor.get_untracked(), playable.get_untracked())
            && let Some(grid) = grid.get_untracked()
            && let Ok(Some(button)) = grid.query_selector(&format!("[data-square={place}]"))
        {
            event.prevent_default();
            _ = button.unchecked_into::<HtmlElement>().focus();
        }
    };

    let change = Memo::new(move |before: Option<&(Position, bool)>| {
        let now = position.get();
        let changed = |&(before, _): &(Position, bool)| {
            Place::all().filter(|&place| before.at(place) != now.at(place)).count()
        };
        (now, before.map_or(0, changed) <= LARGEST_MOVE)
    });

    let square = move |place: Place| {
        let look = Memo::new(move |before: Option<&Look>| {
            let ((position, animated), playable) = (change.get(), playable.get());
            let disc = position.at(place);
            Look {
                disc,
                motion: before.filter(|_| animated).and_then(|before| before.motion_to(disc)),
                playable: playable.contains(place),
                last_move: last_move.get() == Some(place),
                // With nothing to play, the board still needs one stop.
                tab_stop: playable.contains(place) || playable.is_empty() && cursor.get() == place,
                note: notes.read().iter().find(|note| note.square == place).cloned(),
            }
        });
        view! { <Square place look cursor on_pick /> }
    };
    let row = move |row: u8| {
        let squares = (0..8).filter_map(|column| Place::new(column, row)).map(square);
        view! { <div class="row" role="row">{squares.collect_view()}</div> }
    };

    view! {
        <div class="board">
            <div class="squares" role="grid" aria-label="Board" node_ref=grid on:keydown=on_keydown>
                {(0..8).map(row).collect_view()}
            </div>
        </div>
    }
}

/// Moves the focus to the board. For a control that is about to vanish with the focus on it.
pub fn focus_board() {
    focus(".square[tabindex='0']");
}

/// Where a key takes the focus, if the board has a use for that key.
fn destination(event: &KeyboardEvent, from: Place, playable: SquareSet) -> Option<Place> {
    if event.alt_key() || event.meta_key() || event.shift_key() {
        return None;
    }
    let step = |columns, rows| from.offset(columns, rows).or(Some(from));
    match (event.key().as_str(), event.ctrl_key()) {
        ("ArrowLeft", false) => step(-1, 0),
        ("ArrowRight", false) => step(1, 0),
        ("ArrowUp", false) => step(0, -1),
        ("ArrowDown", false) => step(0, 1),
        ("Home", false) => Place::new(0, from.row()),
        ("End", false) => Place::new(7, from.row()),
        ("Home", true) => Place::all().next(),
        ("End", true) => Place::all().next_back(),
        // After a move, every legal square may lie behind the focus. Tab goes round to the first,
        // and leaves the board only from the last, so Tab and Enter are enough to play.
        ("Tab", false) if !playable.contains(from) && playable.into_iter().all(|to| to < from) => {
            playable.into_iter().next()
        }
        _ => None,
    }
}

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

    let scene = move || Scene {
        position: position.get(),
        playable: playable.get(),
        last_move: last_move.get(),
        cursor: cursor.get(),
        notes: notes.get(),
    };
    // One effect sets the few squares that change. A memo for each would run 64 times a move.
    let first = untrack(scene);
    let looks: Vec<_> = Place::all().map(|place| RwSignal::new(first.look(place))).collect();
    let square = |place: Place| view! { <Square place look=looks[place.index()] cursor on_pick /> };
    let row = |row: u8| {
        let squares = (0..8).filter_map(|column| Place::new(column, row)).map(square);
        view! { <div class="row" role="row">{squares.collect_view()}</div> }
    };
    let rows = (0..8).map(row).collect_view();
    Effect::new(move || scene().show(&looks));

    view! {
        <div class="board">
            <div class="squares" role="grid" aria-label="Board" node_ref=grid on:keydown=on_keydown>
                {rows}
            </div>
        </div>
    }
}

/// All that the board shows at one moment.
struct Scene {
    position: Position,
    playable: SquareSet,
    last_move: Option<Place>,
    cursor: Place,
    notes: Vec<Note>,
}

impl Scene {
    fn look(&self, place: Place) -> Look {
        let playable = self.playable.contains(place);
        Look {
            disc: self.position.at(place),
            motion: None,
            playable,
            last_move: self.last_move == Some(place),
            // With nothing to play, the board still needs one stop.
            tab_stop: playable || self.playable.is_empty() && self.cursor == place,
            note: self.notes.iter().find(|note| note.square == place).cloned(),
        }
    }

    /// Changes the `looks` that differ from this scene's.
    fn show(&self, looks: &[RwSignal<Look>]) {
        let squares = || Place::all().zip(looks);
        let changed =
            squares().filter(|(at, look)| look.read_untracked().disc != self.position.at(*at));
        let animated = changed.count() <= LARGEST_MOVE;
        for (place, look) in squares() {
            let (before, mut now) = (look.get_untracked(), self.look(place));
            now.motion = before.motion_to(now.disc).filter(|_| animated);
            if now != before {
                look.set(now);
            }
        }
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

//! A board that answers: questions by key or in a box, and why a square cannot be played.

use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::html::Input;
use leptos::prelude::*;
use reversi_board::{Mark, Question};
use reversi_engine::{Color, Ply, Position, Square, SquareSet, Symmetry};
use reversi_messages::Message;

use super::Board;
use super::focus::{focus, focus_board, is_converting};
use crate::language::{say, t};
use crate::reactive::effect;

/// Tab stays on a waiting board for so many presses. More than that means to leave.
const HELD_TABS: usize = 3;

/// In characters. A longer answer stays on the screen for longer.
const BRIEF: usize = 40;

/// What an [`AnsweringBoard`] and its [`MoveBox`] share.
#[derive(Clone, Copy)]
pub struct BoardInput {
    position: Memo<Position>,
    playable: Memo<SquareSet>,
    last_move: Memo<Option<Ply>>,
    on_play: Callback<(Square,)>,
    /// Why a legal move is not playable.
    not_now: StoredValue<Message>,
    answer: RwSignal<Option<Message>>,
    /// Changes with every answer, so that the same one is shown and heard again.
    is_odd: RwSignal<bool>,
}

impl BoardInput {
    pub fn new(
        position: Memo<Position>,
        playable: Memo<SquareSet>,
        last_move: Memo<Option<Ply>>,
        not_now: Message,
        on_play: impl Into<Callback<(Square,)>>,
    ) -> Self {
        let (not_now, answer) = (StoredValue::new(not_now), RwSignal::new(None));
        effect(move || {
            position.get();
            answer.set(None);
        });
        let (on_play, is_odd) = (on_play.into(), RwSignal::new(false));
        Self { position, playable, last_move, on_play, not_now, answer, is_odd }
    }

    /// Changes what is said of why a legal move is not playable.
    pub fn set_not_now(self, not_now: Message) {
        self.not_now.set_value(not_now);
    }

    fn pick(self, square: Square) {
        let playable = self.playable.get_untracked();
        if playable.contains(square) {
            self.on_play.run((square,));
        } else if playable.is_empty() && !self.position.get_untracked().is_over() {
            self.tell(self.not_now.get_value());
        } else {
            self.ask(Question::Turns(square));
        }
    }

    fn ask(self, question: Question) {
        self.tell(question.answer(self.position.get_untracked(), self.last_move.get_untracked()));
    }

    fn tell(self, answer: Message) {
        self.answer.set(Some(answer));
        self.is_odd.update(|is_odd| *is_odd = !*is_odd);
    }
}

/// The [`Board`], with the keys that ask about it and a place for the answers.
#[component]
pub fn AnsweringBoard(
    input: BoardInput,
    #[prop(into, optional)] marks: Signal<Vec<Mark>>,
    #[prop(into, optional)] turn: Signal<Option<Color>>,
    /// Whether the player's turn is about to come. Tab would otherwise take them to Undo.
    #[prop(into, optional)]
    is_waiting: Signal<bool>,
    #[prop(default = Symmetry::Identity)] turned: Symmetry,
    /// What lies over the squares.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let BoardInput { position, playable, last_move, .. } = input;
    let held_tabs = StoredValue::new((position.get_untracked(), 0));
    let holds_tab = move || {
        let (at, held) = held_tabs.get_value();
        let held = if at == position.get() { held } else { 0 };
        held_tabs.set_value((position.get(), held + 1));
        is_waiting.get() && held < HELD_TABS
    };
    let on_key = move |event: KeyboardEvent, at: Square| {
        match event.key().as_str() {
            _ if event.ctrl_key() || event.alt_key() || event.meta_key() => return,
            "Tab" if !event.shift_key() && holds_tab() => input.pick(at),
            "i" | "I" => focus(".move-box input"),
            key => match Question::of_key(key, at) {
                Some(question) => input.ask(question),
                None => return,
            },
        }
        event.prevent_default();
    };
    let answer = Memo::new(move |_| {
        // A screen reader drops a live region's text if that is the same as the last.
        let padding = if input.is_odd.get() { "" } else { "\u{a0}" };
        input.answer.get().map(|answer| say(answer) + padding).unwrap_or_default()
    });
    let length = move || match answer.read().chars().count() {
        0 => None,
        1..=BRIEF => Some("brief"),
        _ => Some("long"),
    };

    view! {
        <Board position playable last_move marks turn turned on_key on_pick=move |at| input.pick(at)>
            <p class="answer" role="status" data-length=length data-odd=move || input.is_odd.get()>{answer}</p>
            {children.map(|children| children())}
        </Board>
    }
}

/// A box for typing a move or a question.
#[component]
pub fn MoveBox(input: BoardInput) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.get() else { return };
        // A Japanese keyboard types full-width letters.
        let text = String::from(js_sys::JsString::from(field.value()).normalize("NFKC"));
        field.set_value("");
        match Question::square(&text) {
            Some(square) => input.pick(square),
            None => input.ask(Question::parse(&text, say)),
        }
    };
    let leave = |event: KeyboardEvent| {
        if event.key() == "Escape" && !is_converting(&event) {
            event.prevent_default();
            focus_board();
        }
    };

    view! {
        <form class="move-box" on:submit=submit on:keydown=leave>
            <label>
                {t!("ask")}
                <input
                    class="field"
                    placeholder=t!("ask-example")
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    enterkeyhint="go"
                    node_ref=field
                />
            </label>
        </form>
    }
}

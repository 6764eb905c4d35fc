//! The review screen.

mod board;
mod commentary_card;
mod editing;
mod explorer;
mod graph;
mod heading;
mod key_moments;
mod keys;
mod moves_card;
mod overlays;
mod resume;
mod retry;
mod stepper;
mod study_tools;
mod think_longer;
mod totals;

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use reversi_engine::Color;
use reversi_library::Library;
use reversi_messages::msg;
use reversi_review::{Action, Command, Review};

use crate::app::{App, ReviewLoop};
use crate::browser::preferences;
use crate::components::focus::{keeping_focus, show_board};
use crate::components::share::Share;
use crate::components::{Announcer, BoardInput, LibraryNotice, MoveBox, Notices, PlayOn, ScoreBar};
use crate::language::{say_if_any, t};
use crate::reactive::effect;
use board::MarkedBoard;
use commentary_card::CommentaryCard;
use graph::Graph;
use heading::Heading;
use key_moments::KeyMoments;
use moves_card::MovesCard;
use overlays::{Overlays, remembered};
use resume::Resume;
use stepper::Stepper;
use study_tools::StudyTools;

/// A game to step through, with the engine's values and the reasons behind them.
#[component]
pub fn ReviewScreen() -> impl IntoView {
    let review = App::get().review();
    let position = select(|review| review.shown().position());
    let players = select_of_game(|review| {
        [Color::Dark, Color::Light].map(|side| match review.you() {
            Some(you) if you == side => t!("player-you"),
            _ => say_if_any(review.player_name(side)),
        })
    });
    let record = select_of_game(|review| review.record().clone());
    let shown = select(|review| review.shown().clone());
    let line = select(|review| review.line().clone());
    let at = select(|review| review.shown().moves().len());
    let is_at_lesson = select(|review| review.lesson().is_some());
    let side = select(|review| review.you().unwrap_or(review.shown().position().turn()));
    let playable = select(|review| review.shown().position().legal_moves());
    let last_move = select(|review| review.shown().plies().last());
    let on_play = move |square| act(review, Command::Try(square));
    let input = BoardInput::new(position, playable, last_move, msg!("answer-game-over"), on_play);
    let news_count = select(Review::news_count);
    let message = Memo::new(move |_| news_count.with(|_| say_if_any(review.peek(Review::news))));
    let is_analysis = select(|review| review.analysis().is_some());
    let illustration = select(Review::illustration);
    let is_explaining = move || illustration.read().is_some();
    let overlays = Overlays::new();
    let has_tools = remembered(&preferences::STUDY_TOOLS, false);
    let is_studying = Signal::derive(move || has_tools.get() || is_analysis.get());
    let engine = (select(Review::fault), Callback::new(move |()| review.dispatch(Action::Retry)));
    open_with_lesson(review);
    keys::listen(review);

    view! {
        <Heading is_analysis />
        <div
            class="stage review"
            data-coordinates=move || overlays.coordinates()
            data-explaining=is_explaining
            data-tools=has_tools
        >
            <ScoreBar position players />
            <MarkedBoard input illustration overlays />
            <div class="panel">
                <Stepper />
                <Notices engine />
                <LibraryNotice warning=Library::review_warning />
                <CommentaryCard illustration is_studying />
                <MoveBox input />
                <Resume />
                <Graph overlays />
                <StudyTools overlays is_open=has_tools />
            </div>
            <div class="panel overview">
                <KeyMoments />
                <MovesCard />
            </div>
            <PlayOn game=shown side />
            <Share record line at is_at_lesson />
        </div>
        <Announcer message />
    }
}

/// A part of the review.
fn select<T: PartialEq + Send + Sync + 'static>(part: fn(&Review) -> T) -> Memo<T> {
    App::get().review().select(part)
}

/// A part that a step through the game leaves as it is, and so does not work out again.
fn select_of_game<T: PartialEq + Send + Sync + 'static>(part: fn(&Review) -> T) -> Memo<T> {
    let (review, revision) = (App::get().review(), select(Review::revision));
    Memo::new(move |_| revision.with(|_| review.peek(part)))
}

fn act(review: ReviewLoop, action: Command) {
    keeping_focus(".stepper .forward", || review.dispatch(Action::Do(action)));
}

/// Once the analysis is finished, unless the reader has gone ahead by themselves.
fn open_with_lesson(review: ReviewLoop) {
    let is_due = select(|it| it.allows(Command::OpenLesson) && it.lesson().is_none());
    effect(move || {
        if is_due.get() {
            act(review, Command::OpenLesson);
        }
    });
}

/// Shows a move picked from a list. On a phone the list is far below the board, so a tap brings the
/// board and the commentary back into view. A key press does not, which would leave the focus out of
/// sight.
fn pick(review: ReviewLoop, action: Action, event: &MouseEvent) {
    review.dispatch(action);
    if event.detail() > 0 {
        show_board();
    }
}

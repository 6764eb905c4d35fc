//! The review screen.

mod commentary_card;
mod graph;
mod kept;
mod key_moments;
mod keys;
mod move_list;
mod resume;
mod stepper;
mod think_longer;
mod totals;

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use reversi_engine::Color;
use reversi_messages::msg;
use reversi_store::{Action, Review, ReviewAction};

use crate::components::focus::keeping_focus;
use crate::components::share::Share;
use crate::components::{
    AnalysisNotices, Announcer, AnsweringBoard, Dialogue, MoveBox, PlayOn, ScoreBar, ScreenTitle,
    value_marks,
};
use crate::language::{say_if_any, t};
use crate::store::Store;
use commentary_card::CommentaryCard;
use graph::Graph;
use key_moments::KeyMoments;
use move_list::MoveList;
use resume::Resume;
use stepper::Stepper;
use think_longer::ThinkLonger;

/// A game to step through, with the engine's values and the reasons behind them.
#[component]
pub fn ReviewScreen() -> impl IntoView {
    let store = Store::get();
    store.start_study();
    let position = select(|review| review.shown().position());
    let players = select(|review| {
        [Color::Dark, Color::Light].map(|side| match review.you() {
            Some(you) if you == side => t!("player-you"),
            _ => say_if_any(review.player_name(side)),
        })
    });
    let record = store.select(|state| state.linked_record().clone());
    let shown = select(|review| review.shown().clone());
    let line = select(|review| match &review.record().game {
        game if game.moves().starts_with(review.shown().moves()) => game.clone(),
        _ => review.shown().clone(),
    });
    let at = select(|review| review.shown().moves().len());
    let side = select(|review| review.you().unwrap_or(review.shown().position().turn()));
    let playable = select(|review| review.shown().position().legal_moves());
    let last_move = select(|review| review.shown().plies().last());
    let marks = select(|review| review.appraisal().map(value_marks).unwrap_or_default());
    let on_play = move |square| act(store, ReviewAction::Try(square));
    let dialogue = Dialogue::new(position, playable, last_move, msg!("answer-game-over"), on_play);
    let news = store.select(|state| state.study().news());
    let news_count = store.select(|state| state.study().news_count());
    let message = Memo::new(move |_| news_count.with(|_| say_if_any(news.get_untracked())));
    keys::listen(store);
    kept::recall_and_keep(store);

    view! {
        <ScreenTitle name=msg!("review") />
        <div class="stage review">
            <ScoreBar position players />
            <AnsweringBoard dialogue marks />
            <div class="panel">
                <Stepper />
                <Graph />
                <AnalysisNotices />
                <CommentaryCard />
                <ThinkLonger />
                <MoveBox dialogue />
                <Resume />
            </div>
            <div class="panel overview">
                <KeyMoments />
                <MoveList />
            </div>
            <PlayOn game=shown side />
            <Share record line at />
        </div>
        <Announcer message />
    }
}

/// A part of the review.
fn select<T: PartialEq + Send + Sync + 'static>(part: fn(&Review) -> T) -> Memo<T> {
    Store::get().select(move |state| part(state.study().review()))
}

fn act(store: Store, action: ReviewAction) {
    if let ReviewAction::TakeSide(you) = action {
        kept::keep_side(store, you);
    }
    keeping_focus(".stepper .forward", || store.dispatch(Action::Review(action)));
}

/// Goes to a move picked from a list. On a phone the list is far below the board, so a tap brings
/// the board to the top, where it leaves most room for the commentary. A key press does not, which
/// would leave the focus out of sight.
fn go_to(store: Store, place: usize, event: &MouseEvent) {
    act(store, ReviewAction::GoTo(place));
    if event.detail() > 0
        && let Ok(Some(board)) = document().query_selector(".board")
        && board.get_bounding_client_rect().top() < 0.0
    {
        board.scroll_into_view();
    }
}

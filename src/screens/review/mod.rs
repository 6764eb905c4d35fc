//! The review screen.

mod bar;
mod board;
mod commentary;
mod departure;
mod editing;
mod explorer;
mod graph;
mod heading;
mod keys;
mod lines;
mod menu;
mod moments;
mod moves_card;
mod overlays;
mod resume;
mod share;
mod study_tools;
mod tabs;
mod think_longer;
mod totals;
mod values;

use leptos::prelude::*;
use reversi_engine::Color;
use reversi_library::Library;
use reversi_messages::msg;
use reversi_review::{Action, Command, Kind, Review};

use crate::app::{App, ReviewLoop};
use crate::browser::preferences;
use crate::components::focus::keeping_focus;
use crate::components::{
    Announcer, BoardInput, Frame, LibraryNotice, MoveBox, Notices, RepertoireNotice, ScoreBar,
    Unfold, When,
};
use crate::language::{say_if_any, t};
use crate::reactive::{effect, set_if_new};
use bar::Bar;
use board::MarkedBoard;
use commentary::Commentary;
use departure::LeftRepertoire;
use explorer::Explorer;
use graph::Graph;
use heading::Heading;
use menu::Menu;
use moments::Moments;
use moves_card::MovesCard;
use overlays::{Overlays, remembered};
use resume::Resume;
use study_tools::StudyTools;
use tabs::{Tab, Tabs};

/// A game with the coach's tour of it, or to step through with the engine's values.
#[component]
pub fn ReviewScreen() -> impl IntoView {
    let review = App::get().review();
    let position = select(|review| review.shown().position());
    let players = select_of_game(|review| {
        Color::BOTH.map(|side| match review.you() {
            Some(you) if you == side => t!("player-you"),
            _ => say_if_any(review.player_name(side)),
        })
    });
    let last_move = select(|review| review.shown().plies().last());
    let on_play = move |square| act(review, Command::Try(square));
    let input = BoardInput::new(
        position,
        select(Review::playable),
        last_move,
        msg!("guide-not-now"),
        on_play,
    );
    let news_count = select(Review::news_count);
    let message = Memo::new(move |_| news_count.with(|_| say_if_any(review.peek(Review::news))));
    let (kind, is_board) = (select(Review::kind), select(Review::is_board));
    let (stage, marks) = (select(Review::stage), select(Review::marks));
    let is_explaining = select(|review| review.comparison().is_some());
    let overlays = Overlays::new();
    let (tab, has_tools) =
        (RwSignal::new(Tab::Coach), remembered(&preferences::STUDY_TOOLS, false));
    let has_explorer = remembered(&preferences::EXPLORER, false);
    let shows_explorer = move || has_explorer.get() || is_board.get() || tab.get() == Tab::Explorer;
    effect(move || {
        set_if_new(tab, if kind.get() == Kind::Explorer { Tab::Explorer } else { Tab::Coach })
    });
    let shows_tools = move || has_tools.get() || tab.get() == Tab::Tools;
    let has_studied = Memo::new(move |has| has == Some(&true) || shows_tools() || is_board.get());
    let engine = (select(Review::fault), Callback::new(move |()| review.dispatch(Action::Retry)));
    // Each step of the tour is the coach's to tell.
    let moment = select(|review| review.moment().map(|it| (it.number, review.stage())));
    effect(move || moment.get().into_iter().for_each(|_| set_if_new(tab, Tab::Coach)));
    keys::listen(review);

    view! {
        <Heading kind />
        <Frame
            class="frame review"
            head=view! { <ScoreBar position players /> }
            board=view! { <MarkedBoard input named=marks overlays /> }
            bar=view! { <Bar /> <MoveBox input /> }
            attr:data-coordinates=move || overlays.coordinates()
            attr:data-explaining=is_explaining
            attr:data-stage=move || stage.get().is_some()
            attr:data-asked=move || moment.read().is_some()
            attr:data-board=move || is_board.get().then(|| if kind.get() == Kind::Explorer { "explorer" } else { "analysis" })
            attr:data-tab=move || tab.get().id()
        >
            <div class="aside">
                <Tabs tab>
                    <When holds=move || !is_board.get()><Unfold label=msg!("explorer") is_open=has_explorer /></When>
                    <Unfold label=msg!("tab-tools") is_open=has_tools />
                </Tabs>
                <Notices engine />
                <LibraryNotice warning=Library::review_warning />
                <Commentary marks is_studying=has_studied.into() />
                <LeftRepertoire />
                <Resume />
                <When holds=shows_explorer><Explorer /></When>
                <Graph />
                <When holds=shows_tools><StudyTools overlays /></When>
                <RepertoireNotice position />
            </div>
            <div class="overview">
                <Moments />
                <MovesCard tab />
            </div>
        </Frame>
        <Menu />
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

fn act(review: ReviewLoop, command: Command) {
    keeping_focus(".bar .forward, [data-stage] .on", || review.dispatch(Action::Do(command)));
}

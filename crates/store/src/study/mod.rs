//! The review. It has engines of its own, and never touches the live game.

mod analyst;
mod cursor;
mod editing;
mod link;
mod outline;
mod remarks;
mod review;
mod review_action;
mod teaching;
mod thoughts;
mod values;

use reversi_analysis::GameValues;
pub use reversi_analysis::Query;
use reversi_engine::{Analysis, Effort, Progress, Square};
use reversi_messages::{Message, msg};
use reversi_records::GameRecord;

use crate::perspective::Perspective;
use crate::{Effect, EngineFault, Route, State};
use analyst::Analysts;
pub use outline::{ListedMove, Outline};
pub use remarks::{Moment, Remarks};
pub use review::Review;
pub use review_action::ReviewAction;
pub use teaching::Illustration;

/// The last review. It outlasts its screen, so that Back returns to it as it was left.
#[derive(Clone, Debug, Default)]
pub struct Study {
    review: Review,
    /// The link that `review` last followed. Until the first, it is a blank that asks for no analysis.
    href: Option<String>,
    /// What the review was last told of whose game it is.
    perspective: Perspective,
    analysts: Analysts,
    news: News,
    news_count: usize,
}

/// The last thing in the review worth saying aloud.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum News {
    #[default]
    None,
    Stepped,
    /// To a move whose figures are still on their way. They are seldom a second behind, and would
    /// cut short whatever was said before them.
    SteppedAhead,
    /// A move of a line that is on show.
    LineMove,
    Edited(ReviewAction),
    Finished,
    /// Thinking longer has begun or ended.
    Thought,
}

impl Study {
    /// The game under review.
    pub const fn review(&self) -> &Review {
        &self.review
    }

    /// The values of that game's moves.
    pub const fn values(&self) -> &GameValues {
        self.review.values.of_game()
    }

    /// Why the analysis has stopped short, if it has.
    pub const fn fault(&self) -> Option<EngineFault> {
        self.analysts.fault
    }

    /// What the review has to say to a screen reader.
    pub fn news(&self) -> Option<Message> {
        match self.news {
            News::None | News::SteppedAhead => None,
            News::Stepped => Some(self.review.spoken()),
            News::LineMove => self.review.spoken_line_move(),
            News::Edited(action) => Some(self.review.spoken_edit(action)),
            News::Finished => Some(msg!("review-finished").then([self.review.findings()])),
            News::Thought => self.review.spoken_thought(),
        }
    }

    /// The [`news`](Self::news), which does not wait for a move's figures.
    pub(crate) fn prompt_news(&self) -> Option<Message> {
        if self.news == News::SteppedAhead { Some(self.review.spoken()) } else { self.news() }
    }

    /// Changes when the [`news`](Self::news) is due. Its words also change with every deeper search,
    /// which is no reason to hear them again.
    pub const fn news_count(&self) -> usize {
        self.news_count
    }

    pub(crate) fn act_on_review(&mut self, action: ReviewAction) {
        use ReviewAction as A;
        let was_in_line = self.review.is_in_line();
        let is_allowed = self.review.allows(action);
        self.review.apply(action);
        match action {
            A::OpenLesson | A::Advance if !is_allowed => {}
            A::ThinkLonger | A::StopThinking => self.announce(News::Thought),
            A::ScoreBy(_) | A::TakeSide(_) => {}
            A::Promote | A::MakeMainLine | A::Delete if is_allowed => {
                self.announce(News::Edited(action));
            }
            A::Advance | A::Forward | A::Back if was_in_line && self.review.is_in_line() => {
                self.announce(News::LineMove);
            }
            _ => self.announce_step(),
        }
    }

    pub(crate) fn show_moves(&mut self, moves: &[Square]) {
        self.review.show_moves(moves);
        self.announce_step();
    }

    pub(crate) fn annotate(&mut self, text: &str) {
        self.review.annotate(text);
    }

    pub(crate) fn recall_study(&mut self, stored: GameRecord) {
        self.review.recall_study(stored);
    }

    pub(crate) fn analysed(&mut self, query: Query, reply: Result<Analysis, EngineFault>) {
        if !self.analysts.finish(query) {
            return;
        }
        let was_finished = self.review.report().is_finished();
        match reply.map(|analysis| self.review.learn(query, &analysis)) {
            Ok(true) if matches!(query.effort, Effort::Unlimited(_)) => {
                self.announce(News::Thought)
            }
            Ok(true) => self.announce_figures(was_finished),
            Ok(false) => self.analysts.fault = Some(EngineFault::Crashed),
            Err(fault) => self.analysts.fault = Some(fault),
        }
    }

    pub(crate) fn progressed(&mut self, query: Query, progress: Progress) {
        // Exact values are the answer, which follows at once. Taking them now would end its search.
        if let Progress::Reached(reach, analysis) = progress
            && !analysis.exact
            && self.analysts.is_running(query)
        {
            self.review.learn_progress(query, reach, &analysis);
        }
    }

    pub(crate) fn recall(&mut self, text: &str) {
        let was_finished = self.review.report().is_finished();
        self.review.recall(text);
        self.announce_figures(was_finished);
    }

    pub(crate) fn set_analysts(&mut self, count: usize) {
        self.analysts.count = count.max(1);
    }

    pub(crate) const fn retry(&mut self) {
        self.analysts.fault = None;
    }

    fn announce_step(&mut self) {
        self.announce(if self.review.is_appraised() { News::Stepped } else { News::SteppedAhead });
    }

    /// Announces figures that have just come in, if the reader is waiting for them.
    fn announce_figures(&mut self, was_finished: bool) {
        if self.news == News::SteppedAhead && self.review.is_appraised() {
            self.announce(News::Stepped);
        } else if !was_finished && self.review.report().is_finished() {
            self.announce(News::Finished);
        }
    }

    const fn announce(&mut self, news: News) {
        (self.news, self.news_count) = (news, self.news_count.wrapping_add(1));
    }
}

impl State {
    /// The review.
    pub const fn study(&self) -> &Study {
        &self.study
    }

    /// The one place where analysis starts and stops.
    pub(crate) fn direct_study(&mut self, effects: &mut Vec<Effect>) {
        let Route::Review(record) = &self.route else {
            self.study.review.thoughts.is_on = false;
            return effects.extend(self.study.analysts.stop());
        };
        self.follow_link(record.clone(), effects);
        if self.study.perspective != self.perspective {
            self.study.perspective = self.perspective;
            self.study.review.take_perspective(self.perspective);
        }
        self.study.analysts.ask(&self.study.review.wanted(), effects);
    }
}

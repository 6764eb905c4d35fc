//! How a review teaches: its opening lesson, each mistake from the position before it, and the lines
//! that bear a reason out.

use reversi_analysis::{Explanation, Lead, Summary, Theme, Verdict};
use reversi_board::{Mark, MarkKind};
use reversi_engine::{Color, Square};
use reversi_messages::Message;

use crate::Review;
use crate::cursor::Cursor;

/// Which move the screen is about.
#[derive(Clone, Debug)]
pub(crate) enum Focus {
    /// The last on the board.
    LastMove,
    /// The one to come, which fell short.
    NextMove,
    /// One that fell short, while the best play after it or after the better move is on the board.
    Line(Box<Demonstration>),
}

#[derive(Clone, Debug)]
pub(crate) struct Demonstration {
    /// As it was when the line began. A search that ends meanwhile must not change the story.
    explanation: Explanation,
    is_better: bool,
    /// Before the move.
    origin: Cursor,
    is_playing: bool,
}

/// How far the reader is into the review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visit {
    /// They have done nothing yet, so the lesson may take the board.
    Arrived,
    Lesson,
    Exploring,
}

/// What to draw for a move that fell short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illustration {
    /// The move.
    pub played: Square,
    /// The best move.
    pub better: Square,
    /// Which of the two has been put on the board, with the best play after it.
    pub line: Option<Square>,
    /// What the reasons name.
    pub marks: Vec<Mark>,
    /// The lessons that teach them.
    pub themes: Vec<Theme>,
}

impl Review {
    /// How the game went and what to work on. Nothing until the analysis is finished.
    pub fn overview(&self) -> Option<Summary> {
        let has_one = self.report.is_finished() && self.analysis.is_none();
        has_one.then(|| Summary::new(&self.report, self.searches.of_game(), self.you()))
    }

    /// The [`overview`](Self::overview), for as long as the review has just opened with it.
    pub fn lesson(&self) -> Option<Message> {
        (self.visit == Visit::Lesson).then(|| self.overview())?.map(|summary| summary.message())
    }

    /// What to draw, while a move is being explained.
    pub fn illustration(&self) -> Option<Illustration> {
        let explanation = self.explanation().filter(|_| self.is_explaining())?;
        let (played, better) = (explanation.valued.ply.square, explanation.better);
        let (line, mut marks) = match &self.focus {
            Focus::Line(it) if it.is_better => (Some(better), explanation.better_marks()),
            Focus::Line(_) => (Some(played), explanation.marks()),
            _ => (None, explanation.marks()),
        };
        // Further into a line, only what names a place is still true.
        if self.cursor.depth() > self.subject() {
            marks.retain(|mark| matches!(mark.kind, MarkKind::Corner | MarkKind::Pocket));
        }
        Some(Illustration { played, better, line, marks, themes: explanation.themes().collect() })
    }

    /// Whether a line is playing itself, a move for each [`Advance`](crate::Command::Advance).
    pub fn is_playing(&self) -> bool {
        let Focus::Line(line) = &self.focus else { return false };
        let end = line.origin.depth() + line.explanation.proof();
        line.is_playing && self.cursor.depth() < end.min(self.line().moves().len())
    }

    /// Whether the reader has left the game for moves that they tried.
    pub fn is_trying(&self) -> bool {
        self.subject_line().fork().is_some()
    }

    /// The moves up to and with the one that the screen is about.
    pub fn current_moves(&self) -> &[Square] {
        &self.subject_line().line().moves()[..self.subject()]
    }

    /// The number of the move that the screen is about, or 0 at the start.
    pub(crate) fn subject(&self) -> usize {
        self.subject_line().depth() + usize::from(self.is_explaining())
    }

    /// A cursor whose line holds that move.
    pub(crate) fn subject_line(&self) -> &Cursor {
        match &self.focus {
            Focus::Line(line) => &line.origin,
            _ => &self.cursor,
        }
    }

    pub(crate) const fn is_in_line(&self) -> bool {
        matches!(self.focus, Focus::Line(_))
    }

    pub(crate) const fn is_explaining(&self) -> bool {
        !matches!(self.focus, Focus::LastMove)
    }

    /// Why that move is not the best.
    pub(crate) fn explanation(&self) -> Option<Explanation> {
        match &self.focus {
            Focus::Line(line) => Some(line.explanation.clone()),
            _ => Explanation::new(self.cursor.ply(self.subject())?, self.searches.on_board()),
        }
    }

    /// The verdict on the move with this number in that line. A dealt move has none.
    pub(crate) fn verdict(&self, number: usize) -> Option<Verdict> {
        let line = self.subject_line();
        match &self.focus {
            Focus::Line(it) if line.is_tried(number) => Some(it.explanation.valued.verdict()),
            _ if line.is_tried(number) => {
                Some(self.searches.on_board().judge(line.ply(number)?)?.verdict())
            }
            _ if number <= self.report.given => None,
            _ => self.report.verdict(number - 1),
        }
    }

    pub(crate) fn fell_short(&self, number: usize) -> bool {
        matches!(self.verdict(number), Some(Verdict::Inaccuracy | Verdict::Mistake))
    }

    /// What the line on show comes to, since its positions are not searched.
    pub(crate) fn promised_lead(&self) -> Option<Lead> {
        let Focus::Line(line) = &self.focus else { return None };
        let valued = line.explanation.valued;
        let value = if line.is_better { valued.best_value } else { valued.value };
        let discs = if valued.ply.color() == Color::Dark { value } else { -value };
        Some(Lead { discs, exact: valued.exact })
    }

    pub(crate) fn next_mistake(&self) -> Option<usize> {
        let line = self.subject_line();
        let here = if line.is_tried(self.subject()) { line.place() } else { self.subject() };
        let mut others = self.stops().filter(|&it| it != here || !self.is_explaining());
        others.clone().find(|&number| number > here).or_else(|| others.next())
    }

    pub(crate) fn open_lesson(&mut self) {
        let key_moments = self.report.deciding_moves();
        // A small slip in the opening may have decided the game, but a clear mistake teaches more.
        let rank = |number: &usize| {
            (!key_moments.contains(&(number - 1)), self.verdict(*number) != Some(Verdict::Mistake))
        };
        match self.stops().min_by_key(rank) {
            Some(number) => self.show_move(number),
            None => self.go_to(usize::MAX),
        }
        self.visit = Visit::Lesson;
    }

    pub(crate) fn show_move(&mut self, number: usize) {
        self.go_to(number);
        if self.fell_short(self.cursor.depth()) {
            self.explain();
        }
    }

    pub(crate) fn explain(&mut self) {
        self.show(self.cursor.at(self.cursor.depth() - 1), Focus::NextMove);
    }

    pub(crate) fn forward(&mut self) {
        let depth = self.cursor.depth();
        match self.focus {
            Focus::Line(_) => self.seek_in_line(depth + 1, false),
            Focus::LastMove if self.stops_before(depth + 1) => {
                self.show(self.cursor.clone(), Focus::NextMove);
            }
            _ => self.seek(depth + 1),
        }
    }

    pub(crate) fn back(&mut self) {
        let depth = self.cursor.depth();
        match self.focus {
            Focus::Line(_) if depth > self.subject() => self.seek_in_line(depth - 1, false),
            Focus::Line(_) => self.leave_line(),
            Focus::NextMove => self.seek(depth),
            Focus::LastMove if self.stops_before(depth) => self.explain(),
            Focus::LastMove => self.step_back(),
        }
    }

    pub(crate) fn advance(&mut self) {
        self.seek_in_line(self.cursor.depth() + 1, true);
    }

    pub(crate) fn leave_line(&mut self) {
        match &self.focus {
            Focus::Line(line) => self.show(line.origin.clone(), Focus::NextMove),
            _ => self.go_to(self.place()),
        }
    }

    /// While a move is being explained its line plays itself. Otherwise it is there to step through.
    pub(crate) fn show_line(&mut self, is_better: bool) {
        let (number, line) = (self.subject(), self.subject_line());
        let Some(ply) = line.ply(number) else { return };
        let origin = line.at(number - 1);
        let explanation = self.explanation().filter(|_| self.is_explaining());
        let best_play = match &explanation {
            Some(it) => Some(if is_better { &it.better_line } else { &it.played_line }),
            None => (self.searches.on_board().get(ply.before))
                .and_then(|it| it.line(if is_better { it.best() } else { ply.square })),
        };
        let depth = number + usize::from(explanation.is_none() && !is_better);
        let whole = best_play.and_then(|it| origin.continued(it.moves()));
        let Some(whole) = whole.filter(|it| it.moves().len() >= depth) else { return };

        let fork = line.fork().unwrap_or(depth).min(depth - 1);
        let cursor = self.cursor.branch(whole, fork, depth);
        let demonstration = explanation.map(|explanation| Demonstration {
            explanation,
            is_better,
            origin,
            is_playing: true,
        });
        self.show(cursor, demonstration.map_or(Focus::LastMove, |it| Focus::Line(Box::new(it))));
    }

    fn seek_in_line(&mut self, depth: usize, is_playing: bool) {
        if let Focus::Line(line) = &self.focus {
            let line = Demonstration { is_playing, ..*line.clone() };
            self.show(self.cursor.at(depth), Focus::Line(Box::new(line)));
        }
    }

    /// Someone at an analysis board wants to step, not to be stopped.
    fn stops_before(&self, number: usize) -> bool {
        self.report.is_finished()
            && self.analysis.is_none()
            && self.cursor.fork().is_none()
            && self.verdict(number) == Some(Verdict::Mistake)
    }

    /// The numbers of the reader's mistakes and key moments, once the analysis is finished.
    fn stops(&self) -> impl Iterator<Item = usize> + Clone {
        let (report, key_moments) = (&self.report, self.report.deciding_moves());
        let is_stop = move |&index: &usize| {
            report.is_finished()
                && report.moves[index].is_some_and(|it| self.is_own(it.ply.color()))
                && (report.verdict(index) == Some(Verdict::Mistake) || key_moments.contains(&index))
        };
        (report.given..report.moves.len()).filter(is_stop).map(|index| index + 1)
    }
}

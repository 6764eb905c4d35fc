//! How a review explains: each mistake from the position before it, and the lines that bear a reason
//! out.

use reversi_analysis::{Branch, Contrast, Explanation, Lead, ValuedMove, Verdict};
use reversi_board::{Mark, MarkKind};
use reversi_engine::{Color, Square};
use reversi_messages::msg;

use crate::cursor::Cursor;
use crate::{Review, Stage};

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
    branch: Branch,
    /// Before the move.
    origin: Cursor,
    is_playing: bool,
}

/// The two moves that are being compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The move that fell short.
    pub played: Square,
    /// The best move.
    pub better: Square,
    /// Which of the two has been put on the board, with the best play after it.
    pub on_show: Option<Branch>,
    /// Both lines side by side, if no reason tells them apart.
    pub contrast: Option<Contrast>,
}

impl Review {
    /// The move that is being explained and the better one, unless that has yet to be found.
    pub fn comparison(&self) -> Option<Comparison> {
        let explanation = self.told()?;
        let on_show = if let Focus::Line(line) = &self.focus { Some(line.branch) } else { None };
        let (played, better) = (explanation.valued.ply.square, explanation.better());
        Some(Comparison { played, better, on_show, contrast: explanation.contrast() })
    }

    /// What the words point at. Each mark is true of the position on the board.
    pub fn marks(&self) -> Vec<Mark> {
        if let Focus::Line(line) = &self.focus {
            return line.explanation.marks(line.branch, self.cursor.depth() - line.origin.depth());
        }
        let played = self.cursor.ply(self.subject()).filter(|_| self.is_explaining());
        let cross = played.map(|ply| Mark::new(ply.square, MarkKind::Played, msg!("mark-played")));
        let reasons = self.told().into_iter().flat_map(|it| {
            let star = Mark::new(it.better(), MarkKind::Better, msg!("mark-better"));
            [star].into_iter().chain(it.marks(Branch::Better, 0))
        });
        cross.into_iter().chain(reasons).collect()
    }

    /// Whether the board may show every move's value, which would bury a reason or give an answer away.
    pub const fn may_show_values(&self) -> bool {
        self.guide.is_none() && !self.is_explaining()
    }

    /// Whether a line is playing itself, a move for each [`Advance`](crate::Command::Advance).
    pub fn is_playing(&self) -> bool {
        let Focus::Line(line) = &self.focus else { return false };
        let end = line.origin.depth() + line.explanation.proof(line.branch);
        line.is_playing && self.cursor.depth() < end
    }

    /// Whether the reader has left the game for moves that they tried.
    pub fn is_trying(&self) -> bool {
        self.subject_line().fork().is_some()
    }

    /// The moves up to and with the one that the screen is about.
    pub fn current_moves(&self) -> &[Square] {
        &self.subject_line().line().moves()[..self.subject()]
    }

    /// The game's move with this number, counted from 1, against the best. Thinking longer has the
    /// last word, so that a loss has one figure. A dealt move is not judged.
    pub fn judged(&self, number: usize) -> Option<ValuedMove> {
        let reviewed = self.report.moves.get(number.checked_sub(1)?)?;
        let reviewed = reviewed.filter(|_| number > self.report.given)?;
        let thought = self.thought_on(reviewed.ply.before);
        thought.map_or(Some(reviewed), |it| it.move_values.judge(reviewed.ply.square))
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
        if let Focus::Line(line) = &self.focus {
            return Some(line.explanation.clone());
        }
        let ply = self.cursor.ply(self.subject())?;
        Explanation::of(ply.square, self.values_of(ply.before)?, self.voice)
    }

    /// The same, once it is being told.
    pub(crate) fn told(&self) -> Option<Explanation> {
        let is_told = self.is_explaining() && self.stage() != Some(Stage::Question);
        is_told.then(|| self.explanation())?
    }

    /// The verdict on the move with this number in that line.
    pub(crate) fn verdict(&self, number: usize) -> Option<Verdict> {
        let line = self.subject_line();
        let valued = match &self.focus {
            Focus::Line(it) if line.is_tried(number) => it.explanation.valued,
            _ if line.is_tried(number) => {
                let ply = line.ply(number)?;
                self.values_of(ply.before)?.judge(ply.square)?
            }
            _ => self.judged(number)?,
        };
        Some(valued.verdict())
    }

    pub(crate) fn fell_short(&self, number: usize) -> bool {
        matches!(self.verdict(number), Some(Verdict::Inaccuracy | Verdict::Mistake))
    }

    /// What the line on show comes to, since its positions are not searched.
    pub(crate) fn promised_lead(&self) -> Option<Lead> {
        let Focus::Line(line) = &self.focus else { return None };
        let valued = line.explanation.valued;
        let value = if line.branch == Branch::Better { valued.best_value } else { valued.value };
        let discs = if valued.ply.color() == Color::Dark { value } else { -value };
        Some(Lead { discs, exact: valued.exact })
    }

    /// The reader's next mistake, or after the last the first, once the analysis is finished.
    pub(crate) fn next_mistake(&self) -> Option<usize> {
        let line = self.subject_line();
        let here = if line.is_tried(self.subject()) { line.place() } else { self.subject() };
        let is_stop = |&number: &usize| {
            let is_mistake =
                |it: ValuedMove| it.verdict() == Verdict::Mistake && self.is_own(it.ply.color());
            (number != here || !self.is_explaining()) && self.judged(number).is_some_and(is_mistake)
        };
        let last =
            if self.report.is_finished() && !self.is_board() { self.report.moves.len() } else { 0 };
        (here + 1..=last).chain(1..=last).find(is_stop)
    }

    pub(crate) fn show_move(&mut self, number: usize) {
        self.go_to(number);
        if self.fell_short(self.cursor.depth()) {
            self.explain();
        }
    }

    /// Shows the position before the last move, if there is one.
    pub(crate) fn explain(&mut self) {
        if let Some(depth) = self.cursor.depth().checked_sub(1) {
            self.show(self.cursor.at(depth), Focus::NextMove);
        }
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

    pub(crate) fn stop_playing(&mut self) {
        self.seek_in_line(self.cursor.depth(), false);
    }

    pub(crate) fn leave_line(&mut self) {
        match (&self.focus, self.left_mistake) {
            (Focus::Line(line), _) => self.show(line.origin.clone(), Focus::NextMove),
            (_, Some(number)) => self.show_move(number),
            (_, None) => self.go_to(self.place()),
        }
    }

    /// Plays one of the two moves that are being explained, and the best play after it.
    pub(crate) fn show_line(&mut self, branch: Branch) {
        let (Some(explanation), origin) = (self.told(), self.subject_line().clone()) else {
            return;
        };
        let Some(whole) = origin.continued(explanation.line(branch).moves()) else { return };
        let fork = origin.fork().unwrap_or(usize::MAX).min(origin.depth());
        let cursor = self.cursor.branch(whole, fork, origin.depth() + 1);
        let demonstration = Demonstration { explanation, branch, origin, is_playing: true };
        self.show(cursor, Focus::Line(Box::new(demonstration)));
    }

    /// Lays the best play from the position on the board before the reader, to step through.
    pub(crate) fn show_best_line(&mut self) {
        let Some(whole) = self.best_line().and_then(|it| self.cursor.continued(it.moves())) else {
            return;
        };
        let depth = self.cursor.depth();
        let fork = self.cursor.fork().unwrap_or(depth).min(depth);
        self.show(self.cursor.branch(whole, fork, depth + 1), Focus::LastMove);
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
            && !self.is_board()
            && self.cursor.fork().is_none()
            && self.verdict(number) == Some(Verdict::Mistake)
    }
}

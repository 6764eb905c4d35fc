//! A game under review, and the way through it.

use reversi_analysis::{GameValues, Lead, MoveValues, Report, ValuedMove, Voice};
use reversi_engine::{Analysis, Color, Effort, Game, Position, Reach, Scoring, Square};
use reversi_records::GameRecord;

use super::cursor::Cursor;
use super::editing::Edits;
use super::teaching::{Focus, Visit};
use super::thoughts::{Thought, Thoughts};
use super::values::Values;
use super::{Query, ReviewAction};
use crate::GameId;
use crate::perspective::Perspective;

/// The state of the review screen.
#[derive(Clone, Debug)]
pub struct Review {
    pub(super) record: GameRecord,
    /// The same, with its variations and other details.
    pub(super) full: GameRecord,
    /// Only an analysis board has one, and only its game can change.
    pub(super) analysis: Option<GameId>,
    pub(super) edits: Edits,
    pub(super) voice: Voice,
    has_side: bool,
    pub(super) cursor: Cursor,
    pub(super) focus: Focus,
    pub(super) visit: Visit,
    pub(super) values: Values,
    pub(super) thoughts: Thoughts,
    /// Always that of the game and its values; kept because most of the screen reads it.
    pub(super) report: Report,
}

impl Default for Review {
    fn default() -> Self {
        Self {
            record: GameRecord::default(),
            full: GameRecord::default(),
            analysis: None,
            edits: Edits::default(),
            voice: Voice::default(),
            has_side: false,
            cursor: Cursor::default(),
            focus: Focus::LastMove,
            visit: Visit::Arrived,
            values: Values::default(),
            thoughts: Thoughts::default(),
            report: Report::new(&Game::default(), &GameValues::default()),
        }
    }
}

impl Review {
    /// Opens at the end, which is the position that the reader has just seen or been sent.
    pub(super) fn new(full: GameRecord, analysis: Option<GameId>, spare_id: GameId) -> Self {
        let mut review = Self {
            record: full.clone().into(),
            cursor: Cursor::in_game(&full.game, usize::MAX),
            values: Values::new(&full.game),
            visit: if analysis.is_some() { Visit::Exploring } else { Visit::Arrived },
            edits: Edits::new(spare_id),
            full,
            analysis,
            ..Self::default()
        };
        review.update_report();
        review
    }

    pub(super) const fn take_perspective(&mut self, Perspective { you, given }: Perspective) {
        if self.analysis.is_none() {
            (self.voice.you, self.has_side, self.report.given) = (you, you.is_some(), given);
        }
    }

    /// The game and its players.
    pub const fn record(&self) -> &GameRecord {
        &self.record
    }

    /// The figures, as far as the analysis has come.
    pub const fn report(&self) -> &Report {
        &self.report
    }

    /// The side that the reader played, if just one.
    pub const fn you(&self) -> Option<Color> {
        self.voice.you
    }

    /// Whether [`you`](Self::you) is known, or has been chosen.
    pub const fn has_side(&self) -> bool {
        self.has_side
    }

    /// The moves on the board, tried ones included.
    pub const fn shown(&self) -> &Game {
        self.cursor.shown()
    }

    /// The whole of the game or variation that the board is in.
    pub const fn line(&self) -> &Game {
        self.cursor.line()
    }

    /// How many moves of the game are on the board, or were when it was left to try others.
    pub fn place(&self) -> usize {
        self.cursor.place()
    }

    /// The values of the moves that can be played on the board.
    pub fn move_values(&self) -> Option<&MoveValues> {
        let reviewed = || self.values.on_board().get(self.position());
        self.thought().map(|thought| &thought.move_values).or_else(reviewed)
    }

    /// The lead on the board.
    pub fn lead(&self) -> Option<Lead> {
        let position = self.position();
        if let Some(discs) = position.final_lead(self.scoring()) {
            return Some(Lead { discs, exact: true });
        }
        self.promised_lead().or_else(|| self.move_values().map(MoveValues::lead))
    }

    /// Whether the position on the board is being searched without limit.
    pub fn is_thinking(&self) -> bool {
        self.thoughts.is_on && !self.is_proven()
    }

    /// The moves on the board that thinking longer has solved, while others are still estimates.
    pub fn solved(&self) -> &[Square] {
        self.thought().map_or(&[], Thought::solved)
    }

    /// The rule for the board's exact values and for thinking longer. Verdicts count discs.
    pub const fn scoring(&self) -> Scoring {
        self.thoughts.scoring
    }

    /// The values of the finished review, to keep for [`Action::ReviewRecalled`](crate::Action).
    pub fn to_text(&self) -> Option<String> {
        self.values.of_game().to_text(&self.record.game)
    }

    /// The reader's clear mistakes, or both sides'. None until the analysis is finished.
    pub fn own_mistakes(&self) -> Vec<ValuedMove> {
        let is_wanted = |it: &ValuedMove| self.report.is_finished() && self.is_own(it.ply.color());
        self.report.mistakes().filter(is_wanted).collect()
    }

    /// Whether `action` would do anything, so far as its button can tell.
    pub fn allows(&self, action: ReviewAction) -> bool {
        use ReviewAction as A;
        let depth = self.cursor.depth();
        match action {
            A::First | A::Previous => depth > 0,
            A::Back => self.subject() > 0,
            A::Next | A::Forward => depth < self.line().moves().len(),
            A::Last => *self.shown() != self.record.game,
            A::Undo => self.cursor.is_tried(depth),
            A::BackToGame => self.cursor.fork().is_some(),
            A::Explain => matches!(self.focus, Focus::LastMove) && self.fell_short(depth),
            A::NextMistake => self.next_mistake().is_some(),
            A::OpenLesson => self.visit != Visit::Exploring && self.report.is_finished(),
            A::Advance => self.is_playing(),
            A::Promote => self.outranked().is_some(),
            A::MakeMainLine => self.is_in_variation(),
            A::Delete => self.is_in_variation() || self.is_in_editable_game(),
            A::Restore => self.edits.can_restore(),
            A::ThinkLonger => !self.is_proven(),
            _ => true,
        }
    }

    pub(super) fn apply(&mut self, action: ReviewAction) {
        use ReviewAction as A;
        match action {
            _ if !self.allows(action) => {}
            A::TakeSide(you) => {
                (self.voice.you, self.has_side) = (you, true);
                if self.visit == Visit::Lesson {
                    self.apply(A::OpenLesson);
                }
            }
            A::ThinkLonger => (self.thoughts.is_on, self.visit) = (true, Visit::Exploring),
            A::StopThinking => self.thoughts.is_on = false,
            A::ScoreBy(scoring) => {
                (self.thoughts.is_on, self.thoughts.scoring) = (self.is_thinking(), scoring);
            }

            A::GoTo(place) => self.go_to(place),
            A::First => self.go_to(0),
            A::Last => self.go_to(usize::MAX),
            A::Previous | A::Undo => self.step_back(),
            A::Next => self.seek(self.cursor.depth() + 1),
            A::BackToGame => self.leave_line(),

            A::Forward => self.forward(),
            A::Back => self.back(),
            A::ShowMove(number) => self.show_move(number),
            A::Explain => self.explain(),
            A::NextMistake => self.show_move(self.next_mistake().unwrap_or_default()),
            A::OpenLesson => self.open_lesson(),
            A::ShowBetterLine => self.show_line(true),
            A::ShowPlayedLine => self.show_line(false),
            A::Advance => self.advance(),

            A::Try(square) => self.try_move(square),
            A::Promote => self.promote(),
            A::MakeMainLine => self.make_main_line(),
            A::Delete => self.delete(),
            A::Restore => self.restore(),
        }
    }

    /// Returns whether `analysis` answers `query`.
    pub(super) fn learn(&mut self, query: Query, analysis: &Analysis) -> bool {
        if let Effort::Unlimited(_) = query.effort {
            return self.thoughts.learn(query, None, analysis);
        }
        let is_sound = self.values.learn(&self.record.game, query, analysis);
        self.update_report();
        is_sound
    }

    /// Takes in what a search under way has found so far.
    pub(super) fn learn_progress(&mut self, query: Query, reach: Reach, analysis: &Analysis) {
        match (query.effort, reach) {
            (Effort::Unlimited(_), reach) => _ = self.thoughts.learn(query, Some(reach), analysis),
            // Until it has solved a move, a second look knows no more than the first did.
            (_, Reach::Solved(_)) => {
                self.values.learn_draft(&self.record.game, query, analysis);
                self.update_report();
            }
            _ => {}
        }
    }

    /// Text that is damaged, or of another game, is passed over, and the game is analysed afresh.
    pub(super) fn recall(&mut self, text: &str) {
        if let Some(values) = GameValues::from_text(&self.record.game, text) {
            self.values.recall(&self.record.game, values);
            self.update_report();
        }
    }

    /// What to analyse, the most pressing first.
    pub(super) fn wanted(&self) -> Vec<Query> {
        let position = self.position();
        let before = self.cursor.ply(self.cursor.depth()).map_or(position, |ply| ply.before);
        // What the review has solved by counting discs is soon solved by the other rule.
        let is_soon_done = self.is_solved_by_review() && !self.is_proven();
        let thought = (self.is_thinking() || is_soon_done).then(|| self.thoughts.query(position));
        thought.into_iter().chain(self.values.wanted(&[before, position])).collect()
    }

    /// What thinking longer has found on the board, unless the review has since proved as much.
    pub(super) fn thought(&self) -> Option<&Thought> {
        let thought = self.thoughts.get(self.position())?;
        (thought.move_values.is_exact() || !self.is_solved_by_review()).then_some(thought)
    }

    pub(super) fn is_own(&self, side: Color) -> bool {
        self.you().is_none_or(|you| you == side)
    }

    pub(super) fn update_report(&mut self) {
        let given = self.report.given;
        self.report = Report { given, ..Report::new(&self.record.game, self.values.of_game()) };
    }

    /// The one way in which the board changes.
    pub(super) fn show(&mut self, cursor: Cursor, focus: Focus) {
        self.thoughts.is_on &= cursor.shown() == self.shown();
        // A line that proves a point is the engine's own, and has nothing to gain from a search.
        self.values.set_variation(cursor.tried().filter(|_| !matches!(focus, Focus::Line(_))));
        (self.cursor, self.focus, self.visit) = (cursor, focus, Visit::Exploring);
    }

    pub(super) fn go_to(&mut self, place: usize) {
        self.show(Cursor::in_game(&self.record.game, place), Focus::LastMove);
    }

    pub(super) fn seek(&mut self, depth: usize) {
        self.show(self.cursor.at(depth), Focus::LastMove);
    }

    /// A line that was tried stays at hand, for Next, until a move of the game is taken back.
    pub(super) fn step_back(&mut self) {
        let depth = self.cursor.depth();
        if self.cursor.is_tried(depth) { self.seek(depth - 1) } else { self.go_to(depth - 1) }
    }

    const fn position(&self) -> Position {
        self.shown().position()
    }

    fn is_solved_by_review(&self) -> bool {
        self.values.on_board().get(self.position()).is_some_and(MoveValues::is_exact)
    }

    /// Whether the values on the board are exact by the rule chosen.
    fn is_proven(&self) -> bool {
        self.position().is_over()
            || self.scoring() == Scoring::Discs && self.is_solved_by_review()
            || self.thoughts.get(self.position()).is_some_and(|it| it.move_values.is_exact())
    }
}

//! A game under review, and the way through it.

use reversi_analysis::{GameValues, Lead, MoveValues, Query, Report, Summary, Voice};
use reversi_engine::{Analysis, Color, Effort, Game, Position, Reach, Scoring, Square, SquareSet};
use reversi_records::GameRecord;
use reversi_reducer::EngineFault;
use reversi_route::ReviewLink;
use reversi_save::GameId;

use crate::bookmark::Bookmark;
use crate::cursor::Cursor;
use crate::editing::Edits;
use crate::guide::Step;
use crate::long_search::{LongSearch, LongSearches};
use crate::news::News;
use crate::searches::Searches;
use crate::teaching::Focus;
use crate::{Perspective, Stage};

/// The last review that a tab has opened. It outlasts its screen, so that Back returns to it as it
/// was left.
#[derive(Clone, Debug)]
pub struct Review {
    pub(crate) tab: Tab,
    /// Nothing until the first is opened.
    pub(crate) link: Option<ReviewLink>,
    pub(crate) record: GameRecord,
    pub(crate) kind: Kind,
    /// Whether the game had been stopped for this review when that was opened.
    pub(crate) is_live: bool,
    pub(crate) perspective: Perspective,
    pub(crate) voice: Voice,
    pub(crate) has_side: bool,
    /// The side that whoever sent the link was looking at.
    pub(crate) linked_side: Option<Color>,
    pub(crate) edits: Edits,
    pub(crate) cursor: Cursor,
    pub(crate) focus: Focus,
    /// The number of the mistake that was being explained when the board left the game.
    pub(crate) left_mistake: Option<usize>,
    /// Nothing while the reader steps freely.
    pub(crate) guide: Option<Step>,
    pub(crate) searches: Searches,
    pub(crate) long_searches: LongSearches,
    pub(crate) fault: Option<EngineFault>,
    /// Always that of the game and its values; kept because most of the screen reads it.
    pub(crate) report: Report,
    /// Likewise, once the analysis is finished.
    pub(crate) summary: Option<Summary>,
    /// The reader's side and the moves given, when the finished review was last kept.
    pub(crate) kept: Option<(Option<Color>, usize)>,
    pub(crate) news: News,
}

/// What a review is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A game, which stays as it was played.
    Game,
    /// An analysis board, which is stored under this id.
    Analysis(GameId),
    /// A board for the explorer. It has one line, and keeps nothing.
    Explorer,
}

/// What carries over from one review to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tab {
    pub(crate) is_showing: bool,
    /// The searches last asked for.
    pub(crate) wanted: Vec<Query>,
    /// From before a reload. Only the first review can use it.
    pub(crate) bookmark: Option<Bookmark>,
    pub(crate) news_count: usize,
    pub(crate) revision: usize,
    /// How many searches can run at once.
    workers: usize,
    /// What the id of the last analysis board was made from.
    seed: u64,
}

impl Tab {
    pub(crate) fn new_id(&mut self) -> GameId {
        self.seed = self.seed.wrapping_add(1);
        GameId::of(&[&self.seed.to_string()])
    }
}

impl Default for Review {
    fn default() -> Self {
        Self {
            tab: Tab::default(),
            link: None,
            record: GameRecord::default(),
            kind: Kind::Game,
            is_live: false,
            perspective: Perspective::default(),
            voice: Voice::default(),
            has_side: false,
            edits: Edits::default(),
            cursor: Cursor::default(),
            focus: Focus::LastMove,
            left_mistake: None,
            guide: None,
            linked_side: None,
            summary: None,
            searches: Searches::default(),
            long_searches: LongSearches::default(),
            fault: None,
            report: Report::new(&Game::default(), &GameValues::default()),
            kept: None,
            news: News::None,
        }
    }
}

impl Review {
    /// A tab's review before any is opened, with the text of its last
    /// [`Effect::Bookmark`](crate::Effect::Bookmark). The ids of its analysis boards follow from `entropy`,
    /// and so many `workers` run its searches.
    pub fn new(entropy: u64, bookmark: &str, workers: usize) -> Self {
        let tab = Tab {
            seed: entropy,
            workers,
            bookmark: serde_json::from_str(bookmark).ok(),
            ..Tab::default()
        };
        Self { tab, ..Self::default() }
    }

    /// Changes with the record, its values and whose game it is, and not with a step through it.
    pub const fn revision(&self) -> usize {
        self.tab.revision
    }

    /// What it is of.
    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether its moves can change.
    pub fn is_board(&self) -> bool {
        self.kind != Kind::Game
    }

    /// The link that leads here, once a game has been opened.
    pub const fn link(&self) -> Option<&ReviewLink> {
        self.link.as_ref()
    }

    /// The values of the game's moves, as far as the analysis has come.
    pub const fn values(&self) -> &GameValues {
        self.searches.of_game()
    }

    /// Why the analysis has stopped short, if it has.
    pub const fn fault(&self) -> Option<EngineFault> {
        self.fault
    }

    pub(crate) fn take_side(&mut self, you: Option<Color>) {
        (self.voice.you, self.has_side) = (you, true);
        self.update_report();
    }

    pub(crate) fn take_linked_side(&mut self, side: Option<Color>) {
        self.linked_side = side;
        self.update_report();
    }

    /// The game, with its variations and all else that is known of it.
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

    /// Whose moves the coach looks at, if not both sides'.
    pub const fn side(&self) -> Option<Color> {
        if self.has_side { self.you() } else { self.linked_side }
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
        self.values_of(self.position())
    }

    /// The values of a position of the line, as thinking longer has them or else the review.
    pub(crate) fn values_of(&self, position: Position) -> Option<&MoveValues> {
        let thought = self.thought_on(position).map(|search| &search.move_values);
        thought.or_else(|| self.searches.on_board().get(position))
    }

    /// The best play from the position on the board, once that is proven or has been thought about.
    pub fn best_line(&self) -> Option<&Game> {
        let is_known = self.guide.is_none() && (self.long_search().is_some() || self.is_proven());
        let values = self.move_values().filter(|_| is_known)?;
        values.line(values.best())
    }

    /// The squares that a tap would play. On the tour, only a question takes a move.
    pub fn playable(&self) -> SquareSet {
        match self.stage() {
            None | Some(Stage::Analysing | Stage::Question) => self.position().legal_moves(),
            Some(_) => SquareSet::EMPTY,
        }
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
        self.long_searches.is_on && !self.is_proven()
    }

    /// The moves on the board that thinking longer has solved, while others are still estimates.
    pub fn solved(&self) -> &[Square] {
        self.long_search().map_or(&[], LongSearch::solved)
    }

    /// The rule for the board's exact values and for thinking longer. Verdicts count discs.
    pub const fn scoring(&self) -> Scoring {
        self.long_searches.scoring
    }

    /// Returns whether `analysis` answers `query`.
    pub(crate) fn learn(&mut self, query: Query, analysis: &Analysis) -> bool {
        if let Effort::Unlimited(..) = query.effort {
            self.tab.revision += 1;
            return self.long_searches.learn(query, None, analysis);
        }
        let is_sound = self.searches.learn(&self.record.game, query, analysis);
        self.update_report();
        is_sound
    }

    /// Takes in what a search under way has found so far.
    pub(crate) fn learn_progress(&mut self, query: Query, reach: Reach, analysis: &Analysis) {
        match (query.effort, reach) {
            (Effort::Unlimited(..), reach) => {
                self.tab.revision += 1;
                self.long_searches.learn(query, Some(reach), analysis);
            }
            // Until it has solved a move, a second look knows no more than the first did.
            (_, Reach::Solved(_)) => {
                self.searches.learn_draft(&self.record.game, query, analysis);
                self.update_report();
            }
            _ => {}
        }
    }

    /// Text that is damaged, or of another game, is passed over, and the game is analysed afresh.
    pub(crate) fn recall(&mut self, text: &str) {
        if let Some(values) = GameValues::from_text(&self.record.game, text) {
            self.searches.recall(&self.record.game, values);
            self.update_report();
        }
    }

    /// What to analyse, the most pressing first.
    pub(crate) fn wanted(&self) -> Vec<Query> {
        let position = self.position();
        let before = self.cursor.ply(self.cursor.depth()).map_or(position, |ply| ply.before);
        // What the review has solved by counting discs is soon solved by the other rule.
        let is_soon_done = self.is_solved_by_review() && !self.is_proven();
        let shares =
            (self.is_thinking() || is_soon_done).then(|| self.long_searches.wanted(position));
        shares.into_iter().flatten().chain(self.searches.wanted(&[before, position])).collect()
    }

    /// It takes every worker, or all but one while the review has searches left.
    pub(crate) fn think_longer(&mut self) {
        let is_reviewing = !self.searches.wanted(&[]).is_empty();
        self.long_searches.start(self.tab.workers.saturating_sub(is_reviewing.into()));
    }

    /// What thinking longer has found on the board.
    pub(crate) fn long_search(&self) -> Option<&LongSearch> {
        self.thought_on(self.position())
    }

    /// What it has found of `position`, unless the review has since proved as much.
    pub(crate) fn thought_on(&self, position: Position) -> Option<&LongSearch> {
        let is_solved = self.searches.on_board().get(position).is_some_and(MoveValues::is_exact);
        self.long_searches.get(position).filter(|it| it.move_values.is_exact() || !is_solved)
    }

    pub(crate) fn is_own(&self, side: Color) -> bool {
        self.side().is_none_or(|own| own == side)
    }

    pub(crate) fn update_report(&mut self) {
        self.tab.revision += 1;
        let given = self.report.given;
        self.report = Report { given, ..Report::new(&self.record.game, self.searches.of_game()) };
        let summary = Summary::new(&self.report, self.values(), self.side(), self.voice);
        if summary != self.summary {
            self.summary = summary;
            self.follow_summary();
        }
    }

    /// The one way in which the board changes.
    pub(crate) fn show(&mut self, cursor: Cursor, focus: Focus) {
        self.long_searches.is_on &= cursor.shown() == self.shown();
        // A line that proves a point is the engine's own, and has nothing to gain from a search.
        self.searches.set_variation(cursor.tried().filter(|_| !matches!(focus, Focus::Line(_))));
        self.left_mistake = match cursor.fork() {
            None => None,
            Some(_) if self.is_explaining() && !self.is_trying() => Some(self.subject()),
            Some(_) => self.left_mistake,
        };
        (self.cursor, self.focus) = (cursor, focus);
    }

    pub(crate) fn go_to(&mut self, place: usize) {
        self.show(Cursor::in_game(&self.record.game, place), Focus::LastMove);
    }

    pub(crate) fn seek(&mut self, depth: usize) {
        self.show(self.cursor.at(depth), Focus::LastMove);
    }

    /// A line that was tried stays at hand, for Next, until a move of the game is taken back.
    pub(crate) fn step_back(&mut self) {
        let depth = self.cursor.depth();
        if self.cursor.is_tried(depth) { self.seek(depth - 1) } else { self.go_to(depth - 1) }
    }

    const fn position(&self) -> Position {
        self.shown().position()
    }

    fn is_solved_by_review(&self) -> bool {
        self.searches.on_board().get(self.position()).is_some_and(MoveValues::is_exact)
    }

    /// Whether the values on the board are exact by the rule chosen.
    pub(crate) fn is_proven(&self) -> bool {
        self.position().is_over()
            || self.scoring() == Scoring::Discs && self.is_solved_by_review()
            || self.long_searches.get(self.position()).is_some_and(|it| it.move_values.is_exact())
    }
}

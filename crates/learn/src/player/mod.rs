//! The one player of every task: it takes a move, has the task's [`Goal`] rule on it, and shows on
//! the board what follows.

mod goal;
mod remarks;

use std::sync::Arc;

use reversi_analysis::{GameValues, Query};
use reversi_board::{Mark, Tone};
use reversi_engine::{Game, Ply, Position, Square, SquareSet};
use reversi_messages::msg;

use crate::{Scene, markers};
pub(crate) use goal::{Goal, Ruling, Verdict};
pub use remarks::Remarks;
use remarks::narration;
pub(crate) use remarks::{joined, replies};

/// Something done at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerAction {
    /// A tap on a square, legal or not.
    Play(Square),
    /// Give up, and see the move to play.
    ShowAnswer,
    /// Take back a wrong move.
    Retry,
    /// Go on from a scene.
    Proceed,
    /// Have it played out again.
    Replay,
}

/// What has just happened, for whoever keeps the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Missed(Ply),
    /// With the wrong move that turns most discs, if there is one.
    GaveUp(Option<Ply>),
    /// A right move, with more to come.
    WentOn,
    Solved,
}

/// How a task stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A scene is played out, and nothing is asked yet.
    Watching,
    /// It waits for a move.
    Asking,
    /// It waits for the engine.
    Checking,
    /// The board shows what a wrong move allows.
    Refuted,
    /// It is done.
    Solved,
}

/// One task under way.
#[derive(Clone, Debug)]
pub struct Player {
    goal: Arc<dyn Goal>,
    /// How many of its scenes are behind.
    watched: usize,
    /// The moves up to the last question.
    asked: Game,
    /// The answer to it, if one has been given. Without a square, the player gave up.
    attempt: Option<Option<Square>>,
    /// What the board is to show, of which the last `hidden` moves have yet to appear.
    line: Game,
    hidden: usize,
    phase: Phase,
    remarks: Remarks,
}

impl Player {
    /// The task at its start.
    pub(crate) fn new(goal: Arc<dyn Goal>) -> Self {
        Self::resumed(goal, 0, &[])
    }

    /// The task after so many scenes, and after `moves` if they are legal.
    pub(crate) fn resumed(goal: Arc<dyn Goal>, watched: usize, moves: &[Square]) -> Self {
        let start = goal.start();
        let resumed = Game::from_moves(start.start(), moves.iter().copied()).ok();
        let asked = resumed.filter(|it| it.moves().starts_with(start.moves())).unwrap_or(start);
        let (phase, line, hidden, remarks) = match goal.scenes().get(watched) {
            Some(Scene { line, says, marks }) => {
                let remarks = Remarks::new(Tone::Plain, None).playing(narration(line.plies()));
                let remarks = remarks.saying(says.clone()).showing(marks.clone());
                (Phase::Watching, line.clone(), line.moves().len(), remarks)
            }
            None => (Phase::Asking, asked.clone(), 0, goal.ask(&asked)),
        };
        Self { goal, watched, asked, attempt: None, line, hidden, phase, remarks }
    }

    /// How the task stands.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// What there is to say of it.
    pub const fn remarks(&self) -> &Remarks {
        &self.remarks
    }

    /// What is drawn on the board, once that has come to rest.
    pub fn marks(&self) -> &[Mark] {
        if self.is_moving() { &[] } else { &self.remarks.marks }
    }

    /// The last move on the board.
    pub fn last_move(&self) -> Option<Ply> {
        self.line.plies().take(self.line.moves().len() - self.hidden).last()
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        self.last_move().map_or(self.line.start(), |ply| ply.after)
    }

    /// The squares that a tap would play.
    pub fn playable(&self) -> SquareSet {
        let is_open = self.phase == Phase::Asking && !self.is_moving();
        if is_open { self.position().legal_moves() } else { SquareSet::EMPTY }
    }

    /// Whether a reply has yet to appear.
    pub const fn is_moving(&self) -> bool {
        self.hidden > 0
    }

    /// The moves up to the last question.
    pub const fn asked(&self) -> &Game {
        &self.asked
    }

    /// Those, and all that the board is to show after them.
    pub const fn line(&self) -> &Game {
        &self.line
    }

    /// Whether the task is as it was set.
    pub(crate) fn is_untouched(&self) -> bool {
        self.watched == 0 && self.attempt.is_none() && self.asked == self.goal.start()
    }

    /// How many of its scenes are behind.
    pub(crate) const fn watched(&self) -> usize {
        self.watched
    }

    /// Whether a scene with moves is on the board.
    pub fn can_replay(&self) -> bool {
        self.phase == Phase::Watching && !self.line.moves().is_empty()
    }

    /// The move given in answer to the last question.
    pub(crate) fn answer(&self) -> Option<Square> {
        self.attempt.flatten()
    }

    /// The search that judging the next move needs. It runs while the player thinks.
    pub(crate) fn query(&self) -> Option<Query> {
        Some(Query { position: self.asked.position(), effort: self.goal.effort()? })
    }

    pub(crate) fn update(&mut self, action: PlayerAction, values: &GameValues) -> Option<Outcome> {
        match (action, self.phase) {
            (PlayerAction::Play(square), _) if self.playable().contains(square) => {
                self.attempt = Some(Some(square));
            }
            (PlayerAction::ShowAnswer, Phase::Asking | Phase::Refuted) => {
                self.reset();
                self.attempt = Some(None);
            }
            (PlayerAction::Retry, Phase::Refuted) | (PlayerAction::Replay, Phase::Watching) => {
                self.reset();
                return None;
            }
            (PlayerAction::Proceed, Phase::Watching) => {
                self.watched += 1;
                self.reset();
                return None;
            }
            _ => return None,
        }
        self.phase = Phase::Checking;
        self.remarks = Remarks::new(Tone::Plain, msg!("practice-checking"));
        self.judge(values)
    }

    /// Goes back to the start of the scene, or to the last question.
    fn reset(&mut self) {
        *self = Self::resumed(self.goal.clone(), self.watched, self.asked.moves());
    }

    /// Puts the next reply on the board.
    pub(crate) const fn show_reply(&mut self) {
        self.hidden = self.hidden.saturating_sub(1);
    }

    /// Rules on an attempt that waits, if `values` now have what that takes.
    pub(crate) fn judge(&mut self, values: &GameValues) -> Option<Outcome> {
        let Some(square) = self.attempt.filter(|_| self.phase == Phase::Checking)? else {
            return self.show_answer(values);
        };
        let (ply, Ruling { verdict, replies, remarks }) = self.rule(square, values)?;
        self.remarks = remarks;
        if verdict != Verdict::Nearly {
            for &square in [square].iter().chain(&replies) {
                self.line.play(square).expect("a goal's replies are legal");
            }
            self.hidden = replies.len();
        }
        let outcome;
        (self.phase, outcome) = match verdict {
            Verdict::Solved => (Phase::Solved, Outcome::Solved),
            Verdict::Missed => (Phase::Refuted, Outcome::Missed(ply)),
            Verdict::Nearly => (Phase::Asking, Outcome::Missed(ply)),
            Verdict::GoOn => (Phase::Asking, Outcome::WentOn),
        };
        if verdict == Verdict::GoOn {
            (self.asked, self.attempt) = (self.line.clone(), None);
        }
        Some(outcome)
    }

    fn show_answer(&mut self, values: &GameValues) -> Option<Outcome> {
        let position = self.asked.position();
        let square = self.goal.answer(&self.asked, values)?;
        self.phase = Phase::Asking;
        self.remarks = Remarks::new(Tone::Plain, msg!("guide-answer", square))
            .saying(msg!("try-play-the-answer"))
            .showing(markers::BETTER.on(square));
        let rulings = position.legal_moves().into_iter().filter_map(|it| self.rule(it, values));
        let wrong = rulings.filter(|(_, it)| it.verdict == Verdict::Missed).map(|(ply, _)| ply);
        Some(Outcome::GaveUp(wrong.max_by_key(|ply| ply.flips().len())))
    }

    fn rule(&self, square: Square, values: &GameValues) -> Option<(Ply, Ruling)> {
        let ply = self.asked.position().ply(square)?;
        Some((ply, self.goal.rule(&self.asked, ply, values)?))
    }
}

//! The game that runs of moves are being added to.

use reversi_engine::{Ply, Position, Square};

use super::runs::Run;
use super::tokens::Token;
use crate::Fault;
use crate::replay::Replay;

/// What lies between two runs, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    SameLine,
    LineEnd,
    BlankLine,
    /// A whole line of words.
    Text,
}

pub struct Draft {
    pub replay: Replay,
    /// Whether tags or a position announced this game, so that it stands even without moves.
    pub is_given: bool,
    /// The moves offered, which go on after a fault.
    pub length: usize,
    /// The widest gap that this game has gone on across, or a line end.
    pub widest_gap: Gap,
    last_number: Option<Numbered>,
}

/// A move number that was seen.
#[derive(Clone, Copy)]
struct Numbered {
    number: u32,
    /// How many moves came before it.
    length: usize,
    /// How many moves the number before it stood for, if the two were 1 apart.
    stride: Option<usize>,
}

impl Draft {
    pub const fn new(replay: Replay) -> Self {
        Self { replay, is_given: false, length: 0, widest_gap: Gap::LineEnd, last_number: None }
    }

    pub fn given(replay: Replay) -> Self {
        Self { is_given: true, ..Self::new(replay) }
    }

    pub fn is_over(&self) -> bool {
        if self.replay.is_sound() { self.replay.position().is_over() } else { self.length >= 60 }
    }

    /// The position after `squares`, if the game can go on with them.
    pub fn after(&self, squares: impl IntoIterator<Item = Square>) -> Option<Position> {
        let position = self.replay.is_sound().then(|| self.replay.position())?;
        squares.into_iter().try_fold(position, Position::play).ok()
    }

    /// Whether `run` has the number that comes next.
    pub fn is_numbered_before(&self, run: &Run) -> bool {
        let step = self
            .last_number
            .zip(run.number())
            .and_then(|(last, next)| next.checked_sub(last.number));
        matches!(step, Some(1 | 2)) && !self.is_over()
    }

    /// Whether `run` opens with the mark of a pass that the game has just come to.
    pub fn has_passed_before(&self, run: &Run) -> bool {
        run.tokens.first() == Some(&Token::Pass)
            && self.replay.record.game.plies().last().is_some_and(Ply::forced_pass)
    }

    pub fn play(&mut self, square: Square) {
        self.length += 1;
        self.replay.play(square, None);
    }

    pub fn add(&mut self, run: &Run) {
        let mut number = None;
        for token in run.tokens {
            if matches!(token, Token::Square(_) | Token::Pass)
                && let Some(number) = number.take()
            {
                self.check_number(number);
            }
            match *token {
                Token::Square(square) => self.play(square),
                Token::Pass if self.length > 0 => self.replay.pass(),
                // After the end, this is a score such as `B33`.
                Token::Broken(text) if !self.is_over() => self.replay.reject(text),
                Token::Number(next) => number = Some(next),
                _ => {}
            }
        }
    }

    /// Numbers may go unseen, as at the end of a line. It is the moves between that must be there.
    fn check_number(&mut self, number: u32) {
        let mut stride = None;
        if let Some(last) = self.last_number {
            let (step, moves) = (number.saturating_sub(last.number), self.length - last.length);
            let is_short = |stride: usize| moves < stride.saturating_mul(step as usize);
            // A pass may take a number without being a move.
            let has_pass = || self.replay.record.game.plies().any(|ply| ply.forced_pass());
            if step > 1
                && last.stride.is_some_and(is_short)
                && self.replay.is_sound()
                && !has_pass()
            {
                self.replay.fail(Fault::Numbering(last.number, number));
            }
            stride = (step == 1).then_some(moves);
        }
        self.last_number = Some(Numbered { number, length: self.length, stride });
    }
}

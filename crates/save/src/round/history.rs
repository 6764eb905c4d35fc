//! Going back and forth through a round's moves.

use reversi_engine::{Game, Ply, Square};

use super::Round;
use super::details::line_hash;

impl Round {
    /// The moves on the board, and then those that were undone.
    pub fn line(&self) -> Game {
        let mut line = self.game.clone();
        _ = self.details.undone.iter().rev().try_for_each(|&square| line.play(square));
        line
    }

    /// Whether there is an undone move to play again.
    pub fn can_redo(&self) -> bool {
        self.next_undone().is_some()
    }

    /// The move that Redo would play.
    pub fn next_undone(&self) -> Option<Square> {
        let next = self.details.undone.last().copied();
        next.filter(|&square| self.position().legal_moves().contains(square))
    }

    /// Plays a legal move. The undone moves stay for as long as play follows them.
    pub fn play(&mut self, square: Square) -> Option<Ply> {
        self.game.play(square).ok()?;
        if self.details.undone.pop() != Some(square) {
            self.details.undone.clear();
        }
        self.game.plies().last()
    }

    /// Takes back a person's last move and every reply since, and returns that move.
    pub fn undo(&mut self) -> Option<Ply> {
        if !self.is_under_way() {
            return None;
        }
        let settings = self.settings;
        std::iter::from_fn(|| self.take_back()).find(|ply| settings.is_person(ply.color()))
    }

    /// Takes back the last move, unless it was given or the game has ended.
    pub fn take_back(&mut self) -> Option<Ply> {
        if self.position().is_over() || self.game.moves().len() == self.given {
            return None;
        }
        self.details.taken_back.push(line_hash(&self.game));
        self.game.undo().inspect(|ply| self.details.undone.push(ply.square))
    }
}

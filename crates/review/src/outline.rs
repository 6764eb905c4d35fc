//! A game and its variations, in the order that a move list has them.

use reversi_engine::{Game, Ply, Square};

use crate::Review;

/// A run of moves, with the variations that leave it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// In the order of play.
    pub moves: Vec<OutlineMove>,
    /// What was tried after the end of the game.
    pub sequels: Vec<Outline>,
}

/// One move of an [`Outline`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutlineMove {
    /// The moves up to and with this one, as [`Action::ShowMoves`](crate::Action::ShowMoves) takes them.
    pub path: Vec<Square>,
    /// The move.
    pub ply: Ply,
    /// Whether it has a note.
    pub has_note: bool,
    /// What was tried in its place.
    pub alternatives: Vec<Outline>,
}

impl Outline {
    /// The variations that a list has after the move with this number, counted from 1: those in its
    /// place, or past the last move the sequels.
    pub fn branches_after(&self, number: usize) -> Vec<Self> {
        match self.moves.get(number - 1) {
            Some(it) => it.alternatives.clone(),
            None if number == self.moves.len() + 1 => self.sequels.clone(),
            None => Vec::new(),
        }
    }
}

impl Review {
    /// The game, with every variation nested where it begins.
    pub fn outline(&self) -> Outline {
        let game = &self.record.game;
        let start = Game::new(game.start());
        let first = game.moves().first().map(|&first| self.run(&start, first, game.moves().len()));
        Outline { sequels: self.runs(game, 0), ..first.unwrap_or_default() }
    }

    /// A run for each move after `line`, but for the first `skipped`.
    fn runs(&self, line: &Game, skipped: usize) -> Vec<Outline> {
        let firsts = self.variations().after(&self.record.game, line.moves()).into_iter();
        firsts.skip(skipped).map(|first| self.run(line, first, usize::MAX)).collect()
    }

    /// `first` after `line`, and then the chief moves, up to the move numbered `last`.
    fn run(&self, line: &Game, first: Square, last: usize) -> Outline {
        let (game, mut line, mut moves) = (&self.record.game, line.clone(), Vec::new());
        let mut next = Some(first);
        while let Some(square) = next.filter(|_| line.moves().len() < last) {
            // A variation's siblings are listed with the move that they all stand in for.
            let is_chief = !moves.is_empty() || last != usize::MAX;
            let alternatives = if is_chief { self.runs(&line, 1) } else { Vec::new() };
            let before = line.position();
            let Ok(()) = line.play(square) else { break };
            let (ply, path) =
                (Ply { before, square, after: line.position() }, line.moves().to_vec());
            let has_note = self.variations().note(&path).is_some();
            next = self.variations().after(game, &path).first().copied();
            moves.push(OutlineMove { path, ply, has_note, alternatives });
        }
        Outline { moves, sequels: Vec::new() }
    }
}

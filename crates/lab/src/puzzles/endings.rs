//! Endings that only one move wins.

use reversi_engine::{Effort, Game, Scoring, Weights, analyse, solve};
use reversi_learn::Puzzle;

use super::{Kind, rating};

/// With two moves, a guess is right half the time.
const FEWEST_MOVES: usize = 3;

pub struct Ending {
    empties: usize,
}

pub fn kinds() -> Vec<Ending> {
    (4..=14).map(|empties| Ending { empties }).collect()
}

impl Kind for Ending {
    fn find(&self, game: &Game, weights: &Weights) -> Option<Puzzle> {
        let position =
            game.plies().map(|ply| ply.before).find(|it| it.empties().len() == self.empties)?;
        if position.legal_moves().len() < FEWEST_MOVES
            || solve(position, Scoring::Discs, weights).score <= 0
        {
            return None;
        }
        let moves = analyse(position, Effort::Full, weights).moves;
        let (best, next) = (&moves[0], &moves[1]);
        (next.value <= 0).then(|| {
            let rating = rating::of_ending(position, best.square, best.value / 100, weights);
            Puzzle::ending(position, best.square, rating)
        })
    }
}

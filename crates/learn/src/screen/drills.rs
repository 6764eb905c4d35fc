//! Choosing the lines of a repertoire to drill or to play into.

use std::sync::Arc;

use reversi_engine::{Book, Color, Game, Position, Symmetry};
use reversi_repertoire::{Odds, Repertoire, Tally};

use super::{Context, Effect, Learn};
use crate::data;

/// What the opponent's moves are weighted by, as far as it has been loaded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opponents {
    /// It is empty until it arrives.
    pub book: Arc<Book>,
    /// For Dark's repertoire, and for Light's.
    pub tallies: [Tally; 2],
}

impl Opponents {
    /// For the repertoire of `side`.
    pub fn odds(&self, side: Color) -> Odds<'_> {
        Odds { book: &self.book, tally: &self.tallies[side as usize] }
    }
}

/// The moves of `transcript`. Where there are none and the opponent opens, `seed` picks how.
pub(super) fn first_moves(transcript: &str, side: Color, seed: u32) -> Option<Game> {
    let opens = transcript.is_empty() && side == Color::Light;
    let game = data::game(Position::START, if opens { "f5" } else { transcript }).ok()?;
    let symmetry = Symmetry::OF_START[if opens { seed as usize % 4 } else { 0 }];
    Game::from_moves(Position::START, game.moves().iter().map(|&it| symmetry.apply(it))).ok()
}

impl Learn {
    /// One run through the repertoire of `side`, from the end of `from`.
    pub(super) fn script(&self, from: &Game, side: Color, context: Context) -> Repertoire {
        let Context { progress, now } = context;
        let is_due = |position| progress.is_due(position, now.minute());
        progress.repertoire(side).script(from, self.opponents.odds(side), is_due, self.seed)
    }

    pub(super) fn play_into(&mut self, side: Color, context: Context) -> Option<Effect> {
        self.seed = self.seed.wrapping_add(1);
        let from = first_moves("", side, self.seed)?;
        let lines = self.script(&from, side, context).games(&from);
        Some(Effect::Practise { game: Game::default(), side, lines })
    }
}

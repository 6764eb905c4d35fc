//! A level, with what it needs to play as it does in the page.

use anyhow::Result;
use reversi_engine::{Book, ChooseError, Level, Position, Square, Weights, choose_move};

use crate::book::BookArg;
use crate::weights::WeightsArg;

pub struct Player {
    level: Level,
    weights: Option<Weights>,
    /// Empty for all but Master.
    book: Book,
}

impl Player {
    pub fn new(level: Level, weights: &WeightsArg, book: &BookArg) -> Result<Self> {
        Ok(Self {
            level,
            weights: level.needs_weights().then(|| weights.load()).transpose()?,
            book: if level.uses_book() { book.load()? } else { Book::default() },
        })
    }

    pub fn choose(&self, position: Position, seed: u64) -> Result<Square, ChooseError> {
        let search = || Ok(choose_move(position, self.level, seed, self.weights.as_ref())?.square);
        self.book.choose(position, seed).map_or_else(search, Ok)
    }
}

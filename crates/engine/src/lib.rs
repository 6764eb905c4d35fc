//! Reversi: the rules, and a computer player from beginner to master.
//!
//! Nothing here reads a clock, a file or a global generator, and all scores are integers, so every
//! answer is the same natively and in a browser.
//!
//! ```
//! use reversi_engine::{Game, Level, choose_move};
//!
//! let mut game = Game::default();
//! game.play("f5".parse()?)?;
//! let reply = choose_move(game.position(), Level::Medium, 7, None)?;
//! game.play(reply.square)?;
//! assert_eq!(game.position().empties().len(), 58);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod kernel;
mod levels;
mod rules;
mod stability;

pub use levels::{Choice, ChooseError, Level, ParseLevelError, choose_move};
pub use rules::{
    Color, Game, IllegalMove, Outcome, ParsePositionError, ParseSquareError, Ply, Position, Square,
    SquareSet, Symmetry, perft,
};

/// The learned evaluation.
pub enum Weights {}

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

mod analysis;
mod board;
mod book;
mod checksum;
mod eval;
mod kernel;
mod levels;
mod openings;
mod rules;
mod search;
mod serial;
mod solution;
mod stability;
pub mod training;

pub use analysis::{
    Analysis, Basis, Effort, MoveValue, Progress, Reach, Share, analyse, analyse_with_progress,
};
pub use book::{Book, BookEntry, BookError};
pub use eval::{Weights, WeightsError};
pub use levels::{Choice, ChooseError, Level, ParseLevelError, Rung, choose_move, master_move};
pub use openings::{balanced_opening, nth_balanced_opening};
pub use rules::{
    Color, Game, IllegalMove, Outcome, ParsePositionError, ParseSquareError, Ply, Position, Square,
    SquareSet, Symmetry, perft,
};
pub use search::Scoring;
#[cfg(not(target_family = "wasm"))]
pub use solution::solve_in_parallel;
pub use solution::{Solution, solve};

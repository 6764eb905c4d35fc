//! The openings that a player has prepared for one colour.
//!
//! A [`Repertoire`] is a set of moves, each from a position, so lines that transpose or mirror each
//! other are one. [`Odds`] say how likely each of the opponent's moves is. From the two follow the
//! [`Gap`]s to fill and the lines to drill.
//!
//! ```
//! use reversi_engine::{Color, Game, Position};
//! use reversi_repertoire::Repertoire;
//!
//! let game = |moves| Game::from_moves(Position::START, Game::read_transcript(moves).flatten());
//! let repertoire = Repertoire::new(Color::Dark, game("f5d6c3")?.plies());
//! assert_eq!(repertoire.next_moves(&game("c4e3")?)[0].square.to_string(), "f6");
//! # Ok::<(), reversi_engine::IllegalMove>(())
//! ```

mod advice;
mod departure;
mod drill;
mod lines;
mod moves;
mod odds;

pub use advice::{Gap, Standing, book_value, is_dubious, is_good_reply};
pub use departure::Departure;
pub use lines::Line;
pub use moves::{Link, Repertoire, from_f5};
pub use odds::{Odds, Tally};

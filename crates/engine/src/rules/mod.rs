//! The game as players know it: colours, squares, positions and move lists.

mod color;
mod game;
mod notation;
mod perft;
mod ply;
mod position;
mod square;
mod square_set;
mod symmetry;

pub use color::Color;
pub use game::Game;
pub use notation::{ParsePositionError, ParseSquareError};
pub use perft::perft;
pub use ply::Ply;
pub use position::{IllegalMove, Outcome, Position};
pub use square::Square;
pub use square_set::SquareSet;
pub use symmetry::Symmetry;

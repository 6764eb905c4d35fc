//! Lessons, puzzles, and a player's progress with them, with no browser in sight.

pub mod progress;

pub use progress::{Entry, Progress};

//! From never having played to beating Medium.
//!
//! A [`Lesson`] is a few sentences and some [`Task`]s, each of which turns on one [`Idea`]. A
//! [`Puzzle`] is a position with one right move. Nothing here searches: a task holds an [`Answer`]
//! to every legal move. [`Progress`] is what a player has done.

mod data;
mod ideas;
mod lesson;
mod lesson_file;
mod mark;
pub mod progress;
mod puzzle;
mod refutation;
mod task;

pub use data::DataError;
pub use ideas::Idea;
pub use lesson::{Lesson, Stage};
pub use mark::{Mark, MarkKind};
pub use progress::{Entry, Progress};
pub use puzzle::Puzzle;
pub use task::{Answer, Step, Task};

//! From never having played to beating Medium.
//!
//! A [`Lesson`] is a few sentences and some [`Task`]s, each of which turns on one [`Idea`]. A
//! [`Puzzle`] is a position with one right move. Nothing here searches: a task holds an [`Answer`]
//! to every legal move. [`Progress`] is what a player has done.
//!
//! [`Learn`] is the screen's reducer. A place with tasks has a [`Sitting`], whose [`Player`] plays
//! them, whether they are a lesson's, an ending, a repertoire or the player's own mistakes.

mod counts;
mod data;
mod goals;
mod ideas;
mod lesson;
mod lesson_file;
mod markers;
mod material;
mod player;
pub mod progress;
mod puzzle;
mod refutation;
mod screen;
mod task;
mod won_position;

pub use data::DataError;
pub use goals::Drill;
pub use ideas::Idea;
pub use lesson::{Lesson, Stage};
pub use material::{Material, NamedOpening};
pub use player::{Phase, Player, PlayerAction, Remarks};
pub use progress::{Entry, Progress};
pub use puzzle::Puzzle;
pub use screen::{
    Action, Daily, Effect, Learn, Offer, Opponents, Sitting, Suggestion, Summary, Topic,
};
pub use task::{Answer, Scene, Step, Task};
pub use won_position::WonPosition;

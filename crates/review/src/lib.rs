//! The reducer for a review or an analysis board.
//!
//! It is [opened](Action::Open) with all that it needs, says which searches it wants, and says what
//! should be kept. It knows of no library and of no live game.
//!
//! ```
//! use reversi_records::GameRecord;
//! use reversi_reducer::{Now, Reducer};
//! use reversi_review::{Action, Command, Effect, Open, Review};
//!
//! let record = GameRecord::from_fragment("game=f5d6").unwrap()?;
//! let (mut review, now) = (Review::new(7, "", 1), Now::new(0, "2025-03-01"));
//! review.update(Action::Open(Box::new(Open::new((&record).into(), record))), &now);
//! let effects = review.update(Action::Do(Command::Try("c3".parse()?)), &now);
//! assert!(effects.iter().any(|effect| matches!(effect, Effect::KeepEdit { .. })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod bookmark;
mod command;
mod cursor;
mod editing;
mod guide;
mod guide_remarks;
mod long_search;
mod news;
mod open;
mod outline;
mod remarks;
mod searches;
mod state;
mod teaching;
mod update;

pub use action::{Action, Effect};
pub use command::Command;
pub use guide::Stage;
pub use open::{Open, Perspective};
pub use outline::{Outline, OutlineMove};
pub use remarks::Remarks;
pub use state::{Kind, Review};
pub use teaching::Comparison;

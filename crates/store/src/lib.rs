//! The reducer for the live game.
//!
//! ```
//! use reversi_reducer::{Now, Reducer};
//! use reversi_store::{Action, Effect, State};
//!
//! let mut state = State::new(7);
//! let now = Now::new(1_740_830_400_000, "2025-03-01");
//! let effects = state.update(Action::Play("f5".parse()?), &now);
//! assert!(effects.iter().any(|effect| matches!(effect, Effect::Think { .. })));
//! assert_eq!(state.headline().to_string(), "Medium is thinking…");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod computer;
mod state;
mod update;
mod wording;

pub use action::{Action, Effect, Merge, Milestone, PlayInto};
pub use computer::TurnId;
pub use state::{Confirmation, Notice, State};

//! The plain types that the features share: a [`Round`], the [`Results`], and the [`Saved`] whole
//! that holds them in local storage.
//!
//! ```
//! use reversi_save::{Loaded, Saved};
//!
//! let saved = Saved::new(7);
//! assert_eq!(Saved::read(&saved.write(), 8), Loaded::Sound(saved));
//! ```

mod carryover;
mod id;
mod ladder;
mod matches;
mod merge;
mod migrations;
mod parts;
mod results;
mod round;
mod saved;
mod seats;
mod text;
mod wire;

pub use id::GameId;
pub use ladder::Bout;
pub use merge::{BoardChange, Recount};
pub use results::{Feat, GameResult, Results, Tally};
pub use round::{Handicap, Labels, Mode, Opening, Round, Settings, computer_level, player_name};
pub use saved::{OldCard, Saved, SavedRounds};
pub use seats::Seats;
pub use text::Loaded;

//! The library: every game that was finished, cut short or imported, with no browser in sight.
//!
//! It is a reducer beside the store's. [`Library::update`] takes an [`Action`] and a look at the
//! store, and returns [`Effect`]s, some of which are actions for the store.
//!
//! ```
//! use reversi_library::{Action, Effect, Library};
//! use reversi_store::{Action as StoreAction, Now, State};
//!
//! let (mut store, mut library) = (State::new(7), Library::default());
//! let now = Now::new(1_740_830_400_000, "2025-03-01");
//! store.update(StoreAction::Play("f5".parse()?), &now);
//! store.update(StoreAction::NewGame, &now);
//!
//! let effects = library.update::<()>(Action::StoreChanged, &store, &now);
//! let [Effect::Write(games)] = &effects[..] else { panic!("the game is kept") };
//! assert_eq!(games[0].game().transcript(), "f5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod backup;
mod collection;
mod explorer;
mod filter;
mod format;
mod game;
mod imported;
mod index;
mod outcome;
pub mod protocol;
mod search;
mod state;
mod update;
mod variation_log;

pub use action::{Action, Effect, Input, Keep, StorageFault};
pub use explorer::{Continuation, Explorer};
pub use filter::{Ending, Filter, Source};
pub use format::Format;
pub use game::StoredGame;
pub use imported::ImportedGame;
pub use index::Index;
pub use outcome::{Kept, Outcome, Restored};
pub use search::Search;
pub use state::{Library, Page, Row, Warning};

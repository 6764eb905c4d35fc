//! The library: every game that was finished, cut short or imported, with no browser in sight.
//!
//! It is a reducer beside the store's. [`Library::update`] takes an [`Action`] and a look at the
//! store, and returns [`Effect`]s, some of which are actions for the store.
//!
//! ```
//! use reversi_library::{Action, Effect, Library, Stored};
//! use reversi_store::{Action as StoreAction, Now, State};
//!
//! let now = Now::new(1_740_830_400_000, "2025-03-01");
//! let (mut store, mut library) = (State::new(7), Library::new(7, &now));
//! store.update(StoreAction::Play("f5".parse()?), &now);
//! store.update(StoreAction::NewGame, &now);
//!
//! let effects = library.update::<()>(Action::StoreChanged, &store, &now);
//! let [Effect::Write(games)] = &effects[..] else { panic!("the game is kept") };
//! assert!(matches!(&games[..], [Stored::Game(kept)] if kept.game().transcript() == "f5"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod backup;
mod collection;
mod database;
mod explorer;
mod filter;
mod format;
mod imported;
mod index;
pub mod journal;
mod outcome;
pub mod protocol;
mod rows;
mod search;
mod state;
mod stored;
mod update;

pub use action::{Action, Effect, Input, Keep};
pub use database::{StorageFault, Warning};
pub use explorer::{Continuation, Explorer};
pub use filter::{Ending, Filter, Source};
pub use format::Format;
pub use imported::ImportedGame;
pub use index::Index;
pub use outcome::{Kept, Outcome, Restored};
pub use rows::Row;
pub use search::Search;
pub use state::{Contents, Export, Library, Page};
pub use stored::{Stored, StoredGame, Trace};

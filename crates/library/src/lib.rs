//! The reducer for the library: every game that was finished, cut short or imported.
//!
//! ```
//! use reversi_library::{Action, Effect, Library};
//! use reversi_reducer::{Now, Reducer};
//! use reversi_route::Route;
//! use reversi_save::Saved;
//!
//! let now = Now::new(1_740_830_400_000, "2025-03-01");
//! let mut library = Library::new(7, Saved::new(7).round);
//! assert_eq!(library.update(Action::<()>::Navigated(Route::Games), &now), [Effect::Load]);
//! ```

mod action;
mod backup;
mod collection;
mod database;
mod finding;
mod format;
mod game_set;
mod imported;
mod index;
pub mod journal;
mod outcome;
pub mod protocol;
mod rows;
mod state;
mod stored;
mod update;

pub use action::{Action, Effect, Input, Keep};
pub use collection::{Collection, Packed};
pub use database::{StorageFault, Warning};
pub use finding::{
    Catalogue, ColorRecord, Continuation, Ending, Explored, Explorer, Filter, Order, OwnNames,
    Profile, Score, Search, Shelf, Source, Vocabulary, is_same_name,
};
pub use format::Format;
pub use imported::ImportedGame;
pub use index::Index;
pub use outcome::{Kept, Outcome, Restored};
pub use rows::Row;
pub use state::{Contents, Export, Library, Page};
pub use stored::{Stored, StoredGame, Trace};

//! Finding games, in the library and its collections alike: the list's filter, the explorer, and a
//! player's page.

mod catalogue;
mod explorer;
mod facts;
mod filter;
mod names;
mod profile;
mod reach;
mod search;
mod text;

pub use catalogue::Catalogue;
pub use explorer::{Continuation, Explored, Explorer, Score};
pub(crate) use facts::{Facts, Origin};
pub use filter::{Ending, Filter, Order, Shelf, Source, Vocabulary};
pub use names::{OwnNames, is_same_name};
pub use profile::{ColorRecord, Profile};
pub use search::Search;
pub(crate) use text::{Text, plain_date};

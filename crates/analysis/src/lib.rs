//! What a game can teach: where it turned, why, and which positions are worth playing again.
//!
//! Nothing here searches. The engine's analyses go into a [`SearchCache`] in any order. It says
//! what to search next, and joins them into [`GameValues`]: the [`MoveValues`] of each position,
//! which agree from move to move. A [`Report`] reads a game against those values, an
//! [`Explanation`] says why one move fell short, and a [`Summary`] draws the lesson of the game.

mod book_exit;
mod causes;
mod contrast;
mod explanation;
pub mod facts;
mod game_values;
mod game_values_text;
mod move_values;
mod openings;
mod queue;
mod report;
mod search_cache;
mod summary;
mod theme;
mod valued_move;
mod voice;

pub use causes::{Fault, Trial};
pub use contrast::Contrast;
pub use explanation::{Branch, Explanation};
pub use game_values::GameValues;
pub use move_values::{Lead, MoveValues};
pub use openings::{named_openings, opening, opening_at, openings};
pub use queue::{Order, Queue};
pub use report::Report;
pub use search_cache::{Query, SearchCache, SearchPlan};
pub use summary::{Moment, Praise, Summary};
pub use theme::Theme;
pub use valued_move::{SecondTry, ValuedMove, Verdict};
pub use voice::Voice;

//! What every screen with a board shares: the marks on it, and what is asked and said of it.

mod mark;
pub mod phrases;
mod question;
mod tone;

pub use mark::{Mark, MarkKind, Marker};
pub use question::Question;
pub use tone::Tone;

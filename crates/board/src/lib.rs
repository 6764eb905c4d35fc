//! What every screen with a board shares: the marks on it, and what is asked and said of it.

pub mod phrases;
mod question;

pub use question::Question;

//! Transcripts, with whatever people write around them. The grammar is in `docs/records.md`.
//!
//! The [`lexer`] makes [`tokens`]. They become [`lines`] in reading order, then [`runs`] of moves,
//! which are joined into [`games`]. Last, [`moves`] hands each game to the rules. No step changes
//! a token.

mod asides;
pub mod games;
mod lexer;
mod lines;
mod moves;
mod runs;
mod tokens;
mod words;

pub use self::lexer::{Lexer, comment, glance};
pub use self::tokens::{Kind, MENTION, TRANSCRIPT, place};
pub use self::words::is_listed;

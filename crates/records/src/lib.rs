//! Games in and out: one reader for every form that players exchange, and the writers.
//!
//! Whatever the form, every move is played through the rules. A record that goes wrong is a
//! [`BadRecord`], which names the cause and holds the part before it.
//!
//! ```
//! let files: [&[u8]; 2] = [b"Look at this!\n1. F5 D6 2. C3 D3", b"f5 d6 a1"];
//! let mut games = Vec::new();
//! reversi_records::read(&files, |_, game| games.push(game))?;
//! assert_eq!(games[0].as_ref().unwrap().to_transcript(), "f5d6c3d3");
//! assert_eq!(games[1].as_ref().unwrap_err().to_string(), "move 3, a1, is not legal");
//! # Ok::<(), reversi_records::ReadError>(())
//! ```

mod comment;
mod correction;
mod date;
mod fault;
mod label;
mod link;
mod picture;
mod read;
mod record;
mod replay;
mod variations;
mod wording;
mod write;

pub use correction::{Change, Correction};
pub use date::parse_day;
pub use fault::{BadRecord, Damage, Fault, Omission, OtherGame, ReadError};
pub use label::{Label, Note};
pub use link::{decoded, encoded};
pub use read::{MAX_INPUT_BYTES, decode, read};
pub use record::{GameRecord, ReadGame};
pub use variations::Variations;

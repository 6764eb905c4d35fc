//! Transcripts, PGN, GGF and SGF.

mod details;
mod ggf;
mod pgn;
mod sgf;

use reversi_engine::{Color, Position};

pub use self::ggf::{DATE_KEY, EVENT_KEY};
use crate::GameRecord;

impl GameRecord {
    /// The moves run together, such as `f5d6c3`. The position comes first if it is not the usual
    /// start, or if there is nothing else to write.
    pub fn to_transcript(&self) -> String {
        let (start, moves) = (self.game.start(), self.game.transcript());
        if moves.is_empty() {
            start.to_string()
        } else if start == Position::START {
            moves
        } else {
            format!("{start} {moves}")
        }
    }
}

/// As SGF and GGF name it.
const fn side(color: Color) -> &'static str {
    match color {
        Color::Dark => "B",
        Color::Light => "W",
    }
}

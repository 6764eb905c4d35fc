//! What each kind of figure gives, and the parts of a text in which it is sought.

use std::ops::Range;

use reversi_engine::{Color, Position};

use crate::Fault;
use crate::replay::Replay;

pub struct Figure {
    pub place: Range<usize>,
    pub content: Content,
}

pub enum Content {
    /// The discs, with Dark to move, and the side to move if the figure itself gives it.
    Position(Result<Position, Fault>, Option<Color>),
    Game(Replay),
    /// The details in a table's row, and its cell of moves.
    Row(Replay, String),
}

/// The lines of `text`, each after its offset.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    parts(text, |byte| byte == b'\n', 1)
}

/// The same for the parts that an ASCII `is_end` closes. Those under `least` bytes are left out.
pub fn parts(
    text: &str,
    is_end: impl Fn(u8) -> bool,
    least: usize,
) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    text.as_bytes().split_inclusive(move |&byte| is_end(byte)).filter_map(move |part| {
        let start = end;
        end += part.len();
        (part.len() >= least).then(|| (start, &text[start..end]))
    })
}

/// No line of a drawn board is longer, with whatever stands beside it.
pub const MAX_LINE_BYTES: usize = 400;

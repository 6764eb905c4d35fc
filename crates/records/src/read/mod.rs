//! Works out which form an input has, and hands it to the reader for that form.

mod diagram;
mod encoding;
mod fen;
mod pgn;
mod quest;
mod sgf;
mod sgf_syntax;
mod text;
mod wthor;

use crate::{Entry, ReadError};

/// The largest input that is read.
pub const MAX_INPUT_BYTES: usize = 16 * 1024 * 1024;

/// Takes each game as it is read.
type Sink<'a> = &'a mut dyn FnMut(Entry);

/// Every game in `input`, in order. There is at least one.
///
/// # Errors
/// If the input is too large, or holds nothing like a game.
pub fn read(input: &[u8]) -> Result<Vec<Entry>, ReadError> {
    let mut entries = Vec::new();
    read_each(input, |entry| entries.push(entry))?;
    Ok(entries)
}

/// Like [`read`], but hands over each game as it is found instead of keeping them all.
///
/// # Errors
/// As for [`read`]. `take` has then not been called.
pub fn read_each(input: &[u8], mut take: impl FnMut(Entry)) -> Result<(), ReadError> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut found = false;
    let sink = &mut |entry| {
        found = true;
        take(entry);
    };
    if wthor::has_header(input) {
        wthor::read(input, sink);
    } else {
        read_text(&encoding::decode(input)?, sink);
    }
    if found { Ok(()) } else { Err(ReadError::NoGame) }
}

/// The form that starts first wins, since a name or comment in it may quote any other.
fn read_text(text: &str, sink: Sink) {
    type Reader = fn(&str, Sink);
    let forms: [(Option<usize>, Reader); 3] = [
        (sgf_syntax::find(text), sgf::read),
        (pgn::find(text), pgn::read),
        (quest::find(text), quest::read),
    ];
    let started = forms.into_iter().filter_map(|(start, read)| Some((start?, read)));
    match started.min_by_key(|&(start, _)| start) {
        Some((start, read)) => read(&text[start..], sink),
        None => text::read(text, sink),
    }
}

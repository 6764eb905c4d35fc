//! The book's file: a tag, a signed byte for each move of each position, and a checksum.
//!
//! A byte is twice the move's value, plus one if the move stays in the book. The positions are not
//! stored. They come in the book's own order, and so follow from those moves.

use super::{Book, BookEntry};
use crate::Position;
use crate::checksum::{Tag, framed, verified};

const TAG: &Tag = b"RVSBOOK1";

/// Why a book's file could not be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    /// It is some other file, or for another version of the engine.
    #[error("this is not a book for this engine")]
    Foreign,
    /// It is cut short or altered.
    #[error("the book is damaged")]
    Damaged,
}

impl Book {
    /// Reads a book's file.
    ///
    /// # Errors
    /// If the file is of another kind, cut short or altered.
    pub fn from_bytes(file: &[u8]) -> Result<Self, BookError> {
        let rest = file.strip_prefix(TAG).ok_or(BookError::Foreign)?;
        verified(rest).and_then(Self::decode).ok_or(BookError::Damaged)
    }

    /// The file that holds it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let moves = self.entries.iter().flat_map(|it| it.position.legal_plies().zip(&it.values));
        let bytes =
            moves.map(|(ply, value)| value << 1 | i8::from(self.value_after(ply).is_some()));
        framed(TAG, &Vec::from_iter(bytes.map(i8::cast_unsigned)))
    }

    fn decode(mut bytes: &[u8]) -> Option<Self> {
        let mut entries = Vec::new();
        // The positions after so many moves.
        let mut layer = Vec::from_iter((!bytes.is_empty()).then(|| Position::START.canonical().0));
        while !layer.is_empty() {
            for position in std::mem::take(&mut layer) {
                let squares = Some(position.legal_moves()).filter(|it| !it.is_empty())?;
                let own = bytes.split_off(..squares.len())?;
                for (square, _) in squares.into_iter().zip(own).filter(|(_, byte)| *byte & 1 == 1) {
                    layer.push(position.play(square).ok()?.canonical().0);
                }
                let values = own.iter().map(|byte| byte.cast_signed() >> 1).collect();
                entries.push(BookEntry { position, values });
            }
            layer.sort_unstable();
            layer.dedup();
        }
        bytes.is_empty().then_some(Self { entries })
    }
}

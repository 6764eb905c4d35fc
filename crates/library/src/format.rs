//! The files that games are exported as.

use reversi_records::GameRecord;

use crate::finding::plain_date;

/// A form to export games in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Portable Game Notation.
    Pgn,
    /// The Smart Game Format.
    Sgf,
    /// The Generic Game Format, which has no place for variations.
    Ggf,
}

impl Format {
    /// One game. Several joined make a file of games.
    pub fn write(self, record: &GameRecord) -> String {
        match self {
            Self::Pgn => record.to_pgn(),
            Self::Sgf => record.to_sgf(),
            Self::Ggf => record.to_ggf(),
        }
    }

    /// `reversi-2025-03-01.ggf`, for one game.
    pub fn file_name(self, date: &str) -> String {
        format!("{}.{}", Self::file_stem(date), self.extension())
    }

    /// The same without its ending. A date may hold anything, so only its digits are used.
    pub fn file_stem(date: &str) -> String {
        let date = plain_date(date);
        let numbers = date.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        numbers.take(3).fold("reversi".to_owned(), |name, number| name + "-" + number)
    }

    /// The ending of such a file's name.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Pgn => "pgn",
            Self::Sgf => "sgf",
            Self::Ggf => "ggf",
        }
    }
}

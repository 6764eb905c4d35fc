//! Squares and positions as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Color, Position, Square};

/// Text that does not name a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a letter a-h and a digit 1-8")]
pub struct ParseSquareError;

impl Square {
    /// A line of moves as people read it, such as `f5 d6 c3`.
    pub fn spaced(moves: &[Self]) -> String {
        Vec::from_iter(moves.iter().map(Self::to_string)).join(" ")
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    /// Reads `d3` or `D3`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let &[letter, digit] = text.as_bytes() else {
            return Err(ParseSquareError);
        };
        Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
            .ok_or(ParseSquareError)
    }
}

impl Square {
    /// The column's letter and the row's digit.
    pub(super) const fn name(self) -> [char; 2] {
        [(b'a' + self.column()) as char, (b'1' + self.row()) as char]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().into_iter().try_for_each(|symbol| f.write_char(symbol))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that does not describe a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePositionError {
    /// A character other than the three that stand for cells.
    #[error("'{0}' is not X, O or -")]
    Cell(char),
    /// Too few or too many cells.
    #[error("expected 64 cells and the side to move, but found {0} characters")]
    Length(usize),
    /// The last character names no side.
    #[error("the side to move must be X or O")]
    Turn,
}

impl FromStr for Position {
    type Err = ParsePositionError;

    /// Reads 64 cells from a1 to h8 (`X` dark, `O` light, `-` empty) and the side to move.
    /// White space is ignored, so a diagram of eight rows will do.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cells = text
            .chars()
            .filter(|symbol| !symbol.is_whitespace())
            .map(|symbol| match symbol {
                'X' | 'x' => Ok(Some(Color::Dark)),
                'O' | 'o' => Ok(Some(Color::Light)),
                '-' => Ok(None),
                _ => Err(ParsePositionError::Cell(symbol)),
            })
            .collect::<Result<Vec<_>, _>>()?;
        if cells.len() != 65 {
            return Err(ParsePositionError::Length(cells.len()));
        }
        let turn = cells[64].ok_or(ParsePositionError::Turn)?;
        Ok(Self::from_fn(turn, |square| cells[square.index()]))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |disc| match disc {
            Some(Color::Dark) => 'X',
            Some(Color::Light) => 'O',
            None => '-',
        };
        Square::all().try_for_each(|square| f.write_char(symbol(self.at(square))))?;
        f.write_char(' ')?;
        f.write_char(symbol(Some(self.turn())))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

//! What free text is made of. Each token is a piece of the text, exactly as it stands.

use std::ops::Range;

use reversi_engine::{Position, Square};

/// Up to this many squares in a sentence are only mentioned, as in "g7 or h8".
pub const MENTION: usize = 2;
/// This many in a row are a transcript wherever they stand.
pub const TRANSCRIPT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub lead: Lead,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Square(Square),
    Pass,
    /// Shaped like a move, but not one: `i9`, `5c`, or the `d` of `f5d`.
    Slip,
    /// A move number, such as `12.`.
    Number(u8),
    /// Digits alone: a move number, a value, or what is left of a move.
    Digits(u8),
    /// `12.5`: a value, or a move number against what is left of a move.
    Decimal(u8),
    /// A number with a sign.
    Value,
    Word,
}

/// What sets a token off from the one before it, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lead {
    Nothing,
    Space,
    /// A comma, a tab, a bar or a closing bracket.
    Cell,
    /// A full stop, a semicolon after a square, or the end of four squares run together.
    Stop,
    LineEnd,
}

impl Token<'_> {
    pub const fn square(&self) -> Option<Square> {
        if let Kind::Square(square) = self.kind { Some(square) } else { None }
    }

    pub const fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word)
    }

    pub const fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Square(_) | Kind::Slip)
    }

    pub const fn number(&self) -> Option<u8> {
        if let Kind::Number(it) | Kind::Digits(it) = self.kind { Some(it) } else { None }
    }
}

pub fn squares(tokens: &[Token]) -> impl Iterator<Item = Square> + Clone {
    tokens.iter().filter_map(Token::square)
}

/// Where `part` stands in `text`, if it is a slice of it.
pub fn place(text: &str, part: &str) -> Option<Range<usize>> {
    let start = part.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
    Some(start..start + part.len()).filter(|place| place.end <= text.len())
}

/// How many of `squares` can be played from `start`.
pub fn reach(start: Position, squares: impl Iterator<Item = Square>) -> usize {
    let play = |at: &mut Position, square| at.play(square).map(|next| *at = next).ok();
    squares.scan(start, play).count()
}

pub fn opening(tokens: &[Token]) -> usize {
    reach(Position::START, squares(tokens).take(TRANSCRIPT))
}

#[derive(Default)]
pub struct Line<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

impl Line<'_> {
    /// One word is only a label.
    pub fn is_sentence(&self) -> bool {
        self.tokens.iter().filter(|token| token.is_word()).count() > 1
    }
}

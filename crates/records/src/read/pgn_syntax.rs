//! PGN's tags, and what follows them: moves, comments and variations.

use std::mem;

const QUOTES: [char; 3] = ['"', '“', '”'];

/// The name of the tag that `text` starts with, and what follows its opening quote.
pub fn tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(' ');
    let length = text.bytes().take_while(|&c| c.is_ascii_alphanumeric() || c == b'_').count();
    let (name, rest) = text.split_at(length);
    let value = rest.trim_start_matches([' ', '\t', '\u{a0}']).strip_prefix(QUOTES)?;
    name.starts_with(char::is_alphabetic).then_some((name, value))
}

/// A value ends at a quote before a `]`, since not every program escapes the quotes in a name.
pub fn split_value(text: &str) -> (String, &str) {
    let mut value = String::new();
    let mut symbols = text.chars();
    while let Some(symbol) = symbols.next().filter(|&symbol| symbol != '\n') {
        if QUOTES.contains(&symbol)
            && let Some(rest) = symbols.as_str().trim_start_matches(' ').strip_prefix(']')
        {
            return (value, rest);
        }
        let is_escape = symbol == '\\' && symbols.as_str().starts_with(['"', '\\']);
        value.extend(if is_escape { symbols.next() } else { Some(symbol) });
    }
    (value, symbols.as_str())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece<'a> {
    /// Some of one line.
    Text(&'a str),
    LineEnd,
    /// What is between braces.
    Comment(&'a str),
    /// A brace that runs to the next game.
    Unclosed,
    /// The rest of a line after `;`.
    LineComment(&'a str),
    /// A line that starts with `%`, and is for programs.
    Escape,
    Open,
    Close,
}

/// The pieces of a text, up to the next game's tags.
pub struct Pieces<'a> {
    pub rest: &'a str,
    /// After a game's result, a brace is part of some message.
    pub has_comments: bool,
    at_line_start: bool,
}

impl<'a> Pieces<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { rest: text, has_comments: true, at_line_start: true }
    }

    fn take(&mut self, length: Option<usize>) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        taken
    }

    fn take_comment(&mut self) -> Piece<'a> {
        let text = self.rest;
        let ends = |&(at, mark): &(usize, &str)| mark == "}" || tag_name(&text[at + 1..]).is_some();
        let taken = self.take(text.match_indices(['}', '\n']).find(ends).map(|(at, _)| at + 1));
        taken[1..].strip_suffix('}').map_or(Piece::Unclosed, Piece::Comment)
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        let text = self.rest;
        let first = text.bytes().next().filter(|_| tag_name(text).is_none())?;
        let at_line_start = mem::replace(&mut self.at_line_start, first == b'\n');
        let (piece, length) = match first {
            b'{' if self.has_comments => return Some(self.take_comment()),
            b';' => return Some(Piece::LineComment(&self.take(text.find('\n'))[1..])),
            b'%' if at_line_start => (Piece::Escape, text.find('\n')),
            b'\n' => (Piece::LineEnd, Some(1)),
            b'(' => (Piece::Open, Some(1)),
            b')' => (Piece::Close, Some(1)),
            _ => {
                let length = text.bytes().skip(1).position(|byte| b"{;\n()[".contains(&byte));
                return Some(Piece::Text(self.take(length.map(|length| length + 1))));
            }
        };
        self.take(length);
        Some(piece)
    }
}

//! Text that comes with a game.

use std::fmt;

/// Text from outside that is fit to show: one short line with no control characters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label(Box<str>);

impl Label {
    /// Longer text is cut to this many characters.
    pub const MAX_CHARS: usize = 60;

    /// Tidies `text`. Returns `None` if it is blank, or the `?` that stands for "unknown".
    pub fn new(text: &str) -> Option<Self> {
        let line: String = text
            .trim()
            .chars()
            .filter(|&symbol| !is_invisible(symbol))
            .map(|symbol| if symbol.is_control() || symbol.is_whitespace() { ' ' } else { symbol })
            .take(Self::MAX_CHARS)
            .collect();
        let line = line.trim();
        (!matches!(line, "" | "?")).then(|| Self(line.into()))
    }

    /// The text.
    pub const fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Remarks on a game that are fit to show: lines of text, with no other control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(Box<str>);

impl Note {
    /// The rest of a longer text is left out.
    pub const MAX_CHARS: usize = 2000;

    /// Tidies `text`. Returns `None` if it is blank.
    pub fn new(text: &str) -> Option<Self> {
        let note: String = text
            .trim()
            .chars()
            .filter(|&symbol| !is_invisible(symbol) && symbol != '\r')
            .map(|symbol| match symbol {
                '\n' | '\u{2028}' | '\u{2029}' => '\n',
                _ if symbol.is_control() => ' ',
                _ => symbol,
            })
            .take(Self::MAX_CHARS)
            .collect();
        let note = note.trim();
        (!note.is_empty()).then(|| Self(note.into()))
    }

    /// This and then `other`, unless one holds the other already.
    pub(crate) fn joined(self, other: &Self) -> Self {
        if self.0.contains(other.as_str()) {
            self
        } else if other.0.contains(self.as_str()) {
            other.clone()
        } else {
            Self::new(&format!("{}\n{}", self.0, other.0)).unwrap_or(self)
        }
    }

    /// The text.
    pub const fn as_str(&self) -> &str {
        &self.0
    }
}

/// Byte-order marks, what web pages hide in text, and marks that would let a name reverse the
/// sentence around it.
pub(crate) const fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{2060}')
        || matches!(symbol, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

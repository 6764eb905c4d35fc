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

    /// What comes back from GGF, which has no way to write square brackets in a value.
    #[must_use]
    pub fn through_ggf(&self) -> Self {
        Self(crate::comment::harmless(&self.0).into())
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
    /// How much is read from a file, or can be typed. Notes that are joined may come to more.
    pub const MAX_CHARS: usize = 2000;

    /// Tidies `text`, and cuts it to [`MAX_CHARS`](Self::MAX_CHARS). Returns `None` if it is blank.
    pub fn new(text: &str) -> Option<Self> {
        Self::cut_to(Self::MAX_CHARS, text)
    }

    /// The same for what a player has stored, of which nothing may be cut.
    pub fn of_any_length(text: &str) -> Option<Self> {
        Self::cut_to(usize::MAX, text)
    }

    fn cut_to(length: usize, text: &str) -> Option<Self> {
        let note: String = text
            .trim()
            .chars()
            .filter(|&symbol| !is_invisible(symbol) && symbol != '\r')
            .map(|symbol| match symbol {
                '\n' | '\u{2028}' | '\u{2029}' => '\n',
                _ if symbol.is_control() => ' ',
                _ => symbol,
            })
            .take(length)
            .collect();
        let note = note.trim();
        (!note.is_empty()).then(|| Self(note.into()))
    }

    /// This and then `other`, unless one holds the other already.
    #[must_use]
    pub fn joined(self, other: &Self) -> Self {
        if self.holds(other) {
            self
        } else if other.holds(&self) {
            other.clone()
        } else {
            Self(format!("{}\n{}", self.0, other.0).into())
        }
    }

    /// Whether one of its lines begins with all the words of `other`. "Not good" lacks "good".
    pub fn holds(&self, other: &Self) -> bool {
        let line_starts = self.0.match_indices('\n').map(|(at, _)| at + 1).chain([0]);
        let mut rests = line_starts.filter_map(|at| self.0[at..].strip_prefix(other.as_str()));
        rests.any(|rest| !rest.starts_with(char::is_alphanumeric))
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

use std::fmt;

use reversi_engine::{Color, Game};

use crate::BadRecord;

/// One game of an input: sound, or bad with the part that is sound.
pub type Entry = Result<GameRecord, BadRecord>;

/// A game, and what is known about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameRecord {
    /// The start position and the moves.
    pub game: Game,
    /// Who played Dark.
    pub dark: Option<Label>,
    /// Who played Light.
    pub light: Option<Label>,
    /// When it was played, as the source wrote it.
    pub date: Option<Label>,
}

impl GameRecord {
    /// Who played `color`.
    pub const fn player(&self, color: Color) -> Option<&Label> {
        match color {
            Color::Dark => self.dark.as_ref(),
            Color::Light => self.light.as_ref(),
        }
    }

    pub(crate) fn set_player(&mut self, color: Color, name: &str) {
        match color {
            Color::Dark => self.dark = Label::new(name),
            Color::Light => self.light = Label::new(name),
        }
    }
}

impl From<Game> for GameRecord {
    fn from(game: Game) -> Self {
        Self { game, dark: None, light: None, date: None }
    }
}

/// Text from outside that is fit to show: one short line with no control characters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label(Box<str>);

impl Label {
    const MAX_CHARS: usize = 60;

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

/// Byte-order marks, what web pages hide in text, and marks that would let a name reverse the
/// sentence around it.
pub(crate) const fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{2060}')
        || matches!(symbol, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

//! How the two sides are spoken of.

use reversi_engine::Color;

use crate::Lead;

/// Calls one side "you", or both by their colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    /// The reader's side.
    pub you: Option<Color>,
}

impl Voice {
    pub(crate) fn name(self, color: Color) -> &'static str {
        match color {
            _ if self.you == Some(color) => "you",
            Color::Dark => "Dark",
            Color::Light => "Light",
        }
    }

    pub(crate) fn possessive(self, color: Color) -> &'static str {
        match color {
            _ if self.you == Some(color) => "your",
            Color::Dark => "Dark's",
            Color::Light => "Light's",
        }
    }
}

/// "1 disc" or "2 discs".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl std::fmt::Display for Lead {
    /// "Dark wins by 4" when proven, "Light leads by about 4" when not.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let leader = if self.discs > 0 { Color::Dark } else { Color::Light };
        match (self.discs.abs(), self.exact) {
            (0, true) => f.write_str("A draw"),
            (0, false) => f.write_str("About level"),
            (discs, true) => write!(f, "{leader} wins by {discs}"),
            (discs, false) => write!(f, "{leader} leads by about {discs}"),
        }
    }
}

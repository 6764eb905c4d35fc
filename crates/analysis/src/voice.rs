//! How the two sides are spoken of.

use reversi_engine::Color;
use reversi_messages::{Message, msg};

use crate::Lead;

/// Calls one side "you", or both by their colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    /// The reader's side.
    pub you: Option<Color>,
}

impl Voice {
    /// What `color` is called inside a sentence.
    pub fn name(self, color: Color) -> Message {
        if self.you == Some(color) { msg!("voice-you") } else { color.into() }
    }

    /// Which of the two in a sentence about a move by `mover` is the reader, as the catalogues'
    /// key for the form of that sentence.
    pub(crate) fn role(self, mover: Color) -> &'static str {
        match self.you {
            Some(you) if you == mover => "mover",
            Some(_) => "opponent",
            None => "neither",
        }
    }
}

impl Lead {
    /// "Dark wins by 4" when proven, "Light leads by about 4" when not.
    pub fn message(self) -> Message {
        let side = if self.discs > 0 { Color::Dark } else { Color::Light };
        match (self.discs.abs(), self.exact) {
            (0, true) => msg!("lead-draw"),
            (0, false) => msg!("lead-level"),
            (discs, true) => msg!("lead-exact", side, discs),
            (discs, false) => msg!("lead-estimate", side, discs),
        }
    }
}

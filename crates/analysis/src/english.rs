//! The crate's messages in English, for programs that want no other language.

use std::fmt;

use reversi_engine::Game;
use reversi_messages::{Message, msg};

use crate::{Explanation, Lead, ValuedMove, Voice, opening};

impl Explanation {
    /// The loss, and what it did to the game: "g7 is 10 worse at the end, and turns a win into a
    /// loss by 6."
    pub fn headline(&self) -> String {
        self.damage().to_string()
    }

    /// The [`message`](Self::message) in English.
    pub fn text(&self, voice: Voice) -> String {
        self.message(voice).to_string()
    }

    /// The [`label`](Self::label) in English.
    pub fn gist(&self) -> &'static str {
        self.label().to_static_english()
    }

    /// The [`advice`](Self::advice) in English.
    pub fn lesson(&self) -> Option<&'static str> {
        self.advice().as_ref().map(Message::to_static_english)
    }
}

impl ValuedMove {
    /// The loss in words: "6 discs" when proven, "about 6 discs" when not.
    pub fn cost(self) -> String {
        msg!("cost", loss = self.loss(), exact = self.exact).to_string()
    }
}

impl fmt::Display for Lead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// The [`opening`] in English.
pub fn opening_name(game: &Game) -> Option<&'static str> {
    opening(game).as_ref().map(Message::to_static_english)
}

/// "1 disc" or "2 discs".
#[deprecated(note = "plurals belong in the catalogue: see `reversi_messages`")]
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

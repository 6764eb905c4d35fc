//! What the deck says.

use reversi_messages::{Message, msg};
use reversi_review::Minute;

use crate::Saved;

impl Saved {
    /// What the deck asks of the player at `now`.
    pub fn deck_status(&self, now: Minute) -> Message {
        match self.deck.cards().iter().map(|card| card.wait_from(now)).min() {
            None => msg!("deck-empty"),
            Some(0) => msg!("deck-order"),
            Some(minutes @ 1..60) => msg!("deck-due-in-minutes", minutes),
            Some(minutes @ 60..1440) => msg!("deck-due-in-hours", hours = (minutes + 30) / 60),
            Some(minutes) => msg!("deck-due-in-days", days = (minutes / 60 + 12) / 24),
        }
    }
}

//! Mistakes kept for practice.

use std::cmp::Reverse;

use reversi_engine::{Ply, Position, Square};
use reversi_messages::{Message, msg};
use reversi_reducer::{Minute, Now, Timestamp};
use reversi_save::OldCard;
use serde::{Deserialize, Serialize};

use super::entry::Subject;
use super::{Entry, Progress, Recall, Spacing};

/// A position in which the player went wrong. This is its own stored form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Card {
    /// With the player to move.
    pub position: Position,
    /// The move played in the game.
    pub mistake: Square,
    /// How many times in a row it has been solved when due.
    pub streak: u8,
    /// When it comes back.
    pub due: Minute,
}

impl Card {
    /// The card for a mistake, due at once.
    pub const fn new(mistake: Ply, now: Minute) -> Self {
        Self { position: mistake.before, mistake: mistake.square, streak: 0, due: now }
    }

    /// How long it is from `now` until it is due.
    pub fn wait_from(self, now: Minute) -> Minute {
        self.spacing().wait_from(now)
    }

    /// The card after an attempt.
    #[must_use]
    pub fn after(self, recall: Recall, now: Minute) -> Self {
        let Spacing { streak, due } = self.spacing().after(recall, now);
        Self { streak, due, ..self }
    }

    pub(super) fn is_sound(self) -> bool {
        self.position.legal_moves().contains(self.mistake)
    }

    const fn spacing(self) -> Spacing {
        Spacing { streak: self.streak, due: self.due }
    }
}

impl Progress {
    /// Every card of the deck. A position is held once, however it is turned.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.0.values().filter_map(|(_, entry)| entry.card())
    }

    /// The card for `position`.
    pub fn card(&self, position: Position) -> Option<Card> {
        self.get(&Subject::card(position))?.card()
    }

    /// The entry that puts `mistake` in the deck, or back to the start of it, as just missed.
    pub fn miss(&self, mistake: Ply, now: Minute) -> Entry {
        let card = self.card(mistake.before).unwrap_or(Card::new(mistake, now));
        Entry::Card(card.after(Recall::Missed, now))
    }

    /// The cards that are due by `now`: the least known first, then the longest waiting, then in
    /// the order of a game.
    pub fn due_cards(&self, now: Minute) -> Vec<Card> {
        let mut due = Vec::from_iter(self.cards().filter(|card| card.wait_from(now) == 0));
        due.sort_by_key(|card| (card.streak, card.due, Reverse(card.position.empties().len())));
        due
    }

    /// What the deck asks of the player at `now`.
    pub fn deck_status(&self, now: Minute) -> Message {
        match self.cards().map(|card| card.wait_from(now)).min() {
            None => msg!("deck-empty"),
            Some(0) => msg!("deck-order"),
            Some(minutes @ 1..60) => msg!("deck-due-in-minutes", minutes),
            Some(minutes @ 60..1440) => msg!("deck-due-in-hours", hours = (minutes + 30) / 60),
            Some(minutes) => msg!("deck-due-in-days", days = (minutes / 60 + 12) / 24),
        }
    }

    /// Takes in the cards of an earlier save or backup, each as of when it was last tried.
    pub fn add_old_cards(&mut self, cards: &[OldCard], now: &Now) {
        for &(position, mistake, streak, due) in cards {
            let card = Card { position, mistake, streak, due };
            // One that was graded in the future was graded under a wrong clock, and gives way.
            let minute =
                Some(card.spacing().graded()).filter(|&it| it <= now.minute()).unwrap_or(0);
            self.insert(Timestamp::from(minute) * 60_000, Entry::Card(card));
        }
    }
}

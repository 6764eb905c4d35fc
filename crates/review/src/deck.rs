//! Mistakes kept for practice, and when each comes back.

use reversi_engine::{Ply, Position, Square, Symmetry};

/// Minutes since 1970. The caller reads the clock.
pub type Minute = u32;

const DAY: Minute = 24 * 60;

/// The wait after a miss, and after each success in a row. A day is cut short so that someone who
/// practises every evening finds yesterday's cards ready.
const WAITS: [Minute; 6] = [10, DAY - 4 * 60, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY];

/// A position in which the player went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// How long it is from `now` until the card is due, which is never more than its own wait: one
    /// that seems to have been graded in the future was graded under a wrong clock, and is due.
    pub fn wait_from(self, now: Minute) -> Minute {
        if self.graded() > now { 0 } else { self.due.saturating_sub(now) }
    }

    fn wait(self) -> Minute {
        WAITS[usize::from(self.streak).min(WAITS.len() - 1)]
    }

    /// When it was last tried, or about when it was added.
    fn graded(self) -> Minute {
        self.due.saturating_sub(self.wait())
    }
}

/// How an attempt at a card went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// A good move at the first try.
    Solved,
    /// A poor move, or a look at the answer.
    Missed,
}

/// The saved mistakes, oldest first. A position is held once, however it is turned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    cards: Vec<Card>,
}

impl Deck {
    /// The most cards kept. Beyond that, the best known card makes room.
    pub const CAPACITY: usize = 300;

    /// Every card.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Adds a card, unless its position is here already or its mistake is not a legal move.
    pub fn add(&mut self, card: Card) {
        if !card.position.legal_moves().contains(card.mistake) || self.find(card.position).is_some()
        {
            return;
        }
        if self.cards.len() == Self::CAPACITY {
            let best_known = (0..self.cards.len()).rev().max_by_key(|&at| self.cards[at].streak);
            self.cards.remove(best_known.unwrap_or(0));
        }
        self.cards.push(card);
    }

    /// Adds the cards of `other`. Where both hold a position, the one practised later stands.
    pub fn merge(&mut self, other: &Self) {
        self.merge_at(other, Minute::MAX);
    }

    /// As [`merge`](Self::merge), but a card graded after `now`, under a wrong clock, gives way.
    pub fn merge_at(&mut self, other: &Self, now: Minute) {
        let rank = |card: Card| (card.graded() <= now, card.graded());
        for &card in &other.cards {
            match self.find(card.position).map(|index| &mut self.cards[index]) {
                Some(known) if rank(*known) < rank(card) => *known = card,
                Some(_) => {}
                None => self.add(card),
            }
        }
    }

    /// Drops the card for `position`.
    pub fn remove(&mut self, position: Position) {
        if let Some(index) = self.find(position) {
            self.cards.remove(index);
        }
    }

    /// The cards that are due by `now`: the least known first, then the longest waiting.
    pub fn due(&self, now: Minute) -> Vec<Card> {
        let rank = |card: &Card| (card.streak, card.due);
        // Inserting in order spares the page the several kilobytes of the library's sort.
        let mut due = Vec::new();
        for card in self.cards.iter().filter(|card| card.wait_from(now) == 0) {
            due.insert(due.partition_point(|other| rank(other) <= rank(card)), *card);
        }
        due
    }

    /// Reschedules the card for `position`. Solving one early, with the answer fresh in mind,
    /// proves nothing and changes nothing.
    pub fn grade(&mut self, position: Position, recall: Recall, now: Minute) {
        let Some(index) = self.find(position) else { return };
        let card = &mut self.cards[index];
        card.streak = match recall {
            Recall::Missed => 0,
            Recall::Solved if card.wait_from(now) == 0 => card.streak.saturating_add(1),
            Recall::Solved => return,
        };
        card.due = now.saturating_add(card.wait());
    }

    fn find(&self, position: Position) -> Option<usize> {
        let turned = Symmetry::ALL.map(|symmetry| position.transformed(symmetry));
        self.cards.iter().position(|card| turned.contains(&card.position))
    }
}

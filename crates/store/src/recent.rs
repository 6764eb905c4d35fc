//! The last games that were finished here.

use std::sync::Arc;

use reversi_engine::{Color, Game};
use reversi_records::{GameRecord, Label};

use crate::{Round, State};

/// A round that was played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub(crate) round: Round,
    /// As `2025-03-01`, by the player's own clock.
    pub(crate) date: Option<Label>,
}

impl Finished {
    /// The game and who played it.
    pub const fn round(&self) -> &Round {
        &self.round
    }

    /// The game as others should see it.
    pub fn to_game_record(&self) -> GameRecord {
        GameRecord { date: self.date.clone(), ..game_record(&self.round) }
    }

    /// The date does not count: a tab may take in another's game after midnight.
    fn is_same_game(&self, round: &Round) -> bool {
        self.round.seed == round.seed && self.round.game == round.game
    }
}

/// The latest finished rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recent(
    /// Oldest first. Shared, because every action copies the save and compares it with the copy.
    Arc<Vec<Finished>>,
);

impl Recent {
    /// How many are kept.
    pub const LIMIT: usize = 100;

    /// The games, newest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Finished> + ExactSizeIterator {
        self.0.iter().rev()
    }

    pub(crate) fn find(&self, round: &Round) -> Option<&Finished> {
        self.iter().find(|finished| finished.is_same_game(round))
    }

    /// Adds a game as the newest, unless it is here already.
    pub(crate) fn add(&mut self, finished: Finished) {
        if self.find(&finished.round).is_none() {
            Arc::make_mut(&mut self.0).push(finished);
            self.forget_oldest();
        }
    }

    /// Whether one of the games is how `round` ended.
    pub(crate) fn goes_on_from(&self, round: &Round) -> bool {
        self.iter().any(|finished| finished.round.goes_on_from(round))
    }

    /// Puts the games of `other` among these by date, and returns how many new ones are kept.
    pub(crate) fn merge(&mut self, other: &Self) -> usize {
        let before = self.clone();
        for finished in other.iter().filter(|new| before.find(&new.round).is_none()) {
            // Within a day the order is unknown. Going first, old games cannot push out new ones.
            let at = self.0.partition_point(|known| known.date < finished.date);
            Arc::make_mut(&mut self.0).insert(at, finished.clone());
        }
        self.forget_oldest();
        self.iter().filter(|finished| before.find(&finished.round).is_none()).count()
    }

    fn forget_oldest(&mut self) {
        let excess = self.0.len().saturating_sub(Self::LIMIT);
        Arc::make_mut(&mut self.0).drain(..excess);
    }
}

impl State {
    /// The game on the board, as its review and its link have it.
    pub fn game_record(&self) -> GameRecord {
        let finished = self.saved.recent.find(self.round());
        finished.map_or_else(|| game_record(self.round()), Finished::to_game_record)
    }

    /// The round in which `game` was played, if that was here.
    pub(crate) fn round_of(&self, game: &Game) -> Option<&Round> {
        let recent = self.saved.recent.iter().map(Finished::round);
        [self.round()].into_iter().chain(recent).find(|round| round.game == *game)
    }
}

/// People go unnamed, since "You" would be wrong for whoever is sent the game.
fn game_record(round: &Round) -> GameRecord {
    let name = |color| {
        let computer = format!("{} (computer)", round.settings.level.name());
        Label::new(&computer).filter(|_| !round.settings.is_person(color))
    };
    let (dark, light) = (name(Color::Dark), name(Color::Light));
    GameRecord { game: round.game.clone(), dark, light, date: None }
}

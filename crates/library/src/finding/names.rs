//! The names that are the player's own.

use std::sync::Arc;

use reversi_engine::Color;
use reversi_records::{GameRecord, Label};

use super::{Facts, Text};

/// Whether two names differ only in case, accents and the like.
pub fn is_same_name(one: &str, other: &str) -> bool {
    Text::new(one).folded() == Text::new(other).folded()
}

/// The names under which the player appears in games that were played elsewhere.
#[derive(Clone, Debug, Default)]
pub struct OwnNames(Vec<Arc<Text>>);

impl OwnNames {
    /// Of these. Case, accents and the like do not matter, as in a search.
    pub fn new(names: &[String]) -> Self {
        Self(names.iter().map(|it| Text::new(it)).filter(|it| !it.folded().is_empty()).collect())
    }

    /// The player's side in `record`, if just one has their name.
    pub fn side_in(&self, record: &GameRecord) -> Option<Color> {
        let name = |side| Text::new(record.player(side).map_or("", Label::as_str));
        self.side([&name(Color::Dark), &name(Color::Light)])
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The same, or their side against the computer.
    pub(crate) fn side_of(&self, facts: &Facts) -> Option<Color> {
        let named = || self.side(facts.players.each_ref().map(|it| &**it));
        facts.against_computer().map(|it| it.color).or_else(named).filter(|_| !facts.is_analysis())
    }

    fn side(&self, players: [&Text; 2]) -> Option<Color> {
        match players.map(|player| self.0.iter().any(|it| it.folded() == player.folded())) {
            [true, false] => Some(Color::Dark),
            [false, true] => Some(Color::Light),
            _ => None,
        }
    }
}

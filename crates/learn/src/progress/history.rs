//! What the library knows of a player, which Learn's suggestions go by.

use reversi_engine::{Level, Position};
use reversi_save::{Mode, Round};

use super::OwnGames;

/// The games that a player has played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Those that show how they play.
    pub games: OwnGames,
    /// The record has the rungs together, so only these tell which of them were beaten.
    pub wins: Vec<Win>,
}

/// A game won against the computer, with no coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// The opponent.
    pub level: Level,
    /// The position that it was played on from, unless it is a game for the record.
    pub from: Option<Position>,
}

impl Win {
    /// The win that `round` is, if it is one.
    pub fn of(round: &Round) -> Option<Self> {
        let settings = round.settings();
        let from = round.is_played_on().then(|| round.game().first_moves(round.given()).position());
        let counts = round.is_for_the_record() || from.is_some() && settings.mode == Mode::Computer;
        let is_won = round.position().is_over() && round.lead() > 0;
        (counts && is_won).then_some(Self { level: settings.level, from })
    }
}

//! Positions that are won, to be won against a level.

use reversi_engine::{Game, Level, Position};
use reversi_save::Settings;

use crate::data;
use crate::progress::Win;

/// From the engine's own games. The stronger the opponent, the smaller the lead and the nearer the
/// end.
const POSITIONS: [(Level, &str); 6] = [
    (Level::Easy, "e6f6f5f4g3c5f7g5c4f8d6f3h5h6h7c6g4h3g6e3d3c3b5a5b4a3"),
    (Level::Casual, "f5f4f3g4c3c4h3c2e3e6g3e2d2h5d3f2h4h2g5e1b3a3f1h6d1f6"),
    (Level::Medium, "e6d6c4f6f7f8d7c3f5f4f3d3g5e7g6f2g3h3e8g4e3c8d8h6e2h5g7e1d2c1c2c6"),
    (
        Level::Hard,
        "c4e3f3c5c6b4e2c7a4c3d3f2d6e1b5e6d2d1c2b6d7a6b3a5f4a3c1b1e7d8e8f8f7g3g5h6c8b8g4h5b7a8",
    ),
    (
        Level::Expert,
        "f5d6c4f3c5b4b3c6c3e6f4d3e3c2a4e2f6d2f1e1b5g1f2b6b2g3c7a6a5c8b7a8a7g5e7d7f7g6d1c1h6e8",
    ),
    (
        Level::Master,
        "c4e3f5c6e2g5e6c5d6f6b5f3f4d3h6b6c7d7c3a5g4b4f7h5g6h7e8e1b3d2c2c1a4e7d8a6f2h4h3h2g7h8g3f1g2g8f8h1",
    ),
];

/// A game that the side to move should win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WonPosition {
    /// The opponent. Each named level has one position.
    pub level: Level,
    /// The moves so far.
    pub game: Game,
}

impl WonPosition {
    /// The easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        POSITIONS.into_iter().map(|(level, moves)| Self {
            level,
            game: data::game(Position::START, moves).expect("the moves are legal"),
        })
    }

    /// For playing it.
    pub(crate) fn settings(&self) -> Settings {
        Settings { level: self.level, color: self.game.position().turn(), ..Settings::default() }
    }

    /// Whether `win` was from here, against an opponent at least as strong.
    pub(crate) fn is_won_by(&self, win: Win) -> bool {
        win.from == Some(self.game.position()) && win.level.height() >= self.level.height()
    }
}

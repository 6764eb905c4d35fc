//! What a player chooses for a game.

use reversi_engine::{Color, Level};

use super::Handicap;

/// Who the opponent is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A person against the computer.
    Computer,
    /// Two people at one screen.
    TwoPlayers,
}

/// What is on the board when a new game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    /// The four discs.
    #[default]
    Standard,
    /// A few moves, drawn at random from those that leave an even game.
    Balanced,
}

/// The player's choices. Level and colour are remembered while two people play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Who the opponent is.
    pub mode: Mode,
    /// How well the computer plays.
    pub level: Level,
    /// The player's side against the computer.
    pub color: Color,
    /// How new games begin.
    pub opening: Opening,
    /// Any corners given. They take the place of the opening, and keep a round out of the record.
    pub handicap: Option<Handicap>,
}

impl Settings {
    /// Whether a person plays `color`.
    pub fn is_person(self, color: Color) -> bool {
        self.mode == Mode::TwoPlayers || color == self.color
    }

    /// The player's side, if they have just one.
    pub fn own_side(self) -> Option<Color> {
        (self.mode == Mode::Computer).then_some(self.color)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Computer,
            level: Level::Medium,
            color: Color::Dark,
            opening: Opening::Standard,
            handicap: None,
        }
    }
}

//! What a player chooses for a game.

use reversi_engine::{Color, Level};

use super::Handicap;

/// Who the opponent is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A person against the computer.
    Computer,
    /// The same outside the record, with a coach who stops the game at a mistake.
    Practice,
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
    /// Whether Match me picks the level.
    pub is_matched: bool,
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

    /// Whether a person plays the computer, at the level that Match me picks.
    pub fn is_matching(self) -> bool {
        self.is_matched && self.mode == Mode::Computer
    }

    /// Whether the computer plays, for the record or in practice.
    pub fn has_computer(self) -> bool {
        self.mode != Mode::TwoPlayers
    }

    /// The same against the computer at `level`, or with none, at the one that Match me picks.
    #[must_use]
    pub fn against(self, level: Option<Level>) -> Self {
        let (level, is_matched) = (level.unwrap_or(self.level), level.is_none());
        let mode = if self.has_computer() { self.mode } else { Mode::Computer };
        Self { level, is_matched, ..self.in_mode(mode) }
    }

    /// The same against another kind of opponent, for whom no handicap was meant.
    #[must_use]
    pub fn in_mode(self, mode: Mode) -> Self {
        Self { mode, handicap: self.handicap.filter(|_| mode == self.mode), ..self }
    }

    /// The player's side, if they have just one.
    pub fn own_side(self) -> Option<Color> {
        self.has_computer().then_some(self.color)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Computer,
            level: Level::Medium,
            is_matched: false,
            color: Color::Dark,
            opening: Opening::Standard,
            handicap: None,
        }
    }
}

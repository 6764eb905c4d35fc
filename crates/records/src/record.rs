use reversi_engine::{Color, Game};

use crate::{BadRecord, Label, Note, Omission, Variations};

/// One game of an input: sound, or bad with the part that is sound.
pub type ReadGame = Result<GameRecord, BadRecord>;

/// A game, and what is known about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameRecord {
    /// The start position and the moves.
    pub game: Game,
    /// Who played Dark.
    pub dark: Option<Label>,
    /// Who played Light.
    pub light: Option<Label>,
    /// When it was played, as the source wrote it.
    pub date: Option<Label>,
    /// The tournament or occasion.
    pub event: Option<Label>,
    /// Remarks on the game. Files hold them, and links do not.
    pub note: Option<Note>,
    /// How many of the first moves were dealt and not chosen, as eight are in XOT.
    pub dealt: usize,
    /// The moves tried beside the game, and the notes on its moves. Links do not hold them.
    pub variations: Variations,
    /// The first thing that was left out of the record or beside it, when it was read.
    pub omission: Option<Omission>,
}

impl GameRecord {
    /// Who played `color`.
    pub const fn player(&self, color: Color) -> Option<&Label> {
        match color {
            Color::Dark => self.dark.as_ref(),
            Color::Light => self.light.as_ref(),
        }
    }

    /// The record of `line`, which starts where this game does, without variations or notes. The
    /// players and the occasion go with it only if the game went that way.
    #[must_use]
    pub fn along(&self, line: Game) -> Self {
        let shared = line.moves().iter().zip(self.game.moves()).take_while(|(a, b)| a == b).count();
        let mut record = Self { dealt: self.dealt.min(shared), ..line.into() };
        if shared == record.game.moves().len() {
            (record.dark, record.light) = (self.dark.clone(), self.light.clone());
            (record.event, record.date) = (self.event.clone(), self.date.clone());
        }
        record
    }
}

impl From<Game> for GameRecord {
    fn from(game: Game) -> Self {
        Self { game, ..Self::default() }
    }
}

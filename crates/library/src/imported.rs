//! A game from a file or from pasted text.

use reversi_engine::{Game, Position};
use reversi_records::{GameRecord, Label, Note};
use reversi_route::ReviewLink;
use reversi_save::{GameId, Labels};
use serde::{Deserialize, Serialize};

/// A [`GameRecord`] that can be sent and stored. Reading it replays its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Wire", into = "Wire")]
pub struct ImportedGame {
    pub(crate) game: Game,
    pub(crate) dealt: usize,
    pub(crate) labels: Labels,
}

impl ImportedGame {
    /// The start position and the moves.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The names, the date and so on.
    pub const fn labels(&self) -> &Labels {
        &self.labels
    }

    /// The link to its review.
    pub fn link(&self) -> ReviewLink {
        (&self.to_record()).into()
    }

    pub(crate) fn to_record(&self) -> GameRecord {
        let Labels { dark, light, event, date, note } = &self.labels;
        let [dark, light, event, date] = [dark, light, event, date].map(|text| Label::new(text));
        let (note, dealt) = (Note::of_any_length(note), self.dealt);
        GameRecord { dark, light, event, date, note, dealt, ..self.game.clone().into() }
    }

    /// The same for the same game, whatever its file, its note or the way its date is written.
    pub(crate) fn fingerprint(&self) -> GameId {
        let Labels { dark, light, event, date, .. } = &self.labels;
        let (start, moves) = (self.game.start().to_string(), self.game.transcript());
        GameId::of(&[&start, &moves, dark, light, event, &crate::finding::plain_date(date)])
    }
}

impl From<GameRecord> for ImportedGame {
    fn from(GameRecord { game, dark, light, date, event, note, dealt, .. }: GameRecord) -> Self {
        let [dark, light, event, date] = [dark, light, event, date]
            .map(|label| label.map(|it| it.as_str().to_owned()).unwrap_or_default());
        let note = note.map(|it| it.as_str().to_owned()).unwrap_or_default();
        Self { game, dealt, labels: Labels { dark, light, event, date, note } }
    }
}

/// What a player typed, made as tidy as what a file gives.
pub(crate) fn tidied(labels: Labels) -> Labels {
    let typed = ImportedGame { game: Game::default(), dealt: 0, labels };
    ImportedGame::from(typed.to_record()).labels
}

#[derive(Serialize, Deserialize)]
struct Wire {
    /// Left out for the usual start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Position>,
    moves: String,
    dealt: usize,
    labels: Labels,
}

impl From<ImportedGame> for Wire {
    fn from(ImportedGame { game, dealt, labels }: ImportedGame) -> Self {
        let start = Some(game.start()).filter(|&start| start != Position::START);
        Self { start, moves: game.transcript(), dealt, labels }
    }
}

impl TryFrom<Wire> for ImportedGame {
    type Error = &'static str;

    fn try_from(Wire { start, moves, dealt, labels }: Wire) -> Result<Self, Self::Error> {
        let mut game = Game::new(start.unwrap_or(Position::START));
        for square in Game::read_transcript(&moves) {
            square.ok().and_then(|square| game.play(square).ok()).ok_or("a move is not legal")?;
        }
        Ok(Self { dealt: dealt.min(game.moves().len()), game, labels })
    }
}

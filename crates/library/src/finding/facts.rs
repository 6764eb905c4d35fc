//! What is asked of every game in a search, in a form that needs no replay.

use std::sync::Arc;

use reversi_engine::{Color, Game, Position, Scoring, Square};
use reversi_save::{GameId, Labels, Settings};

use super::Text;
use crate::collection::Extras;
use crate::{ImportedGame, Row, StoredGame};

#[derive(Debug)]
pub(crate) struct Facts {
    pub start: Position,
    pub moves: Box<[Square]>,
    /// How many of them were on the board before play began.
    pub given: usize,
    /// Dark's, if the game has ended.
    pub lead: Option<i32>,
    /// Dark, and then Light.
    pub players: [Arc<Text>; 2],
    pub event: Arc<Text>,
    pub date: Arc<Text>,
    pub origin: Origin,
}

#[derive(Debug)]
pub(crate) enum Origin {
    Library(Row),
    Collection(GameId, Option<Box<Extras>>),
}

impl From<&Row> for Facts {
    fn from(row: &Row) -> Self {
        let (game, Labels { dark, light, event, date, .. }) = (row.game.game(), row.game.labels());
        Self {
            start: game.start(),
            moves: game.moves().into(),
            given: row.game.given(),
            lead: game.position().final_lead(Scoring::Discs),
            players: [Text::new(dark), Text::new(light)],
            event: Text::new(event),
            date: Text::new(date),
            origin: Origin::Library(row.clone()),
        }
    }
}

impl Facts {
    pub fn player(&self, color: Color) -> &Text {
        &self.players[color as usize]
    }

    /// Its row of the library, if it has one.
    pub const fn stored(&self) -> Option<&Row> {
        if let Origin::Library(row) = &self.origin { Some(row) } else { None }
    }

    pub fn is_analysis(&self) -> bool {
        self.stored().is_some_and(|row| row.game.is_analysis())
    }

    /// Whether it is as somebody played it, and so says something of how people play.
    pub fn is_played(&self) -> bool {
        !self.is_analysis() && self.stored().is_none_or(|row| !row.game.can_resume())
    }

    pub fn against_computer(&self) -> Option<Settings> {
        Some(self.stored()?.game.round()?.settings()).filter(|it| it.has_computer())
    }

    /// Its note, and those on its moves, if it has any.
    pub fn notes(&self) -> Option<String> {
        let notes = match &self.origin {
            Origin::Library(Row { game, .. }) => game.move_notes() + &game.labels().note,
            Origin::Collection(_, extras) => {
                extras.as_ref().map(|it| it.variations.notes() + &it.note)?
            }
        };
        (!notes.is_empty()).then_some(notes)
    }

    /// Its moves, as far as they are legal.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.start);
        _ = self.moves.iter().try_for_each(|&square| game.play(square));
        game
    }

    /// The whole of it, as the list shows it.
    pub fn row(&self) -> Row {
        let (key, extras) = match &self.origin {
            Origin::Library(row) => return row.clone(),
            Origin::Collection(key, extras) => (*key, extras.clone().unwrap_or_default()),
        };
        let [dark, light, event, date] =
            [&self.players[0], &self.players[1], &self.event, &self.date]
                .map(|it| it.shown().to_owned());
        let (game, labels) = (self.game(), Labels { dark, light, event, date, note: extras.note });
        let game = ImportedGame { dealt: self.given.min(game.moves().len()), game, labels };
        let game =
            StoredGame::imported(game, self.date.time(), 0).with_variations(extras.variations);
        Row { collection: Some(key), ..Row::new(game.key(), Arc::new(game)) }
    }
}

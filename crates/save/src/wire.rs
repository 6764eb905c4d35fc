//! The saved form of the settings, the game and the record. These types are the format: the rest
//! of the crate can change freely, and they cannot.

use reversi_engine::{Color, Game, Level, Position};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::parts::Parts;
use crate::round::Details;
use crate::{Handicap, Mode, Opening, Results, Round, Settings, Tally};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mode", rename_all = "snake_case")]
enum WireMode {
    Computer,
    Practice,
    TwoPlayers,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Color", rename_all = "snake_case")]
pub(crate) enum WireColor {
    Dark,
    Light,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Opening", rename_all = "snake_case")]
enum WireOpening {
    Standard,
    Balanced,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Settings")]
struct SettingsFields {
    #[serde(with = "WireMode")]
    mode: Mode,
    level: Level,
    #[serde(default, rename = "matched", skip_serializing_if = "std::ops::Not::not")]
    is_matched: bool,
    #[serde(with = "WireColor")]
    color: Color,
    #[serde(default, with = "WireOpening")]
    opening: Opening,
    /// It is stored beside the others: in a round's details, or as in [`usual`].
    #[serde(skip)]
    handicap: Option<Handicap>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct WireSettings(#[serde(with = "SettingsFields")] Settings);

impl From<Settings> for WireSettings {
    fn from(settings: Settings) -> Self {
        Self(settings)
    }
}

impl From<WireSettings> for Settings {
    fn from(WireSettings(settings): WireSettings) -> Self {
        settings
    }
}

/// The settings that a new game returns to.
pub(crate) mod usual {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Wire {
        settings: WireSettings,
        handicap: Option<Handicap>,
    }

    pub(crate) fn serialize<S: Serializer>(
        usual: &Option<Settings>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        usual.map(|it| Wire { settings: it.into(), handicap: it.handicap }).serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<Settings>, D::Error> {
        let wire = Option::<Wire>::deserialize(from)?;
        Ok(wire.map(|Wire { settings, handicap }| Settings { handicap, ..settings.into() }))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct WireGame {
    /// Left out for the usual start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Position>,
    moves: String,
    given: usize,
    seed: u32,
    counts: bool,
}

impl From<&Round> for WireGame {
    fn from(round: &Round) -> Self {
        Self {
            start: Some(round.game.start()).filter(|&start| start != Position::START),
            moves: round.game.transcript(),
            given: round.given,
            seed: round.seed,
            counts: round.counts,
        }
    }
}

impl WireGame {
    /// Replays the moves as far as they are legal, and says whether that was all of them.
    pub(crate) fn replay(self, settings: Settings) -> (Round, bool) {
        let mut game = Game::new(self.start.unwrap_or(Position::START));
        let whole = Game::read_transcript(&self.moves)
            .all(|square| square.is_ok_and(|square| game.play(square).is_ok()));
        let given = self.given.min(game.moves().len());
        let (seed, counts, details) = (self.seed, self.counts, Details::default());
        let round = Round { settings, game, given, seed, counts, details };
        (round, whole && given == self.given)
    }
}

/// A round away from the board.
#[derive(Serialize, Deserialize)]
struct WireRound {
    settings: WireSettings,
    game: WireGame,
    details: Details,
}

impl Round {
    pub(crate) fn stored_details(&self) -> Details {
        Details { stored_handicap: self.settings.handicap, ..self.details.clone() }
    }

    pub(crate) fn take_details(&mut self, mut details: Details) {
        self.settings.handicap = details.stored_handicap.take();
        self.details = details;
    }
}

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        WireRound {
            settings: self.settings.into(),
            game: self.into(),
            details: self.stored_details(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let WireRound { settings, game, details } = WireRound::deserialize(deserializer)?;
        let (mut round, is_whole) = game.replay(settings.into());
        round.take_details(details);
        if is_whole { Ok(round) } else { Err(de::Error::custom("a move is not legal")) }
    }
}

pub(crate) fn read_round(parts: &mut Parts<'_>, seed: u32) -> Round {
    let settings = parts.read::<WireSettings>("settings").map(Settings::from);
    let Some(game) = parts.read::<WireGame>("game") else {
        return Round::new(settings.unwrap_or_default(), seed);
    };
    let (mut round, whole) = game.replay(settings.unwrap_or_default());
    if !whole {
        parts.note_damage();
    }
    // With the settings lost, nobody knows who played these moves.
    round.counts &= settings.is_some();
    round
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Tally")]
struct TallyFields {
    games: u32,
    wins: u32,
    streak: u32,
    best_margin: u32,
    best_score: u32,
}

#[derive(Serialize, Deserialize)]
struct WireTally(#[serde(with = "TallyFields")] Tally);

/// The overall streak, and a tally under each level's name and one for all the rungs.
impl Serialize for Results {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("streak", &self.streak)?;
        for level in Level::NAMED {
            object.serialize_entry(&level.to_string(), &WireTally(self.at(level)))?;
        }
        if self.ladder.games > 0 {
            object.serialize_entry("ladder", &WireTally(self.ladder))?;
        }
        object.end()
    }
}

pub(crate) fn read_results(parts: &mut Parts<'_>) -> Results {
    let has_ladder = parts.has("ladder");
    let mut read = |name: &str| match parts.read(name) {
        Some(WireTally(tally)) if tally.is_possible() => tally,
        _ => {
            parts.note_damage();
            Tally::default()
        }
    };
    let levels = Level::NAMED.map(|level| read(&level.to_string()));
    let ladder = if has_ladder { read("ladder") } else { Tally::default() };
    let mut results = Results { levels, ladder, streak: 0 };
    results.streak = parts.read("streak").unwrap_or(0).min(results.overall().wins);
    results
}

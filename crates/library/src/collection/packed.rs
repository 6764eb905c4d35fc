//! A collection's games in about 80 bytes each, which are not looked into until they are needed.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::sync::{Arc, OnceLock};

use reversi_engine::{Position, Scoring, Square};
use reversi_save::{GameId, Labels};
use serde::{Deserialize, Serialize};

use crate::finding::{Facts, Origin, Text};
use crate::protocol::Candidate;
use crate::stored::variation_log::VariationLog;

/// The character for a1. The other squares follow it.
const FIRST_SQUARE: u8 = b'0';

/// Some games, as they are sent and stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packed {
    /// A hash of the rest.
    key: GameId,
    count: usize,
    /// Each name, event and date, once.
    texts: Vec<String>,
    /// A line for each game, with spaces between: a character for each move, Dark's final lead or
    /// `?`, the places in `texts` of its players, event and date, and any [`Extras`] as JSON.
    lines: String,
    #[serde(skip)]
    facts: OnceLock<Vec<Arc<Facts>>>,
}

/// What few games of a large file have.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Extras {
    pub start: Option<Position>,
    pub dealt: usize,
    pub note: String,
    pub variations: VariationLog,
}

impl Packed {
    /// Of the sound games among `candidates`. A game that comes twice is taken once.
    pub fn new(candidates: &[&Candidate]) -> Self {
        let (mut texts, mut places, mut seen) = (Vec::new(), BTreeMap::new(), BTreeSet::new());
        let mut lines = String::new();
        for candidate in candidates.iter().filter(|it| it.flaw.is_none()) {
            let Some(imported) = &candidate.game else { continue };
            let (game, Labels { dark, light, event, date, note }) =
                (imported.game(), imported.labels());
            let mut line = String::from_iter(
                game.moves().iter().map(|it| char::from(FIRST_SQUARE + it.index() as u8)),
            );
            let lead = game.position().final_lead(Scoring::Discs);
            line.extend([" ", &lead.map_or("?".to_owned(), |it| it.to_string())]);
            for text in [dark, light, event, date] {
                let place = places.entry(text).or_insert_with(|| {
                    texts.push(text.clone());
                    texts.len() - 1
                });
                _ = write!(line, " {place}");
            }
            let extras = Extras {
                start: Some(game.start()).filter(|&it| it != Position::START),
                dealt: imported.dealt,
                note: note.clone(),
                variations: candidate.variations.clone(),
            };
            if extras != Extras::default() {
                line.extend([" ", &serde_json::to_string(&extras).expect("every key is a string")]);
            }
            if seen.insert(GameId::of(&[&line])) {
                lines.extend([&line, "\n"]);
            }
        }
        let key = hash(&texts, &lines);
        Self { key, count: seen.len(), texts, lines, facts: OnceLock::new() }
    }

    /// How many games it has.
    pub const fn count(&self) -> usize {
        self.count
    }

    pub(super) const fn key(&self) -> GameId {
        self.key
    }

    pub(super) fn is_sound(&self) -> bool {
        self.key == hash(&self.texts, &self.lines)
    }

    pub(super) fn facts(&self) -> &[Arc<Facts>] {
        self.facts.get_or_init(|| {
            let texts = Vec::from_iter(self.texts.iter().map(|it| Text::new(it)));
            self.lines.lines().filter_map(|line| self.read(line, &texts)).map(Arc::new).collect()
        })
    }

    fn read(&self, line: &str, texts: &[Arc<Text>]) -> Option<Facts> {
        let mut fields = line.splitn(7, ' ');
        let square = |byte: u8| Square::from_index(byte.wrapping_sub(FIRST_SQUARE).into());
        let moves = fields.next()?.bytes().map_while(square).collect();
        let lead = fields.next()?.parse().ok();
        let mut text = || texts.get(fields.next()?.parse::<usize>().ok()?).cloned();
        let (players, event, date) = ([text()?, text()?], text()?, text()?);
        let extras: Option<Box<Extras>> =
            fields.next().map(serde_json::from_str).transpose().ok()?;
        let start = extras.as_ref().and_then(|it| it.start).unwrap_or(Position::START);
        let given = extras.as_ref().map_or(0, |it| it.dealt);
        let origin = Origin::Collection(self.key, extras);
        Some(Facts { start, moves, given, lead, players, event, date, origin })
    }
}

impl PartialEq for Packed {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Packed {}

fn hash(texts: &[String], lines: &str) -> GameId {
    GameId::of(&Vec::from_iter(texts.iter().map(String::as_str).chain([lines])))
}

//! What outlasts the tab, and its text in local storage.
//!
//! The text is one JSON object. Its members are read one by one, so that damage to one costs
//! nothing of the others.

mod merge;
mod origins;
mod parts;
mod version_1;
mod version_2;
pub(crate) mod wire;

use std::sync::Arc;

use reversi_engine::{Position, Square};
use serde::Serialize;

use crate::habits::Carryover;
use crate::results::Win;
use crate::round::Details;
use crate::{Minute, Results, Round, Settings};
use parts::Parts;
use version_1::Totals;
use wire::{WireGame, WireSettings};

/// Raise this with any change that an older release would misread or drop, and go on reading every
/// earlier version: `tests/data` holds a save of each.
const VERSION: u64 = 3;

/// How many finished rounds are remembered. Tabs are never more than a game or two apart.
const REMEMBERED_ROUNDS: usize = 16;

/// A card of the deck of mistakes as versions 1 and 2 saved it: the position, the mistake, the
/// streak, and when it is due.
pub type OldCard = (Position, Square, u8, Minute);

/// Everything that is saved, but for the library's games and the progress in Learn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub(crate) round: Round,
    /// What `totals` and the games finished since add up to, so that play needs no library.
    pub(crate) results: Results,
    /// The records that version 1 left, one for each browser.
    pub(crate) totals: Vec<Totals>,
    /// Oldest first. Shared, because every action copies the save and compares it with the copy.
    pub(crate) outbox: Arc<Vec<Round>>,
    /// The marks of the latest finished rounds, oldest first, so that none is concluded twice.
    pub(crate) concluded: Vec<u32>,
    pub(crate) count_visits: bool,
    pub(crate) backup_advised: bool,
    pub(crate) old_cards: Vec<OldCard>,
    pub(crate) habits: Carryover,
}

/// What a save's text turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loaded {
    /// All of it was read.
    Sound(Saved),
    /// Some was not, and is replaced by what a first visit has.
    Damaged(Saved),
    /// A later release wrote it.
    Newer,
}

/// The members in the order written: the dearest first, in case the text is ever cut short.
#[derive(Serialize)]
struct WireSave<'a> {
    version: u64,
    record: &'a Results,
    totals: &'a [Totals],
    concluded: &'a [u32],
    count_visits: bool,
    backup_advised: bool,
    settings: WireSettings,
    game: WireGame,
    details: &'a Details,
    habits: &'a Carryover,
    outbox: &'a [Round],
    deck: &'a [OldCard],
}

impl Saved {
    /// How many rounds wait for the library. It is reached only if that is missing or full.
    pub const OUTBOX_LIMIT: usize = 200;

    pub(crate) fn new(seed: u32) -> Self {
        Self {
            round: Round::new(Settings::default(), seed),
            results: Results::default(),
            totals: Vec::new(),
            outbox: Arc::default(),
            concluded: Vec::new(),
            count_visits: true,
            backup_advised: false,
            old_cards: Vec::new(),
            habits: Carryover::default(),
        }
    }

    /// The game on the board.
    pub const fn round(&self) -> &Round {
        &self.round
    }

    /// The results against the computer.
    pub const fn results(&self) -> &Results {
        &self.results
    }

    /// The cards of an earlier version, until the progress in Learn has taken them.
    pub fn old_cards(&self) -> &[OldCard] {
        &self.old_cards
    }

    /// The rounds that were finished or cut short, and are not known to be in the library yet.
    pub fn outbox(&self) -> &[Round] {
        &self.outbox
    }

    /// Whether the player allows visit counting.
    pub const fn count_visits(&self) -> bool {
        self.count_visits
    }

    /// Whether the player has been told that the browser may erase all this.
    pub const fn backup_advised(&self) -> bool {
        self.backup_advised
    }

    /// Takes in a finished round. Returns false, having changed nothing, if it already has.
    pub(crate) fn conclude(&mut self, round: &Round) -> bool {
        if !self.note_mark(mark(round)) {
            return false;
        }
        self.post(round.clone());
        if let Some(outcome) = round.position().outcome() {
            self.habits.note_result(round, outcome);
        }
        if round.is_for_the_record() {
            self.results.add(round.settings.level, Win::of(round.settings.color, round.position()));
        }
        true
    }

    /// Returns whether the mark is new.
    fn note_mark(&mut self, mark: u32) -> bool {
        let is_new = !self.concluded.contains(&mark);
        if is_new {
            self.concluded.push(mark);
            self.concluded.drain(..self.concluded.len().saturating_sub(REMEMBERED_ROUNDS));
        }
        is_new
    }

    /// Puts a round in the outbox, in place of any copy that it outdates.
    pub(crate) fn post(&mut self, round: Round) {
        let outbox = Arc::make_mut(&mut self.outbox);
        outbox.retain(|copy| !round.is_copy_of(copy) && !round.supersedes(copy));
        outbox.push(round);
        outbox.drain(..outbox.len().saturating_sub(Self::OUTBOX_LIMIT));
    }

    /// Whether the board or the outbox has `round`, or what came of it.
    pub(crate) fn accounts_for(&self, round: &Round) -> bool {
        let mut held = self.outbox.iter().chain([&self.round]);
        held.any(|held| held.is_copy_of(round) || held.supersedes(round))
    }

    /// Whether `round` is the last one concluded.
    pub(crate) fn ends_with(&self, round: &Round) -> bool {
        self.concluded.last() == Some(&mark(round))
    }

    /// Whether this save would still remember the last round of `other`, had it ever concluded it.
    pub(crate) fn shares_history_with(&self, other: &Self) -> bool {
        self.concluded.len() < REMEMBERED_ROUNDS
            || self.concluded.iter().any(|mark| other.concluded.contains(mark))
    }

    /// The text to store.
    pub fn write(&self) -> String {
        let save = WireSave {
            version: VERSION,
            record: &self.results,
            totals: &self.totals,
            concluded: &self.concluded,
            count_visits: self.count_visits,
            backup_advised: self.backup_advised,
            settings: self.round.settings.into(),
            game: WireGame::from(&self.round),
            details: &self.round.details,
            habits: &self.habits,
            outbox: &self.outbox,
            deck: &self.old_cards,
        };
        serde_json::to_string(&save).expect("every key is a string")
    }

    /// Reads any text at all, as a save of this version or an earlier one. `seed` is for a new
    /// game, should the saved one be lost.
    pub fn read(text: &str, seed: u32) -> Loaded {
        let mut parts = Parts::split(text);
        let version = match parts.read::<u64>("version") {
            Some(version @ 1..=VERSION) => version,
            Some(1..) => return Loaded::Newer,
            _ => {
                parts.note_damage();
                // What version 2 adds to this one is found by its name.
                if parts.has("origins") { 1 } else { 2 }
            }
        };
        let mut saved = Self::read_common_parts(&mut parts, seed);
        if version == 1 {
            version_1::migrate(&mut parts, &mut saved);
        } else {
            saved.totals = parts.read_each("totals", Totals::read);
            saved.backup_advised = parts.read("backup_advised").unwrap_or(false);
            saved.round.details = parts.read("details").unwrap_or_default();
            saved.habits = parts.read_optional("habits");
            saved.outbox = Arc::new(parts.read_each("outbox", |it| serde_json::from_str(it).ok()));
        }
        if version == 2 {
            version_2::migrate(&mut parts, &mut saved);
        }
        if parts.is_damaged() { Loaded::Damaged(saved) } else { Loaded::Sound(saved) }
    }

    /// Whether `text` is meant as a save or a backup, sound or not, of any version.
    pub fn is_save(text: &str) -> bool {
        let mut parts = Parts::split(text);
        parts.read::<u64>("version").is_some() && parts.has("record")
    }

    /// The members that every version has.
    fn read_common_parts(parts: &mut Parts<'_>, seed: u32) -> Self {
        Self {
            results: parts.within("record", wire::read_results),
            concluded: parts.read("concluded").unwrap_or_default(),
            // A lost choice may have been a refusal.
            count_visits: parts.read("count_visits").unwrap_or(false),
            round: wire::read_round(parts, seed),
            old_cards: parts.read_each("deck", |it| serde_json::from_str(it).ok()),
            ..Self::new(seed)
        }
    }
}

/// Version 1 had no clock, and knew a finished round by its seed.
fn mark(round: &Round) -> u32 {
    if round.time() == 0 { round.seed } else { round.key().short() }
}

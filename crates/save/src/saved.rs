//! What outlasts the tab, and how a round goes through it: from the board to the outbox.

use std::sync::Arc;

use reversi_engine::{Position, Square};
use reversi_reducer::{Minute, Timestamp};

use crate::carryover::Carryover;
use crate::migrations::version_1::Totals;
use crate::results::Win;
use crate::{Mode, Results, Round, Seats, Settings};

/// How many finished rounds are remembered. Tabs are never more than a game or two apart.
const REMEMBERED_ROUNDS: usize = 16;

/// A card of the deck of mistakes as versions 1 and 2 saved it: the position, the mistake, the
/// streak, and when it is due.
pub type OldCard = (Position, Square, u8, Minute);

/// Everything that is saved, but for the library's games and the progress in Learn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    /// The game on the board.
    pub round: Round,
    /// What `totals` and the games finished since add up to, so that play needs no library.
    pub(crate) results: Results,
    /// The records that version 1 left, one for each browser.
    pub(crate) totals: Vec<Totals>,
    /// The rounds that were finished or cut short, and are not known to be in the library yet.
    /// Oldest first, and shared so that a copy of the save costs the same however many wait.
    pub outbox: Arc<Vec<Round>>,
    /// The marks of the latest finished rounds, oldest first, so that none is concluded twice.
    pub(crate) concluded: Vec<u32>,
    /// Whether the player allows visit counting.
    pub count_visits: bool,
    /// Whether the player has been told that the browser may erase all this.
    pub backup_advised: bool,
    /// The cards of an earlier version, until the progress in Learn has taken them.
    pub old_cards: Vec<OldCard>,
    pub(crate) carryover: Carryover,
}

/// The rounds of a save, as other features are told of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRounds {
    /// The one on the board.
    pub live: Round,
    /// Those that wait for the library, oldest first.
    pub outbox: Arc<Vec<Round>>,
    /// False while local storage refuses the save.
    pub is_stored: bool,
}

impl Saved {
    /// How many rounds wait for the library. It is reached only if that is missing or full.
    pub const OUTBOX_LIMIT: usize = 200;

    /// That of a first visit.
    pub fn new(seed: u32) -> Self {
        Self {
            round: Round::new(Settings::default(), seed),
            results: Results::default(),
            totals: Vec::new(),
            outbox: Arc::default(),
            concluded: Vec::new(),
            count_visits: true,
            backup_advised: false,
            old_cards: Vec::new(),
            carryover: Carryover::default(),
        }
    }

    /// The results against the computer.
    pub const fn results(&self) -> &Results {
        &self.results
    }

    /// Puts a round on the board, and returns the one that was there for the caller to keep.
    pub fn put_on_board(&mut self, round: Round) -> Round {
        self.carryover.usual = round.is_played_on().then(|| self.settings());
        if round.settings.mode == Mode::TwoPlayers {
            self.carryover.seats = Seats::of(&round);
        }
        std::mem::replace(&mut self.round, round)
    }

    /// The same, and returns that one as set aside at `time`, if it is worth keeping.
    pub fn switch_to(&mut self, round: Round, time: Timestamp) -> Option<Round> {
        self.carryover.set_aside = self.round.is_worth_keeping() || self.has_set_aside();
        let mut left = self.put_on_board(round);
        left.details.time = time;
        let left = Some(left).filter(Round::is_worth_keeping).map(Round::given_up);
        self.note_bouts(left.as_ref().and_then(Round::bout));
        self.match_opponent();
        left
    }

    /// Notes on the round that has just ended whose it was, and what it does for the record.
    pub fn note_ending(&mut self) {
        let round = &mut self.round;
        if round.is_for_the_match() {
            // An earlier release may have begun it.
            self.carryover.seats.sign(round);
        }
        let win = round.result().and_then(|result| result.win);
        round.details.feat = win.and_then(|win| self.results.at(round.settings.level).feat(win));
    }

    /// Takes in a finished round. Returns false, having changed nothing, if it already has.
    pub fn conclude(&mut self, round: &Round) -> bool {
        if !self.note_mark(mark(round)) {
            return false;
        }
        self.post(round.clone());
        self.carryover.note_result(round);
        self.note_bouts(round.bout());
        if round.is_for_the_record() {
            self.results.add(round.settings.level, Win::of(round.settings.color, round.position()));
        }
        true
    }

    /// Returns whether the mark is new.
    pub(crate) fn note_mark(&mut self, mark: u32) -> bool {
        let is_new = !self.concluded.contains(&mark);
        if is_new {
            self.concluded.push(mark);
            self.concluded.drain(..self.concluded.len().saturating_sub(REMEMBERED_ROUNDS));
        }
        is_new
    }

    /// Puts a round in the outbox, in place of any copy that it outdates.
    pub fn post(&mut self, round: Round) {
        let outbox = Arc::make_mut(&mut self.outbox);
        outbox.retain(|copy| !round.is_copy_of(copy) && !round.supersedes(copy));
        outbox.push(round);
        outbox.drain(..outbox.len().saturating_sub(Self::OUTBOX_LIMIT));
    }

    /// Whether the board or the outbox has `round`, or what came of it.
    pub fn accounts_for(&self, round: &Round) -> bool {
        let mut held = self.outbox.iter().chain([&self.round]);
        held.any(|held| held.is_copy_of(round) || held.supersedes(round))
    }

    /// Whether `round` is the last one concluded.
    pub fn ends_with(&self, round: &Round) -> bool {
        self.concluded.last() == Some(&mark(round))
    }

    /// Whether this save would still remember the last round of `other`, had it ever concluded it.
    pub fn shares_history_with(&self, other: &Self) -> bool {
        self.concluded.len() < REMEMBERED_ROUNDS
            || self.concluded.iter().any(|mark| other.concluded.contains(mark))
    }
}

/// Version 1 had no clock, and knew a finished round by its seed.
fn mark(round: &Round) -> u32 {
    if round.time() == 0 { round.seed } else { round.key().short() }
}

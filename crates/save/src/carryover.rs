//! What carries over from one round to the next: the settings, two friends' match, streaks and the ladder.

use reversi_engine::{Color, Level};
use reversi_reducer::Timestamp;
use serde::{Deserialize, Serialize};

use crate::matches::Matches;
use crate::results::place_of;
use crate::{Bout, Mode, Round, Saved, Seats, Settings, wire};

/// A game is lopsided if one side ends with at least this many times the discs of the other.
const LOPSIDED: usize = 2;
/// So many wins in a row say the same of a level, and so many losses.
const TOO_EASY: u32 = 2;
const TOO_HARD: u32 = 3;

/// This is its own saved form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Carryover {
    /// The player's settings, while the round on the board is one played on with others.
    #[serde(with = "wire::usual")]
    pub(crate) usual: Option<Settings>,
    pub(crate) seats: Seats,
    pub(crate) matches: Matches,
    /// The losses in a row at each named level.
    losses: [u32; Level::NAMED.len()],
    /// The latest game of Match me.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) bout: Option<Bout>,
    /// Whether an unfinished game made way for the one on the board.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) set_aside: bool,
}

impl Carryover {
    /// Counts a round that has just ended.
    pub(crate) fn note_result(&mut self, round: &Round) {
        self.matches.add(round);
        if let Some(at) = round.result().and_then(|it| place_of(it.level)) {
            let is_lost = round.lead() < 0;
            self.losses[at] = if is_lost { self.losses[at].saturating_add(1) } else { 0 };
        }
    }
}

impl Saved {
    /// What a new game would be.
    pub fn settings(&self) -> Settings {
        self.matched(self.carryover.usual.unwrap_or(self.round.settings))
    }

    /// A new round.
    pub fn deal(&self, settings: Settings, seed: u32) -> Round {
        self.signed(Round::new(self.matched(settings), seed))
    }

    /// A round between two people bears their names, and counts in their match.
    pub fn signed(&self, mut round: Round) -> Round {
        if round.settings.mode == Mode::TwoPlayers {
            self.carryover.seats.sign(&mut round);
        }
        round
    }

    /// The two people who play the next game between friends.
    pub const fn seats(&self) -> &Seats {
        &self.carryover.seats
    }

    /// Names one of them, by the colour that they have now.
    pub fn rename(&mut self, color: Color, name: String, time: Timestamp) {
        self.carryover.seats.rename(color, name);
        self.sign_again(time);
    }

    /// Lets them change colours.
    pub fn swap_colors(&mut self, time: Timestamp) {
        self.carryover.seats.swap_colors();
        self.sign_again(time);
    }

    /// The first one's wins, the second's and the draws, once `seats` have finished a game.
    pub fn match_score(&self, seats: &Seats) -> Option<[u32; 3]> {
        self.carryover.matches.score(seats.names())
    }

    /// Counts their match from `time` on.
    pub fn reset_match(&mut self, time: Timestamp) {
        self.carryover.matches.reset(self.carryover.seats.names(), time);
    }

    /// Whether it has just been reset.
    pub fn can_undo_reset(&self) -> bool {
        self.carryover.matches.can_undo_reset(self.seats().names())
    }

    /// Counts it as before.
    pub fn undo_reset(&mut self, time: Timestamp) {
        self.carryover.matches.undo_reset(self.carryover.seats.names(), time);
    }

    /// Whether the game has just shown that its opponent is far from the player's strength.
    pub fn is_mismatch(&self) -> bool {
        let [dark, light] = Color::BOTH.map(|it| self.round.position().count(it));
        let Settings { level, is_matched, .. } = self.round.settings;
        let is_lopsided = dark.max(light) >= LOPSIDED * dark.min(light);
        let is_run = place_of(level).is_some_and(|at| {
            self.results.at(level).streak >= TOO_EASY || self.carryover.losses[at] >= TOO_HARD
        });
        self.round.result().is_some() && !is_matched && (is_lopsided || is_run)
    }

    /// Whether the player has left a game unfinished, and has neither moved nor seen it listed since.
    pub fn has_set_aside(&self) -> bool {
        self.carryover.set_aside && self.round.is_untouched() && !self.round.position().is_over()
    }

    /// Notes that the player has seen where that game is kept.
    pub const fn forget_set_aside(&mut self) {
        self.carryover.set_aside = false;
    }

    /// A finished game stays with the people who played it.
    fn sign_again(&mut self, time: Timestamp) {
        let round = &mut self.round;
        if round.settings.mode == Mode::TwoPlayers && !round.position().is_over() {
            self.carryover.seats.sign(round);
            round.details.named = time;
        }
    }
}

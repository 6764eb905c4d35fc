//! What carries over from one round to the next: the settings, two friends' match, and streaks.

use reversi_engine::{Color, Level, Outcome};
use reversi_reducer::Timestamp;
use serde::{Deserialize, Serialize};

use crate::matches::Matches;
use crate::{Mode, Round, Saved, Seats, Settings, wire};

/// So many wins in a row at a level call for the next one up, and so many losses for the next down.
const WINS_TO_MOVE_UP: u32 = 2;
const LOSSES_TO_MOVE_DOWN: u32 = 3;

/// This is its own saved form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Carryover {
    /// The player's settings, while the round on the board is one played on with others.
    #[serde(with = "wire::usual")]
    pub(crate) usual: Option<Settings>,
    pub(crate) seats: Seats,
    pub(crate) matches: Matches,
    /// The losses in a row at each level.
    losses: [u32; Level::ALL.len()],
}

impl Carryover {
    pub(crate) fn note_result(&mut self, round: &Round, outcome: Outcome) {
        let Settings { level, color, .. } = round.settings;
        if round.is_for_the_match() {
            self.matches.add(round);
        } else if round.is_for_the_record() {
            let (losses, is_lost) =
                (&mut self.losses[level as usize], outcome == Outcome::Win(color.opponent()));
            *losses = if is_lost { losses.saturating_add(1) } else { 0 };
        }
    }
}

impl Saved {
    /// What a new game would be.
    pub fn settings(&self) -> Settings {
        self.carryover.usual.unwrap_or(self.round.settings)
    }

    /// A new round.
    pub fn deal(&self, settings: Settings, seed: u32) -> Round {
        self.signed(Round::new(settings, seed))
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

    /// The next level up or down, if the game has just ended and recent results call for it.
    pub fn suggested_level(&self) -> Option<Level> {
        let level = self.round.result()?.level;
        let step = if self.results.at(level).streak >= WINS_TO_MOVE_UP {
            1
        } else if self.carryover.losses[level as usize] >= LOSSES_TO_MOVE_DOWN {
            -1
        } else {
            return None;
        };
        Level::ALL.get((level as usize).checked_add_signed(step)?).copied()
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

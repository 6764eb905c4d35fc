//! What carries over from one round to the next.

use reversi_engine::{Level, Outcome};
use serde::{Deserialize, Serialize};

use crate::matches::Matches;
use crate::save::wire::SettingsFields;
use crate::{Handicap, Mode, Round, Saved, Seats, Settings, State};

/// So many wins in a row at a level call for the next one up, and so many losses for the next down.
const WINS_TO_MOVE_UP: u32 = 2;
const LOSSES_TO_MOVE_DOWN: u32 = 3;

/// What the player has chosen for new games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// Who plays, and from what opening.
    #[serde(with = "SettingsFields")]
    pub settings: Settings,
    /// Any corners given.
    pub handicap: Option<Handicap>,
}

/// This is its own saved form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Carryover {
    /// The player's choices, while the round on the board is one played on with others.
    pub(crate) usual: Option<Choices>,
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

impl Round {
    const fn choices(&self) -> Choices {
        Choices { settings: self.settings, handicap: self.details.handicap }
    }
}

impl Saved {
    pub(crate) fn choices(&self) -> Choices {
        self.habits.usual.unwrap_or(self.round.choices())
    }

    /// A new round.
    pub(crate) fn deal(&self, Choices { settings, handicap }: Choices, seed: u32) -> Round {
        self.signed(Round::with_handicap(settings, handicap, seed))
    }

    /// A round between two people bears their names, and counts in their match.
    pub(crate) fn signed(&self, mut round: Round) -> Round {
        if round.settings.mode == Mode::TwoPlayers {
            self.habits.seats.sign(&mut round);
        }
        round
    }
}

impl State {
    /// What a new game would be.
    pub fn choices(&self) -> Choices {
        self.saved.choices()
    }

    /// The same, or the choices that wait for the player to agree to leave this game.
    pub fn proposed_choices(&self) -> Choices {
        let proposed = self.proposed_round().filter(|round| !round.is_played_on());
        proposed.map_or(self.choices(), Round::choices)
    }

    /// The two people who play the next game between friends.
    pub const fn seats(&self) -> &Seats {
        &self.saved.habits.seats
    }

    /// Whether their match has just been reset.
    pub fn can_undo_reset(&self) -> bool {
        self.saved.habits.matches.can_undo_reset(self.seats().names())
    }

    /// The next level up or down, if the game has just ended and recent results call for it.
    pub fn suggested_level(&self) -> Option<Level> {
        let round = self.round();
        round.position().outcome().filter(|_| round.is_for_the_record())?;
        let level = round.settings.level;
        let step = if self.saved.results.at(level).streak >= WINS_TO_MOVE_UP {
            1
        } else if self.saved.habits.losses[level as usize] >= LOSSES_TO_MOVE_DOWN {
            -1
        } else {
            return None;
        };
        Level::ALL.get((level as usize).checked_add_signed(step)?).copied()
    }
}

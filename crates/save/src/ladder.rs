//! Match me: which rung the player meets next. It follows from their games.
//!
//! Each of its games bears a number, one more than the last, and leads from its own rung to another.
//! So only the highest number matters. Two browsers agree once they know the same games, whatever
//! their clocks say, and an old game that is taken up again moves nothing.

use reversi_engine::{Level, Rung};
use reversi_reducer::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Results, Round, Saved, Settings};

/// How many rungs each of the first games moves the player, and every later one moves them one.
/// Together they reach either end of the ladder from a newcomer's rung.
const STRIDES: [i32; 6] = [4, 4, 3, 3, 2, 2];
/// A game that is left after so many moves is lost. Before that, a player is only choosing.
const BEGUN: usize = 12;

/// What one game of Match me comes to. The greater is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Wire", into = "Wire")]
pub struct Bout {
    /// Counted from 0.
    number: usize,
    is_over: bool,
    time: Timestamp,
    rung: Rung,
    way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Way {
    Down = -1,
    Stay = 0,
    Up = 1,
}

/// A bout's members in their order. An object would take more code to read, on every first visit.
type Wire = (usize, bool, Timestamp, Rung, Way);

impl From<Wire> for Bout {
    fn from((number, is_over, time, rung, way): Wire) -> Self {
        Self { number, is_over, time, rung, way }
    }
}

impl From<Bout> for Wire {
    fn from(Bout { number, is_over, time, rung, way }: Bout) -> Self {
        (number, is_over, time, rung, way)
    }
}

impl Bout {
    /// The rung that the game was played on.
    pub const fn rung(self) -> Rung {
        self.rung
    }

    fn next_rung(self) -> Rung {
        let stride = STRIDES.get(self.number).unwrap_or(&1);
        Rung::nearest(self.rung.number() + self.way as i32 * stride)
    }
}

impl Round {
    /// What it does for Match me, once it has ended or been left. Help with a win is no way up.
    pub fn bout(&self) -> Option<Bout> {
        let Level::Rung(rung) = self.settings.level else { return None };
        let is_over = self.position().is_over();
        let way = match self.lead() {
            _ if !is_over => Way::Down,
            ..=-1 => Way::Down,
            1.. if !self.used_undo() && !self.details.reviewed => Way::Up,
            _ => Way::Stay,
        };
        let bout = Bout { number: self.details.bout, is_over, time: self.time(), rung, way };
        let is_settled = is_over || self.details.given_up;
        (self.settings.is_matching() && self.counts && is_settled).then_some(bout)
    }

    /// As the player leaves it, unfinished. Moves that they took back were still played.
    pub(crate) fn given_up(mut self) -> Self {
        let played = self.game.moves().len() - self.given + self.details.taken_back.len();
        self.details.given_up |= self.settings.is_matching() && played >= BEGUN;
        self
    }
}

impl Saved {
    /// Where Match me has the player.
    pub fn rung(&self) -> Rung {
        self.carryover.bout.map_or_else(|| first_rung(&self.results), Bout::next_rung)
    }

    /// The rung of the game that has just ended and the next, if Match me goes by that game.
    pub fn climb(&self) -> Option<[Rung; 2]> {
        let bout = self.round.bout().filter(|&it| it.is_over && Some(it) == self.carryover.bout)?;
        Some([bout.rung, bout.next_rung()])
    }

    /// Whether the game that was just set aside has cost the player a step.
    pub fn has_given_up(&self) -> bool {
        self.has_set_aside()
            && self.round.settings.is_matching()
            && self.carryover.bout.is_some_and(|it| !it.is_over)
    }

    /// With the level filled in, if that is for Match me to pick.
    pub fn matched(&self, settings: Settings) -> Settings {
        let level = if settings.is_matched { Level::Rung(self.rung()) } else { settings.level };
        Settings { level, ..settings }
    }

    /// Goes by the latest of these games, unless it knows of a later.
    pub(crate) fn note_bouts(&mut self, bouts: impl IntoIterator<Item = Bout>) {
        self.carryover.bout = bouts.into_iter().chain(self.carryover.bout).max();
    }

    /// Gives a game of Match me that nobody has moved in the rung and the number that are due.
    pub(crate) fn match_opponent(&mut self) {
        let round = &self.round;
        if round.settings.is_matched && round.is_untouched() && !round.position().is_over() {
            self.round.settings = self.matched(round.settings);
            self.round.details.bout =
                self.carryover.bout.map_or(0, |it| it.number.saturating_add(1));
        }
    }
}

/// Just above the highest level that the player holds their own against, or below all that they
/// have met. A newcomer is likelier to stay after a win.
fn first_rung(results: &Results) -> Rung {
    let met = || Level::NAMED.into_iter().filter(|&level| results.at(level).games > 0);
    let is_held = |&level: &Level| results.at(level).wins >= results.at(level).games.div_ceil(2);
    let above = met().rfind(is_held).map(|level| level.height() + 1);
    let below = met().next().map(|level| level.height() - 3);
    Rung::nearest(above.or(below).unwrap_or(Level::Casual.height() - 2))
}

//! Match me: which rung the player meets next. It follows from their games.
//!
//! A game is played on a rung and leads to another, so only the latest matters, and how many there
//! have been. Two browsers therefore agree once they know the same games, in whatever order.

use reversi_engine::{Level, Rung};
use reversi_reducer::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Results, Round, Saved};

/// How many rungs each of the first games moves the player. Every later one moves them one.
const STRIDES: [i32; 6] = [4, 4, 3, 3, 2, 2];
/// A game that is left after so many moves of play is lost. Before that it says nothing.
const BEGUN: usize = 12;

/// What one game of Match me comes to. This is its own saved form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Bout {
    time: Timestamp,
    rung: i32,
    /// Up is 1, and down -1.
    way: i32,
}

/// How far the player has come. This is its own saved form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ascent {
    games: usize,
    latest: Option<Bout>,
}

impl Ascent {
    pub(crate) fn of(bouts: &[Bout]) -> Self {
        Self { games: bouts.len(), latest: bouts.iter().max().copied() }
    }

    pub(crate) const fn is_unbegun(&self) -> bool {
        self.latest.is_none()
    }

    pub(crate) fn add(&mut self, round: &Round) {
        if let Some(bout) = round.bout() {
            *self = Self { games: self.games.saturating_add(1), latest: Some(bout) };
        }
    }

    /// A browser may lose its library and not its save, so neither is trusted to be the fuller.
    pub(crate) fn take_in(&mut self, other: Self) {
        *self = Self { games: self.games.max(other.games), latest: self.latest.max(other.latest) };
    }

    fn rung(self) -> Option<Rung> {
        let stride = STRIDES.get(self.games.saturating_sub(1)).unwrap_or(&1);
        self.latest.map(|it| Rung::nearest(it.rung.saturating_add(it.way.signum() * stride)))
    }
}

impl Bout {
    /// The rung that the game was played on.
    pub const fn rung(self) -> Rung {
        Rung::nearest(self.rung)
    }
}

impl Round {
    /// What it does for Match me, if it goes no further. Help with a win is no way up.
    pub fn bout(&self) -> Option<Bout> {
        let is_over = self.position().is_over();
        let is_begun = is_over || self.line().moves().len() >= self.given + BEGUN;
        let way = match self.lead().signum() {
            _ if !is_over => -1,
            1 if self.used_undo() || self.details.reviewed => 0,
            way => way,
        };
        let bout = Bout { time: self.time(), rung: self.settings.level.height(), way };
        (self.settings.is_matching() && self.counts && is_begun).then_some(bout)
    }
}

impl Saved {
    /// Where Match me has the player.
    pub fn rung(&self) -> Rung {
        self.carryover.ascent.rung().unwrap_or_else(|| first_rung(&self.results))
    }

    /// The rung of the game that has just ended, and the next, if that was one of Match me.
    pub fn climb(&self) -> Option<[Rung; 2]> {
        let bout = self.round.bout().filter(|_| self.round.position().is_over())?;
        Some([bout.rung(), self.rung()])
    }

    /// Gives a game of Match me that nobody has moved in the rung that is due now.
    pub(crate) fn match_opponent(&mut self) {
        if self.round.is_untouched() && !self.round.position().is_over() {
            self.round.settings = self.matched(self.round.settings);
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

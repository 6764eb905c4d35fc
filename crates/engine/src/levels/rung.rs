//! The ladder: opponents a small step apart, who differ in one thing, how clearly they see.
//!
//! A rung plays the move that looks best through its haze. The thicker that is, the less far it looks
//! ahead, the more it misjudges each move, and the more it likes to turn discs. So a low rung is greedy
//! and misses what a square next to a corner costs, and a middling one miscounts an ending. No mistake
//! is larger than the haze allows, and the score plays no part.

use std::fmt;
use std::str::FromStr;

use super::dice::Dice;
use super::{Choice, ParseLevelError};
use crate::eval::DISC;
use crate::kernel::with_best_kernel;
use crate::search::{Searcher, Tables};
use crate::{Position, Scoring, Weights};

/// The most that chance adds to the value of a move, in tenths of a disc, from the lowest rung up.
/// Each takes about 65% of the points from the one before, by `reversi-lab ladder`. Players keep their
/// rung, so after training each haze is set to draw level with the same rung of the last release.
const HAZE: [u16; 23] = [
    12000, 1950, 1048, 688, 508, 399, 324, 268, 220, 184, 155, 133, 116, 102, 90, 81, 71, 62, 56,
    49, 42, 38, 34,
];
/// A rung looks this many moves ahead, over its haze: four at a haze of four discs.
const SIGHT: u32 = 160;
/// Turning so many discs is worth as much to a rung as its whole haze.
const GREED: i32 = 8;
/// In the first ten moves chance adds at least this much, or the top rungs would repeat their openings.
const OPENING_CHANCE: i32 = 8 * DISC;
const OPENING_EMPTIES: usize = 51;

/// A rung of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung(u8);

impl Rung {
    /// For a small child.
    pub const LOWEST: Self = Self(1);
    /// Between Expert and Master.
    pub const HIGHEST: Self = Self(HAZE.len() as u8);

    /// The rung with this number, or the end of the ladder that is nearest.
    pub const fn nearest(number: i32) -> Self {
        match number {
            ..=1 => Self::LOWEST,
            _ if number >= Self::HIGHEST.number() => Self::HIGHEST,
            _ => Self(number as u8),
        }
    }

    /// Every rung, from the lowest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::HIGHEST.0).map(Self)
    }

    /// Counted from 1.
    pub const fn number(self) -> i32 {
        self.0 as i32
    }

    pub(super) fn choose(self, position: Position, dice: &mut Dice, weights: &Weights) -> Choice {
        let tenths = u32::from(HAZE[usize::from(self.0 - 1)]);
        // Chance rounds it up or down, so that sight too grows in small steps.
        let depth = ((SIGHT + dice.roll(tenths)) / tenths).max(1);
        let haze = tenths as i32 * DISC / 10;
        let is_opening = position.empties().len() >= OPENING_EMPTIES;
        let chance = if is_opening { haze.max(OPENING_CHANCE) } else { haze };
        let tables = Tables::new(1024 << depth);
        with_best_kernel!(|kernel| {
            let mut searcher = Searcher::new(kernel, weights, Scoring::Discs, &tables);
            let appeal = |square| {
                let greed = position.flips(square).len() as i32 * haze / GREED;
                let value = searcher.value_of(position.board(), square, depth);
                (value + greed + dice.roll(chance as u32 + 1) as i32, square)
            };
            let best = position.legal_moves().into_iter().map(appeal).max();
            Choice { square: best.expect("there is a legal move").1, nodes: searcher.nodes() }
        })
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rung-{}", self.0)
    }
}

impl FromStr for Rung {
    type Err = ParseLevelError;

    /// Reads `rung-7`, in any case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::all().find(|it| it.to_string().eq_ignore_ascii_case(text)).ok_or(ParseLevelError)
    }
}

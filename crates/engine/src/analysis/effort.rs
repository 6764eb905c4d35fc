//! How long an analysis works, and on which moves.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::search::{Plan, Scope};
use crate::{Scoring, Share, Square};

/// With this many empty squares or fewer, a review's search can see the end of the game. It gets
/// more work there, which buys far more accuracy than it does earlier.
const LATE_EMPTIES: usize = 28;

// A review's work on a position. Together these fill the time that its benchmark allows.
const EARLY_WORK: u64 = 2_000_000;
const LATE_WORK: u64 = 15_000_000;
/// About ten moves ahead, which is as far as poor moves are valued.
const ALIKE_WORK: u64 = 400_000;
/// A solution that takes more is left to the second look, so that there are estimates meanwhile.
const SOLVING_WORK: u64 = 50_000_000;

/// How long [`analyse`](crate::analyse) works on a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effort {
    /// A first look, of a few milliseconds.
    Quick,
    /// Every move alike: for a tenth of a second or so, or exactly from
    /// [`EXACT_EMPTIES`](Self::EXACT_EMPTIES).
    Full,
    /// What a review spends on a position, most of it on the best moves. It is exact from
    /// [`EXACT_EMPTIES`](Self::EXACT_EMPTIES), unless that would take seconds.
    Review {
        /// A move to leave out, with its mirror images, since the next position will value it.
        except: Option<Square>,
    },
    /// Several times the work of [`Review`](Self::Review), and always exact from
    /// [`EXACT_EMPTIES`](Self::EXACT_EMPTIES). There it reports its progress, since it may be long.
    SecondLook {
        /// A move to leave out, likewise.
        except: Option<Square>,
    },
    /// Every move of a share alike, until all are exact by this rule. Before the ending, that is never:
    /// it is for [`analyse_with_progress`](crate::analyse_with_progress), which can be stopped.
    Unlimited(Scoring, Share),
    /// What a board program asks for: the best few moves, at a fixed depth or to the end once that
    /// costs about as much, by the tournament rule. Other moves' values are rough. It reports its progress.
    Hint {
        /// How many.
        moves: NonZeroU8,
        /// How many moves ahead.
        depth: NonZeroU8,
    },
}

impl Effort {
    /// With this many empty squares or fewer, a finished review is exact.
    pub const EXACT_EMPTIES: usize = 20;

    /// The move that it leaves out, if any.
    pub const fn except(self) -> Option<Square> {
        match self {
            Self::Review { except } | Self::SecondLook { except } => except,
            _ => None,
        }
    }

    pub(super) const fn share(self) -> Share {
        if let Self::Unlimited(_, share) = self { share } else { Share::WHOLE }
    }

    pub(super) const fn scoring(self) -> Scoring {
        match self {
            Self::Unlimited(scoring, _) => scoring,
            Self::Hint { .. } => Scoring::Tournament,
            _ => Scoring::Discs,
        }
    }

    pub(super) fn scope(self, empties: usize) -> Scope {
        let exact_empties = Self::EXACT_EMPTIES as u32;
        let alike = |plan| Scope {
            plan,
            alike_until: u64::MAX,
            best_moves: 1,
            most_work: u64::MAX,
            watched: false,
        };
        let best_first = |times: u64| {
            let work = times * if empties <= LATE_EMPTIES { LATE_WORK } else { EARLY_WORK };
            Scope {
                alike_until: ALIKE_WORK,
                ..alike(Plan { depth: u32::MAX, work, exact_empties })
            }
        };
        match self {
            Self::Quick => alike(Plan { depth: 6, work: 20_000, exact_empties: 11 }),
            Self::Full => alike(Plan { depth: 16, work: 1_200_000, exact_empties }),
            Self::Review { .. } if empties > Self::EXACT_EMPTIES => best_first(1),
            Self::SecondLook { .. } if empties > Self::EXACT_EMPTIES => best_first(3),
            Self::Review { .. } => Scope { most_work: SOLVING_WORK, ..alike(Plan::EXACT) },
            Self::SecondLook { .. } | Self::Unlimited(..) => {
                Scope { watched: true, ..alike(Plan::EXACT) }
            }
            Self::Hint { moves, depth } => {
                let depth = u32::from(depth.get());
                let plan =
                    Plan { depth, work: u64::MAX, exact_empties: (2 * depth).min(14 + depth / 2) };
                Scope {
                    alike_until: 0,
                    best_moves: moves.get().into(),
                    watched: true,
                    ..alike(plan)
                }
            }
        }
    }
}

//! A long analysis dealt out among several workers, which share no memory.

use serde::{Deserialize, Serialize};

use super::Orientation;
use crate::{Position, SquareSet};

/// Some of a position's moves. Mirror images of one move are in the same share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    index: usize,
    count: usize,
}

impl Share {
    /// Every move.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// One for each of so many `workers`, as far as there are moves to go round.
    pub fn all(position: Position, workers: usize) -> impl Iterator<Item = Self> {
        let count = workers.min(Orientation::of(position).distinct_moves(None).len()).max(1);
        (0..count).map(move |index| Self { index, count })
    }

    pub(super) fn of(self, moves: SquareSet) -> SquareSet {
        moves.into_iter().skip(self.index).step_by(self.count).collect()
    }
}

//! The bare bitboards that searches work on.
//!
//! ```text
//!    a  b  c  d  e  f  g  h
//! 1  0  1  2  3  4  5  6  7
//! 2  8  9 10 11 12 13 14 15
//!    ...
//! 8 56 57 58 59 60 61 62 63
//! ```

use crate::Square;

/// The discs of the side to move and of the other side. It knows no colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board {
    pub own: u64,
    pub other: u64,
}

impl Board {
    #[inline(always)]
    pub const fn empties(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub const fn empty_count(self) -> u32 {
        self.empties().count_ones()
    }

    /// The mover's discs less the other side's.
    #[inline(always)]
    pub const fn lead(self) -> i32 {
        self.own.count_ones() as i32 - self.other.count_ones() as i32
    }

    /// The board as the other side sees it.
    #[inline(always)]
    pub const fn passed(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The board after a disc on `square` has turned `flips`, as the other side sees it.
    #[inline(always)]
    pub const fn played(self, square: Square, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own ^ flips ^ square.bit() }
    }
}

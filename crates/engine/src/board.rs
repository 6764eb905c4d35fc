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

/// With rows and columns swapped. It is one step at a time for all, which compiles to vectors.
#[inline(always)]
pub(crate) fn transposed<const N: usize>(mut sets: [u64; N]) -> [u64; N] {
    for (distance, mask) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)]
    {
        for set in &mut sets {
            let swapped = (*set ^ *set >> distance) & mask;
            *set ^= swapped | swapped << distance;
        }
    }
    sets
}

//! The arithmetic of the evaluation: sixteen numbers of 16 bits at a time. Left to the compiler's
//! own vectors, a search takes half as long again.

/// A vector in memory.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(crate) struct Lanes(pub [i16; 16]);

/// Numbers that add up lane by lane: integers in a search, and floats in training.
pub trait Addend: Copy {
    /// The sum in each lane.
    #[must_use]
    fn plus(self, other: Self) -> Self;
}

/// A vector in a kernel's registers. Results of 16 bits wrap round.
pub(crate) trait Vector: Addend {
    fn times(self, other: Self) -> Self;

    fn less_256_times(self, other: Self) -> Self;

    /// Each lane shifted down by eight bits, with its sign.
    fn high_bytes(self) -> Self;

    /// Each lane, but no further from zero than `most`.
    fn within(self, most: i16) -> Self;

    /// The products of each pair in every lane, all added up in 32 bits.
    fn dot<const N: usize>(pairs: [[Self; 2]; N]) -> i32;
}

impl Lanes {
    #[inline(always)]
    fn zip(mut self, other: Self, join: impl Fn(i16, i16) -> i16) -> Self {
        for (lane, other) in self.0.iter_mut().zip(other.0) {
            *lane = join(*lane, other);
        }
        self
    }
}

impl Addend for Lanes {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, i16::wrapping_add)
    }
}

/// The portable twin.
impl Vector for Lanes {
    #[inline(always)]
    fn times(self, other: Self) -> Self {
        self.zip(other, i16::wrapping_mul)
    }

    #[inline(always)]
    fn less_256_times(self, other: Self) -> Self {
        self.zip(other, |lane, other| lane.wrapping_sub(other << 8))
    }

    #[inline(always)]
    fn high_bytes(self) -> Self {
        Self(self.0.map(|lane| lane >> 8))
    }

    #[inline(always)]
    fn within(self, most: i16) -> Self {
        Self(self.0.map(|lane| lane.clamp(-most, most)))
    }

    #[inline(always)]
    fn dot<const N: usize>(pairs: [[Self; 2]; N]) -> i32 {
        let dot = |[left, right]: &[Self; 2]| {
            left.0.iter().zip(&right.0).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum::<i32>()
        };
        pairs.iter().map(dot).sum()
    }
}

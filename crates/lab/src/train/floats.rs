//! A row of the evaluation in floats, with arithmetic that compiles to vectors.

use reversi_engine::training::{Addend, WIDTH};

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Floats(pub [f32; WIDTH]);

impl Floats {
    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(usize) -> f32) -> Self {
        let mut lanes = Self::default();
        for lane in 0..WIDTH {
            lanes.0[lane] = value(lane);
        }
        lanes
    }

    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        Self::from_fn(|lane| self.0[lane] * other.0[lane])
    }

    #[inline(always)]
    pub fn scaled(self, factor: f32) -> Self {
        Self::from_fn(|lane| self.0[lane] * factor)
    }

    /// Added up in a fixed order, so that every processor gets the same.
    #[inline(always)]
    pub fn sum(self) -> f32 {
        let mut eights = [0.0; 8];
        for chunk in self.0.as_chunks::<8>().0 {
            for lane in 0..8 {
                eights[lane] += chunk[lane];
            }
        }
        eights.iter().sum()
    }
}

impl Addend for Floats {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self::from_fn(|lane| self.0[lane] + other.0[lane])
    }
}

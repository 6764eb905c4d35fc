//! A [`Vector`] in two 128-bit registers.

#![allow(unsafe_code)]

use std::arch::wasm32::{
    i16x8_add, i16x8_max, i16x8_min, i16x8_mul, i16x8_shl, i16x8_shr, i16x8_splat, i16x8_sub,
    i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane as lane, i32x4_splat, v128,
};

use crate::kernel::{Addend, Lanes, Vector};

#[derive(Clone, Copy)]
pub(crate) struct Words([v128; 2]);

impl Words {
    #[inline(always)]
    pub fn new(lanes: &Lanes) -> Self {
        // SAFETY: both are 32 bytes, of which any are valid.
        Self(unsafe { std::mem::transmute::<Lanes, [v128; 2]>(*lanes) })
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(v128, v128) -> v128) -> Self {
        Self([join(self.0[0], other.0[0]), join(self.0[1], other.0[1])])
    }
}

impl Addend for Words {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, |a, b| i16x8_add(a, b))
    }
}

impl Vector for Words {
    #[inline(always)]
    fn times(self, other: Self) -> Self {
        self.zip(other, |a, b| i16x8_mul(a, b))
    }

    #[inline(always)]
    fn less_256_times(self, other: Self) -> Self {
        self.zip(other, |half, other| i16x8_sub(half, i16x8_shl(other, 8)))
    }

    #[inline(always)]
    fn high_bytes(self) -> Self {
        Self(self.0.map(|half| i16x8_shr(half, 8)))
    }

    #[inline(always)]
    fn within(self, most: i16) -> Self {
        Self(self.0.map(|half| i16x8_min(i16x8_max(half, i16x8_splat(-most)), i16x8_splat(most))))
    }

    #[inline(always)]
    fn dot<const N: usize>(pairs: [[Self; 2]; N]) -> i32 {
        let mut sums = i32x4_splat(0);
        for [left, right] in pairs {
            let [first, second] = left.zip(right, |a, b| i32x4_dot_i16x8(a, b)).0;
            sums = i32x4_add(sums, i32x4_add(first, second));
        }
        lane::<0>(sums) + lane::<1>(sums) + lane::<2>(sums) + lane::<3>(sums)
    }
}

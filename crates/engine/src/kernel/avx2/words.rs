//! A [`Vector`] in one 256-bit register.

use std::arch::x86_64::{
    __m256i, _mm_add_epi32, _mm_cvtsi128_si32, _mm_shuffle_epi32, _mm256_add_epi16,
    _mm256_add_epi32, _mm256_castsi256_si128, _mm256_extracti128_si256, _mm256_madd_epi16,
    _mm256_max_epi16, _mm256_min_epi16, _mm256_mullo_epi16, _mm256_set1_epi16,
    _mm256_setzero_si256, _mm256_slli_epi16, _mm256_srai_epi16, _mm256_sub_epi16,
};

use super::Avx2;
use crate::kernel::{Addend, Lanes, Vector};

/// It takes an [`Avx2`] to make one, so the instructions are there: that is why each use is safe.
#[derive(Clone, Copy)]
pub(crate) struct Words(__m256i);

impl Words {
    #[inline(always)]
    pub fn new(_: Avx2, lanes: &Lanes) -> Self {
        // SAFETY: both are 32 bytes, of which any are valid.
        Self(unsafe { std::mem::transmute::<Lanes, __m256i>(*lanes) })
    }
}

impl Addend for Words {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }
}

impl Vector for Words {
    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self(unsafe { _mm256_mullo_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn less_256_times(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi16(self.0, _mm256_slli_epi16::<8>(other.0)) })
    }

    #[inline(always)]
    fn high_bytes(self) -> Self {
        Self(unsafe { _mm256_srai_epi16::<8>(self.0) })
    }

    #[inline(always)]
    fn within(self, most: i16) -> Self {
        Self(unsafe {
            _mm256_min_epi16(
                _mm256_max_epi16(self.0, _mm256_set1_epi16(-most)),
                _mm256_set1_epi16(most),
            )
        })
    }

    #[inline(always)]
    fn dot<const N: usize>(pairs: [[Self; 2]; N]) -> i32 {
        const { assert!(N > 0) };
        unsafe {
            let mut sums = _mm256_setzero_si256();
            for [left, right] in pairs {
                sums = _mm256_add_epi32(sums, _mm256_madd_epi16(left.0, right.0));
            }
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b1110>(four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b01>(two)))
        }
    }
}

//! The four lines through a square, one in each lane of a 256-bit vector.

#![allow(unsafe_code)]

mod words;

use std::arch::x86_64::{
    __m256i, _MM_HINT_T0, _mm_cvtsi128_si64, _mm_or_si128, _mm_prefetch, _mm_unpackhi_epi64,
    _mm256_add_epi64 as add, _mm256_and_si256 as and, _mm256_andnot_si256 as not_and,
    _mm256_castsi256_si128, _mm256_cmpeq_epi64 as equal, _mm256_cmpgt_epi64 as greater,
    _mm256_extracti128_si256, _mm256_or_si256 as or, _mm256_set_epi64x, _mm256_set1_epi64x,
    _mm256_sllv_epi64 as shift_left, _mm256_srlv_epi64 as shift_right,
};

use super::lines::RAYS;
use super::{INNER_COLUMNS, Kernel, Lanes};
use crate::Square;
use crate::board::Board;

const STEPS: [u64; 4] = [1, 8, 9, 7];

/// Proof that the processor has AVX2 and the bit instructions that come with it.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Kernel for Avx2 {
    type Vector = words::Words;

    #[inline(always)]
    fn load(self, lanes: &Lanes) -> Self::Vector {
        words::Words::new(self, lanes)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: only `detect` makes an `Avx2`, and it has found the instructions.
        unsafe { moves(board) }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        // SAFETY: as in `moves`.
        unsafe { flips(board, square) }
    }

    #[inline(always)]
    fn prefetch<T>(self, item: &T) {
        // SAFETY: as in `moves`.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast()) }
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[inline]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn accelerated<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: as in `moves`.
        unsafe { accelerated(work) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn moves(board: Board) -> u64 {
    let (step, own) = (lanes(STEPS), splat(board.own));
    let double_step = add(step, step);
    let other = and(splat(board.other), lanes([INNER_COLUMNS, !0, INNER_COLUMNS, INNER_COLUMNS]));

    let mut forward = and(other, shift_left(own, step));
    let mut backward = and(other, shift_right(own, step));
    forward = or(forward, and(other, shift_left(forward, step)));
    backward = or(backward, and(other, shift_right(backward, step)));
    let forward_pairs = and(other, shift_left(other, step));
    let backward_pairs = shift_right(forward_pairs, step);
    for _ in 0..2 {
        forward = or(forward, and(forward_pairs, shift_left(forward, double_step)));
        backward = or(backward, and(backward_pairs, shift_right(backward, double_step)));
    }
    union(or(shift_left(forward, step), shift_right(backward, step))) & board.empties()
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips(board: Board, square: Square) -> u64 {
    let rays = &RAYS[square.index()];
    let (own, other) = (splat(board.own), splat(board.other));

    // Forward, subtracting one sets every bit below the first square that stops the run.
    let ray = lanes(rays.forward);
    let stops = not_and(other, ray);
    let below = add(stops, splat(!0));
    let closer = and(not_and(below, stops), own);
    let forward = not_and(equal(closer, splat(0)), and(below, and(other, ray)));

    // Backward, the first stop is the highest bit. Smearing it down leaves the run above it, and
    // it is the mover's if the mover's stops make a larger number than the empty ones.
    let ray = lanes(rays.backward);
    let stops = not_and(other, ray);
    let closed = greater(and(own, stops), not_and(own, stops));
    let (mut shadow, mut step) = (stops, lanes(STEPS));
    for _ in 0..3 {
        shadow = or(shadow, shift_right(shadow, step));
        step = add(step, step);
    }
    union(or(forward, not_and(shadow, and(closed, ray))))
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat(bits: u64) -> __m256i {
    _mm256_set1_epi64x(bits as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn lanes([a, b, c, d]: [u64; 4]) -> __m256i {
    _mm256_set_epi64x(d as i64, c as i64, b as i64, a as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(lanes: __m256i) -> u64 {
    let halves = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
}

use super::lines::RAYS;
use super::{INNER_COLUMNS, Kernel, Lanes};
use crate::Square;
use crate::board::Board;

/// Plain 64-bit arithmetic.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    type Vector = Lanes;

    #[inline(always)]
    fn load(self, lanes: &Lanes) -> Lanes {
        *lanes
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let inner = board.other & INNER_COLUMNS;
        let beyond = beyond_runs::<1>(board.own, inner)
            | beyond_runs::<8>(board.own, board.other)
            | beyond_runs::<9>(board.own, inner)
            | beyond_runs::<7>(board.own, inner);
        beyond & board.empties()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        (0..4).fold(0, |flips, line| {
            flips
                | forward_flips(board, rays.forward[line])
                | backward_flips(board, rays.backward[line])
        })
    }
}

/// The squares just past each run of `other` that starts next to `own`, both ways along a line.
#[inline(always)]
pub(super) fn beyond_runs<const STEP: u32>(own: u64, other: u64) -> u64 {
    let mut forward = other & (own << STEP);
    let mut backward = other & (own >> STEP);
    forward |= other & (forward << STEP);
    backward |= other & (backward >> STEP);
    // A run is at most six long: two single steps, then two double ones over pairs.
    let pairs = other & (other << STEP);
    for _ in 0..2 {
        forward |= pairs & (forward << (2 * STEP));
        backward |= (pairs >> STEP) & (backward >> (2 * STEP));
    }
    forward << STEP | backward >> STEP
}

/// The run of the other side's discs at the low end of `ray`, if the mover's disc closes it.
#[inline(always)]
fn forward_flips(board: Board, ray: u64) -> u64 {
    let stops = ray & !board.other;
    let closer = stops & stops.wrapping_neg() & board.own;
    closer.saturating_sub(1) & ray
}

/// The run of the other side's discs at the high end of `ray`, if the mover's disc closes it.
#[inline(always)]
fn backward_flips(board: Board, ray: u64) -> u64 {
    let stops = ray & !board.other;
    let closer = (1_u64 << 63).wrapping_shr(stops.leading_zeros()) & board.own & ray;
    (closer.wrapping_neg() << 1) & ray
}

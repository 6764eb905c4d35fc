//! Move generation, flips and vectors: a portable version, and vector twins that give the same answers.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod last_flip;
mod lines;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod vector;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
pub(crate) use last_flip::last_flip_count;
pub(crate) use portable::Portable;
/// The fastest kernel that every processor running this build has.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub(crate) use portable::Portable as Baseline;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use simd128::Simd128 as Baseline;
pub use vector::Addend;
pub(crate) use vector::{Lanes, Vector};

use crate::Square;
use crate::board::Board;

/// Columns b to g. A run of discs that can be turned sideways lies within them, so masking with
/// this also keeps shifts from wrapping.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The operations that searches spend their time in.
pub(crate) trait Kernel: Copy {
    type Vector: Vector;

    fn load(self, lanes: &Lanes) -> Self::Vector;

    #[inline(always)]
    fn splat(self, number: i16) -> Self::Vector {
        self.load(&Lanes([number; 16]))
    }

    /// The squares where the mover may play.
    fn moves(self, board: Board) -> u64;

    /// The discs turned by a move on the empty `square`.
    fn flips(self, board: Board, square: Square) -> u64;

    /// Runs `work` compiled for this kernel's instructions. The closure must be
    /// `#[inline(always)]`, and each function that is not inlined calls this anew.
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    /// Starts to bring `item` into the processor's cache, if there is an instruction for that.
    #[inline(always)]
    fn prefetch<T>(self, _item: &T) {}

    /// The board after a legal move.
    #[inline(always)]
    fn play(self, board: Board, square: Square) -> Board {
        board.played(square, self.flips(board, square))
    }
}

/// Evaluates an expression with the fastest kernel that this processor has.
macro_rules! with_best_kernel {
    (|$kernel:ident| $body:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = $crate::kernel::Avx2::detect() {
                break 'chosen ($body);
            }
            let $kernel = $crate::kernel::Baseline;
            break 'chosen ($body);
        }
    };
}
pub(crate) use with_best_kernel;

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::{Board, Kernel, Portable};
    use crate::eval::Node;
    use crate::{SquareSet, Weights};

    #[test]
    fn the_vector_kernel_agrees_with_the_portable_one() {
        let weights =
            Weights::from_bytes(include_bytes!("../../../../public/weights.bin")).unwrap();
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..20_000 {
            let mut bits = || random.next_u64();
            let (discs, mine) = (bits() | bits(), bits() & bits());
            let board = Board { own: discs & mine, other: discs & !mine };
            with_best_kernel!(|kernel| {
                assert_eq!(kernel.moves(board), Portable.moves(board), "{board:x?}");
                let (node, own, other) =
                    (Node::new(board), kernel.moves(board), kernel.moves(board.passed()));
                let value = weights.evaluate(Portable, &node, own, other);
                assert_eq!(weights.evaluate(kernel, &node, own, other), value, "{board:x?}");
                for square in SquareSet(board.empties()) {
                    let expected = Portable.flips(board, square);
                    assert_eq!(kernel.flips(board, square), expected, "{square} {board:x?}");
                }
            });
        }
    }
}

//! The patterns of a board, grouped by the corners that they touch.

use super::Node;
use super::access::Access;
use super::patterns::{LAYOUT, Region, count_entries};
use crate::kernel::Addend;

/// Something for each region of the board: the four corners, clockwise from a1; the side that
/// follows each; the diagonals from a1 and from h1; and the board as a whole.
#[derive(Clone, Copy, Debug)]
pub struct Regions<T>(pub [T; 11]);

/// What `sum` makes of each region's table entries. It must be `#[inline(always)]`.
#[inline(always)]
pub(crate) fn read<T>(
    node: &Node,
    own_moves: u64,
    other_moves: u64,
    sum: impl Fn(&[usize]) -> T,
) -> Regions<T> {
    let access = Access::new(node.board, own_moves, other_moves);
    // Kept in memory, where each byte is one instruction away.
    let access = std::hint::black_box(&access);
    // Spelt out, since the compiler does not unroll so long a loop.
    let falling = sum(&entries::<5>(node, Region::Diagonal, 0, &[]));
    let rising = sum(&entries::<5>(node, Region::Diagonal, 1, &[]));
    Regions([
        sum(&entries::<6>(node, Region::Corner, 0, &[access.corner(0)])),
        sum(&entries::<6>(node, Region::Corner, 1, &[access.corner(1)])),
        sum(&entries::<6>(node, Region::Corner, 2, &[access.corner(2)])),
        sum(&entries::<6>(node, Region::Corner, 3, &[access.corner(3)])),
        sum(&entries::<10>(node, Region::Side, 0, &access.side(0))),
        sum(&entries::<10>(node, Region::Side, 1, &access.side(1))),
        sum(&entries::<10>(node, Region::Side, 2, &access.side(2))),
        sum(&entries::<10>(node, Region::Side, 3, &access.side(3))),
        falling,
        rising,
        sum(&count_entries(node.board.empty_count(), own_moves, other_moves)),
    ])
}

/// A region's patterns of discs, and then those of `access`.
#[inline(always)]
fn entries<const N: usize>(
    node: &Node,
    region: Region,
    number: usize,
    access: &[usize],
) -> [usize; N] {
    let mut entries = [0; N];
    let (of_discs, of_access) = entries.split_at_mut(N - access.len());
    for (entry, pattern) in of_discs.iter_mut().zip(region.first_pattern(number)..) {
        *entry = LAYOUT.starts[pattern] + usize::from(node.contents.0[pattern]);
    }
    of_access.copy_from_slice(access);
    entries
}

impl<T: Addend> Regions<T> {
    /// For each corner, the sum of the regions that touch it.
    #[inline(always)]
    pub fn by_corner(&self) -> [T; 4] {
        let [a1, h1, h8, a8, top, right, bottom, left, falling, rising, whole] = self.0;
        let (falling, rising) = (falling.plus(whole), rising.plus(whole));
        [
            a1.plus(left).plus(top).plus(falling),
            h1.plus(top).plus(right).plus(rising),
            h8.plus(right).plus(bottom).plus(falling),
            a8.plus(bottom).plus(left).plus(rising),
        ]
    }

    /// The other way about: for each region, the sum of what the corners that it touches have.
    #[inline(always)]
    pub fn from_corners([a1, h1, h8, a8]: [T; 4]) -> Self {
        let (top, right, bottom, left) = (a1.plus(h1), h1.plus(h8), h8.plus(a8), a8.plus(a1));
        Self([a1, h1, h8, a8, top, right, bottom, left, a1.plus(h8), h1.plus(a8), top.plus(bottom)])
    }

    /// The sum of all.
    #[inline(always)]
    pub fn total(&self) -> T {
        let mut total = self.0[0];
        for &region in &self.0[1..] {
            total = total.plus(region);
        }
        total
    }
}

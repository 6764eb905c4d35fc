//! The learned evaluation: a row of numbers for each pattern on the board, summed and squared.
//!
//! A row starts with the pattern's weight at a few anchor stages of the game, between which the
//! other stages are interpolated. The rest are factors. The rows of the patterns that touch a corner
//! are added up, and the square of each sum counts by a gain. So what one pattern is worth depends
//! on the others round the same corner, as an X-square's worth does on its diagonal and its edges.

mod access;
mod file;
mod node;
mod patterns;
mod regions;

use std::array::from_fn;
use std::fmt;

use access::ENTRIES;
pub use file::{Parameters, WeightsError};
pub(crate) use node::Node;
pub use regions::Regions;
pub(crate) use regions::read;

use crate::kernel::{Addend, Kernel, Lanes, Vector};

/// One disc, in the units of evaluation and search.
pub(crate) const DISC: i32 = 64;
/// How many numbers a pattern has: half a cache line of them.
pub const WIDTH: usize = 32;
/// How many of them are weights at anchor stages: those of 4, 12, ... 52 empty squares.
pub const ANCHORS: usize = 7;
/// How many steps of a weight make one disc.
pub const STEPS_PER_DISC: i32 = 8;
/// A corner's sum counts for no more steps than this, so that its product with a gain fits 16 bits.
pub const MOST_STEPS: i16 = 255;
/// What a gain times a sum's square, in steps, comes to when it is worth one disc.
pub const GAIN_PER_DISC: i32 = 1 << 17;
/// The parts in which two neighbouring anchors share a stage. A stage is two moves.
pub const SHARES: i16 = 4;

/// A pattern's numbers, or the gains that go with them.
pub type Row = [i8; WIDTH];

const HALF: usize = WIDTH / 2;

/// Long enough that no pattern's contents can point past its end, which spares the bounds checks.
type Table = [Entry; ENTRIES + (1 << 16)];

/// The learned evaluation, which Expert, Master and analysis need.
pub struct Weights {
    table: Box<Table>,
    /// By empty squares.
    stages: Box<[Stage; 65]>,
}

/// A row with its second half in the high bytes and its first in the low ones, plus [`OFFSET`]. Then
/// one shift and two additions of 16 bits sum it all, in vectors.
type Entry = Lanes;
const OFFSET: i16 = 128;

struct Stage {
    shares: Lanes,
    gains: [Lanes; 2],
}

impl Weights {
    /// Reads a weights file.
    ///
    /// # Errors
    /// If the file is of another kind, cut short or altered.
    pub fn from_bytes(file: &[u8]) -> Result<Self, WeightsError> {
        let by_entry = rows_by_entry();
        let Parameters { rows, gains } = Parameters::decode(file, row_count(&by_entry))?;
        let entry = |index| {
            let row = by_entry.get(index).map_or(&[0; WIDTH], |&it| &rows[it as usize]);
            Lanes(from_fn(|lane| {
                i16::from(row[HALF + lane]) << 8 | (i16::from(row[lane]) + OFFSET)
            }))
        };
        let table: Vec<_> = (0..size_of::<Table>() / size_of::<Entry>()).map(entry).collect();
        let stage = |empties| Stage {
            shares: Lanes(from_fn(|lane| anchor_share(lane, empties))),
            gains: from_fn(|half| Lanes(from_fn(|lane| gains[empties][half * HALF + lane].into()))),
        };
        let table = table.try_into().expect("it has that length");
        Ok(Self { table, stages: Box::new(from_fn(stage)) })
    }

    /// The mover's expected final lead, given where each side can move.
    #[inline(never)]
    pub(crate) fn evaluate(
        &self,
        kernel: impl Kernel,
        node: &Node,
        own_moves: u64,
        other_moves: u64,
    ) -> i32 {
        kernel.run(
            #[inline(always)]
            move || {
                let regions = read(
                    node,
                    own_moves,
                    other_moves,
                    #[inline(always)]
                    |entries| self.sum(kernel, entries),
                );
                self.stages[node.board.empty_count() as usize].value(kernel, &regions)
            },
        )
    }

    #[inline(always)]
    fn sum<K: Kernel>(&self, kernel: K, entries: &[usize]) -> Sums<K::Vector> {
        let mut sums =
            Sums { both: kernel.splat(-OFFSET * entries.len() as i16), high: kernel.splat(0) };
        for &entry in entries {
            let both = kernel.load(&self.table[entry]);
            sums = sums.plus(Sums { both, high: both.high_bytes() });
        }
        // Or the compiler puts off the additions, and spills every entry meanwhile.
        std::hint::black_box(sums)
    }
}

impl Stage {
    #[inline(always)]
    fn value<K: Kernel>(&self, kernel: K, regions: &Regions<Sums<K::Vector>>) -> i32 {
        let mut squares = [[kernel.splat(0); 2]; 8];
        let corners = regions.by_corner();
        for (index, square) in squares.iter_mut().enumerate() {
            let sum = corners[index / 2].halves()[index % 2].within(MOST_STEPS);
            *square = [sum, sum.times(kernel.load(&self.gains[index % 2]))];
        }
        let weights = Vector::dot([[regions.total().halves()[0], kernel.load(&self.shares)]]);
        let value = weights * (DISC / STEPS_PER_DISC / i32::from(SHARES))
            + Vector::dot(squares) / (GAIN_PER_DISC / DISC);
        value.clamp(1 - 64 * DISC, 64 * DISC - 1)
    }
}

/// Some [`Entry`]s added up as they are, less their offsets, and their high bytes alone.
#[derive(Clone, Copy)]
struct Sums<V> {
    both: V,
    high: V,
}

impl<V: Vector> Sums<V> {
    /// The sum of their rows.
    #[inline(always)]
    fn halves(self) -> [V; 2] {
        [self.both.less_256_times(self.high), self.high]
    }
}

impl<V: Vector> Addend for Sums<V> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self { both: self.both.plus(other.both), high: self.high.plus(other.high) }
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}

/// By table entry: the row that it holds. Contents that mirror each other share one.
pub(crate) fn rows_by_entry() -> Vec<u32> {
    let (mut rows, mut fresh) = (Vec::with_capacity(ENTRIES), 0..);
    for part in patterns::mirrored_contents().chain(access::mirrored_contents()) {
        let start = rows.len();
        for (contents, mirrored) in part.into_iter().enumerate() {
            let shared = (mirrored < contents).then(|| rows[start + mirrored]);
            rows.extend(shared.or_else(|| fresh.next()));
        }
    }
    rows
}

pub(crate) fn row_count(by_entry: &[u32]) -> usize {
    by_entry.last().map_or(0, |&last| last as usize + 1)
}

/// How many [`SHARES`] a lane's weight has with so many empty squares. A factor has none.
pub fn anchor_share(lane: usize, empties: usize) -> i16 {
    let shares = SHARES as usize;
    let stage = (empties.saturating_sub(4) / 2).min((ANCHORS - 1) * shares);
    shares.saturating_sub(stage.abs_diff(lane * shares)) as i16
}

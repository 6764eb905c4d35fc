//! The learned evaluation: a sum of weights, one for each pattern on the board.
//!
//! Weights change with the stage of the game, every two moves. Only those of a few anchor stages
//! are learned and stored; the stages between are interpolated.

mod access;
mod file;
mod node;
mod patterns;

use std::fmt;

use access::{ACCESSES, ENTRIES};
pub(crate) use file::decode;
pub use file::{Parameter, WeightsError, encode};
pub(crate) use node::Node;
use patterns::{LAYOUT, PATTERNS, count_entries};

/// One disc, in the units of evaluation and search.
pub(crate) const DISC: i32 = 64;
/// How many steps of a stored parameter make one disc.
pub const STEPS_PER_DISC: i32 = 8;
/// How many weights make up one evaluation.
pub const TERMS: usize = PATTERNS + 2 + ACCESSES;
/// How many stages have weights of their own: those at 4, 12, ... 52 empty squares.
pub const ANCHORS: usize = 7;
pub(crate) const STAGES_PER_ANCHOR: usize = 4;
const STAGES: usize = (ANCHORS - 1) * STAGES_PER_ANCHOR + 1;

/// A table and what follows it, long enough that no pattern's contents can point past its end.
/// That spares the bounds checks.
type PaddedTable = [i32; ENTRIES + (3 << 16)];

/// The learned evaluation, which Expert, Master and analysis need.
pub struct Weights {
    /// A table for each two neighbouring anchors, one after another. An entry has the first one's
    /// weight in its low half and the second's in its high half, so one addition sums both, and a
    /// search finds all its stages in the same few cache lines.
    tables: Vec<i32>,
}

impl Weights {
    /// Reads a weights file.
    ///
    /// # Errors
    /// If the file is of another kind, cut short or altered.
    pub fn from_bytes(file: &[u8]) -> Result<Self, WeightsError> {
        let by_entry = parameters();
        let stored = decode(file, by_entry[ENTRIES - 1] as usize + 1)?;
        let length = (ANCHORS - 2) * ENTRIES + size_of::<PaddedTable>() / size_of::<i32>();
        let mut tables = Vec::with_capacity(length);
        for anchor in 0..ANCHORS - 1 {
            tables.extend(by_entry.iter().map(|&parameter| {
                let weights = &stored[parameter as usize];
                i32::from(weights[anchor]) + (i32::from(weights[anchor + 1]) << 16)
            }));
        }
        tables.resize(length, 0);
        Ok(Self { tables })
    }

    /// The mover's expected final lead, given where each side can move.
    #[inline(always)]
    pub(crate) fn evaluate(&self, node: &Node, own_moves: u64, other_moves: u64) -> i32 {
        let [(below, below_share), (_, above_share)] = blend(stage(node.board.empty_count()));
        let table: &PaddedTable =
            self.tables[below * ENTRIES..].first_chunk().expect("the end is padded");
        let mut sums = 0;
        visit_entries(
            node,
            own_moves,
            other_moves,
            #[inline(always)]
            |entry| sums += table[entry],
        );
        let low = i32::from(sums as i16);
        let sum = low * i32::from(below_share) + ((sums - low) >> 16) * i32::from(above_share);
        let scale = DISC / STEPS_PER_DISC / STAGES_PER_ANCHOR as i32;
        (sum * scale).clamp(1 - 64 * DISC, 64 * DISC - 1)
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}

/// Visits the [`TERMS`] table entries that [`Weights::evaluate`] adds up.
#[inline(always)]
pub(crate) fn visit_entries(
    node: &Node,
    own_moves: u64,
    other_moves: u64,
    mut visit: impl FnMut(usize),
) {
    // Spelt out, since the compiler does not unroll so long a loop.
    macro_rules! patterns_from {
        ($($first:literal)*) => {$(
            for pattern in $first..PATTERNS.min($first + 8) {
                visit(LAYOUT.starts[pattern] + usize::from(node.contents.0[pattern]));
            }
        )*};
    }
    patterns_from!(0 8 16 24 32 40);
    // This keeps the slow loads above ahead of the arithmetic below, which saves 7% of a search.
    let own_moves = std::hint::black_box(own_moves);
    for entry in count_entries(node.board.empty_count(), own_moves, other_moves) {
        visit(entry);
    }
    access::visit(node.board, own_moves, other_moves, visit);
}

/// By table entry: the parameter that it holds. Contents that mirror each other share one.
pub(crate) fn parameters() -> Vec<u32> {
    let (mut parameters, mut fresh) = (Vec::with_capacity(ENTRIES), 0..);
    for part in patterns::mirrored_contents().chain(access::mirrored_contents()) {
        let start = parameters.len();
        for (contents, mirrored) in part.into_iter().enumerate() {
            let shared = (mirrored < contents).then(|| parameters[start + mirrored]);
            parameters.extend(shared.or_else(|| fresh.next()));
        }
    }
    parameters
}

#[inline(always)]
pub(crate) fn stage(empties: u32) -> usize {
    (empties.saturating_sub(4) as usize / 2).min(STAGES - 1)
}

/// The anchors on either side of a stage, each with its share of [`STAGES_PER_ANCHOR`].
pub(crate) fn blend(stage: usize) -> [(usize, i16); 2] {
    let below = (stage / STAGES_PER_ANCHOR).min(ANCHORS - 2);
    let past = stage - below * STAGES_PER_ANCHOR;
    [(below, (STAGES_PER_ANCHOR - past) as i16), (below + 1, past as i16)]
}

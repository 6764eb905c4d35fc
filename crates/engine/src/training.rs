//! The inside of the evaluation, as far as `reversi-lab` needs it to make new weights.

use arrayvec::ArrayVec;

use crate::eval::{self, DISC, Node};
pub use crate::eval::{
    ANCHORS, GAIN_PER_DISC, MOST_STEPS, Parameters, Regions, Row, SHARES, STEPS_PER_DISC, WIDTH,
    anchor_share,
};
pub use crate::kernel::Addend;
use crate::kernel::{Kernel, with_best_kernel};
use crate::search::{Candidate, Plan, Searcher, Tables};
use crate::{Position, Scoring, Square, Weights, WeightsError};

/// The rows that count in each region of a position. One may occur more than once.
pub type Terms = Regions<ArrayVec<u32, 10>>;

/// Which rows of [`Parameters`] the evaluation of a position reads.
#[derive(Debug)]
pub struct Model {
    by_entry: Vec<u32>,
}

impl Default for Model {
    fn default() -> Self {
        Self { by_entry: eval::rows_by_entry() }
    }
}

impl Model {
    /// Parameters that know nothing.
    pub fn zeros(&self) -> Parameters {
        Parameters::zeros(eval::row_count(&self.by_entry))
    }

    /// The parameters in a weights file.
    ///
    /// # Errors
    /// If the file is of another kind, cut short or altered.
    pub fn decode(&self, file: &[u8]) -> Result<Parameters, WeightsError> {
        Parameters::decode(file, eval::row_count(&self.by_entry))
    }

    /// The rows that count in `position`.
    pub fn terms(&self, position: Position) -> Terms {
        let board = position.board();
        with_best_kernel!(|kernel| kernel.run(
            #[inline(always)]
            || {
                let (own, other) = (kernel.moves(board), kernel.moves(board.passed()));
                let rows =
                    |entries: &[usize]| entries.iter().map(|&entry| self.by_entry[entry]).collect();
                eval::read(&Node::new(board), own, other, rows)
            }
        ))
    }
}

/// Runs `work`, which must be `#[inline(always)]`, with the widest vectors that the processor has.
#[inline(always)]
pub fn with_vectors<R>(work: impl FnOnce() -> R) -> R {
    with_best_kernel!(|kernel| kernel.run(work))
}

/// The best move and its value in discs, by a search of `depth` moves that is exact if it reaches
/// the end of the game. Depth 0 gives the evaluation, with any move. `None` if there is no move.
pub fn judge(position: Position, depth: u32, weights: &Weights) -> Option<(Square, f32)> {
    let board = position.board();
    let plan = Plan { depth, work: u64::MAX, exact_empties: depth };
    let mut moves = Candidate::all(position.legal_moves());
    moves.first()?;
    let tables = Tables::new(plan.expected_work(board));
    let value = with_best_kernel!(|kernel| {
        Searcher::new(kernel, weights, Scoring::Discs, &tables).choose(board, &mut moves, plan)
    });
    Some((moves[0].square, value as f32 / DISC as f32))
}

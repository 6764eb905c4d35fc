//! The inside of the evaluation, as far as `reversi-lab` needs it to make new weights.

use arrayvec::ArrayVec;

use crate::eval::{self, DISC, Node, STAGES_PER_ANCHOR};
pub use crate::eval::{ANCHORS, Parameter, STEPS_PER_DISC, TERMS, encode};
use crate::kernel::{Kernel, with_best_kernel};
use crate::search::{Candidate, Plan, Searcher};
use crate::{Position, Scoring, Square, Weights, WeightsError};

/// Which parameters the evaluation of a position adds up.
#[derive(Debug)]
pub struct Model {
    by_entry: Vec<u32>,
}

impl Default for Model {
    fn default() -> Self {
        Self { by_entry: eval::parameters() }
    }
}

impl Model {
    /// How many parameters a weights file holds.
    pub fn parameter_count(&self) -> usize {
        self.by_entry.last().map_or(0, |&last| last as usize + 1)
    }

    /// The parameters in a weights file.
    ///
    /// # Errors
    /// If the file is of another kind, cut short or altered.
    pub fn decode(&self, file: &[u8]) -> Result<Vec<Parameter>, WeightsError> {
        eval::decode(file, self.parameter_count())
    }

    /// The parameters that count in `position`. One may occur more than once.
    pub fn terms(&self, position: Position) -> [u32; TERMS] {
        let board = position.board();
        with_best_kernel!(|kernel| kernel.run(
            #[inline(always)]
            || {
                let (own, other) = (kernel.moves(board), kernel.moves(board.passed()));
                let mut terms = ArrayVec::new();
                eval::visit_entries(&Node::new(board), own, other, |entry| {
                    terms.push(self.by_entry[entry]);
                });
                terms.into_inner().expect("there are that many")
            }
        ))
    }
}

/// How much each anchor counts with so many empty squares. The shares add up to one.
pub fn anchor_shares(empties: u32) -> [f32; ANCHORS] {
    let mut shares = [0.0; ANCHORS];
    for (anchor, share) in eval::blend(eval::stage(empties)) {
        shares[anchor] = f32::from(share) / STAGES_PER_ANCHOR as f32;
    }
    shares
}

/// The best move and its value in discs, by a search of `depth` moves that is exact if it reaches
/// the end of the game. Depth 0 gives the evaluation, with any move. `None` if there is no move.
pub fn judge(position: Position, depth: u32, weights: &Weights) -> Option<(Square, f32)> {
    let board = position.board();
    let plan = Plan { depth, work: u64::MAX, exact_empties: depth };
    let mut moves = Candidate::all(position.legal_moves());
    moves.first()?;
    let value = with_best_kernel!(|kernel| {
        let work = plan.expected_work(board);
        Searcher::new(kernel, weights, Scoring::Discs, work).choose(board, &mut moves, plan)
    });
    Some((moves[0].square, value as f32 / DISC as f32))
}

//! The value of every move, and the line that each leads to.

use super::probcut::Confidence;
use super::root::{Candidate, Pass, Plan, converge};
use super::{Searcher, Spent};
use crate::board::Board;
use crate::eval::{DISC, Node};
use crate::kernel::Kernel;
use crate::{Square, SquareSet};

/// A move, and the play that is expected to follow.
pub(crate) struct Line {
    /// In units of [`DISC`].
    pub value: i32,
    /// The move itself comes first. Passes are left out.
    pub squares: Vec<Square>,
}

impl<K: Kernel> Searcher<'_, K> {
    /// A line for each legal move, all searched alike, and whether their values are exact.
    pub fn value_moves(&mut self, board: Board, plan: Plan) -> (Vec<Line>, bool) {
        let node = Node::new(board);
        let mut values: Vec<_> = SquareSet(self.kernel.moves(board))
            .into_iter()
            .map(|square| (square, -self.evaluate(&self.child(&node, square))))
            .collect();
        let finished = self.deepen(board, plan, |this, pass| {
            let revalued = values.iter().map(|&(square, guess)| {
                Ok((square, -this.value_by(pass, &this.child(&node, square), -guess)?))
            });
            values = revalued.collect::<Result<_, _>>()?;
            Ok(())
        });
        let exact = finished == Some(Pass::EXACT);
        let lines = values.into_iter().map(|(square, value)| {
            let squares = self.follow(board, square, exact.then_some(value / DISC));
            Line { value, squares }
        });
        (lines.collect(), exact)
    }

    fn value_by(&mut self, pass: Pass, child: &Node, guess: i32) -> Result<i32, Spent> {
        match pass {
            Pass::Depth(depth) => self.search_around(child, depth - 1, guess),
            Pass::ToTheEnd(confidence) => {
                Ok(DISC * converge(guess, |alpha| self.prove(child.board, alpha, confidence))?)
            }
        }
    }

    /// The line that starts with `first`: perfect play to the end if its exact `score` is known,
    /// or else as far as the table remembers.
    fn follow(&mut self, mut board: Board, first: Square, mut score: Option<i32>) -> Vec<Square> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(square) = next {
            line.push(square);
            board = self.kernel.play(board, square);
            if self.kernel.moves(board) == 0 {
                board = board.passed();
            } else {
                score = score.map(|score| -score);
            }
            let remembered = self.table.get(board).and_then(|entry| entry.best);
            next = score.map_or(remembered, |score| self.move_scoring(board, score, remembered));
        }
        line
    }

    /// A move that reaches `score`, which is the best there is. `likely` is tried first.
    fn move_scoring(&mut self, board: Board, score: i32, likely: Option<Square>) -> Option<Square> {
        let rest = SquareSet(self.kernel.moves(board) ^ likely.map_or(0, Square::bit));
        let mut moves = Candidate::all(likely.into_iter().chain(rest));
        self.any_above(board, &mut moves, score - 1, Confidence::Certain).ok()?;
        moves.first().map(|candidate| candidate.square)
    }
}

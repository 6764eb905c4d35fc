//! The value of every move, and the line that each leads to.

use std::cmp::Reverse;

use super::probcut::Confidence;
use super::root::{Candidate, Pass, Plan, converge};
use super::{INFINITY, Searcher, Spent};
use crate::board::Board;
use crate::eval::{DISC, Node};
use crate::kernel::Kernel;
use crate::{Reach, Square, SquareSet};

/// A move this close to the best could be taken for it, and so is searched as far.
const CLOSE: i32 = 3 * DISC / 2;
/// Every move is this close.
const ANY: i32 = 2 * INFINITY;
/// A line has this many moves unless the game ends, since a shorter one seldom shows why a move loses.
pub(crate) const LEAST_LINE: usize = 8;

/// How far a valuation goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scope {
    pub plan: Plan,
    /// A pass that starts after this much work values only the best moves. Of each other, it
    /// checks that it is still not [`CLOSE`], which costs far less.
    pub alike_until: u64,
    /// How many moves count as the best.
    pub best_moves: usize,
    /// Where even an exact plan is abandoned.
    pub most_work: u64,
    /// Whether somebody waits for reports. The exact pass then finds the best move first.
    pub watched: bool,
}

/// A move, and the play that is expected to follow.
pub(crate) struct Line {
    /// In units of [`DISC`].
    pub value: i32,
    /// The move itself comes first. Passes are left out.
    pub squares: Vec<Square>,
}

/// What the passes so far make of a move.
#[derive(Clone, Copy)]
struct Valued {
    square: Square,
    value: i32,
    is_solved: bool,
}

impl<K: Kernel> Searcher<'_, K> {
    /// A line for each of `squares`, and whether their values are exact. If the scope is watched,
    /// `report` hears of each pass, and in the last of each move.
    pub fn value_moves(
        &mut self,
        board: Board,
        squares: SquareSet,
        scope: Scope,
        report: &dyn Fn(Reach, Vec<Line>) -> Result<(), Spent>,
    ) -> (Vec<Line>, bool) {
        let node = Node::new(board);
        let first_look = |square| Valued {
            square,
            value: -self.evaluate(&self.child(&node, square)),
            is_solved: false,
        };
        let mut moves: Vec<_> = squares.into_iter().map(first_look).collect();
        let mut alike = true;
        let finished = self.deepen(board, scope.plan, |this, pass| {
            this.work_limit = this.work_limit.min(scope.most_work);
            alike = this.work() < scope.alike_until;
            // The best go first, so that an abandoned pass has done what matters most.
            moves.sort_by_key(|each| Reverse(each.value));
            let margins: &[i32] = match pass {
                _ if !alike => &[CLOSE],
                Pass::EXACT if scope.watched => &[1, ANY],
                _ => &[ANY],
            };
            for &margin in margins {
                // The values that this pass has found, highest first.
                let mut found = Vec::new();
                for index in 0..moves.len() {
                    let floor = found
                        .get(scope.best_moves - 1)
                        .map_or(-INFINITY, |value| (value - margin).max(-INFINITY));
                    let each = &mut moves[index];
                    if each.is_solved || !this.revalue(pass, &node, each, floor)? {
                        continue;
                    }
                    found.insert(found.partition_point(|&value| value > each.value), each.value);
                    each.is_solved = alike && pass == Pass::EXACT;
                    if scope.watched && each.is_solved {
                        report(reach(pass, &moves), this.lines(board, &moves))?;
                    }
                }
            }
            if scope.watched && !(alike && pass == Pass::EXACT) {
                report(reach(pass, &moves), this.lines(board, &moves))?;
            }
            Ok(())
        });
        (self.lines(board, &moves), alike && finished == Some(Pass::EXACT))
    }

    /// Values a move anew, unless it was no better than `floor` and still is not. Returns which.
    fn revalue(
        &mut self,
        pass: Pass,
        node: &Node,
        each: &mut Valued,
        floor: i32,
    ) -> Result<bool, Spent> {
        let child = self.child(node, each.square);
        let matters = each.value > floor || self.is_below(pass, &child, -floor)?;
        if matters {
            each.value = -self.value_by(pass, &child, -each.value)?;
        }
        Ok(matters)
    }

    fn value_by(&mut self, pass: Pass, child: &Node, guess: i32) -> Result<i32, Spent> {
        match pass {
            Pass::Depth(depth) => self.search_around(child, depth - 1, guess),
            Pass::ToTheEnd(confidence) => {
                Ok(DISC * converge(guess, |alpha| self.prove(child.board, alpha, confidence))?)
            }
        }
    }

    /// Whether [`value_by`](Self::value_by) would be less than `bar`.
    fn is_below(&mut self, pass: Pass, child: &Node, bar: i32) -> Result<bool, Spent> {
        match pass {
            _ if bar >= INFINITY => Ok(true),
            Pass::Depth(depth) => Ok(self.search(child, depth - 1, bar - 1, bar)? < bar),
            Pass::ToTheEnd(confidence) => {
                let alpha = (bar - 1).div_euclid(DISC);
                Ok(alpha >= 64 || self.prove(child.board, alpha, confidence)? <= alpha)
            }
        }
    }

    fn lines(&mut self, board: Board, moves: &[Valued]) -> Vec<Line> {
        let line = |&Valued { square, value, is_solved }: &Valued| Line {
            value,
            squares: self.follow(board, square, is_solved.then_some(value / DISC)),
        };
        moves.iter().map(line).collect()
    }

    /// The line that starts with `first`: perfect play to the end if its exact `score` is known,
    /// or else as far as the table remembers, and on to [`LEAST_LINE`] by two-move searches.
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
            next = match score {
                Some(score) => self.move_scoring(board, score, remembered),
                None if remembered.is_none() && line.len() < LEAST_LINE => {
                    let moves = SquareSet(self.kernel.moves(board));
                    moves.into_iter().max_by_key(|&square| self.value_of(board, square, 2))
                }
                None => remembered,
            };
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

/// How far `pass` has brought the `moves`.
fn reach(pass: Pass, moves: &[Valued]) -> Reach {
    match pass {
        Pass::EXACT => {
            Reach::Solved(moves.iter().filter(|it| it.is_solved).map(|it| it.square).collect())
        }
        Pass::Depth(depth) => Reach::Depth(depth),
        Pass::ToTheEnd(confidence) => Reach::Certainty(confidence.percent()),
    }
}

//! The last groups of empty squares.

use reversi_analysis::facts::{pocket, sequels};
use reversi_engine::{Ply, Position, SquareSet};

pub(super) fn enters_odd(ply: Ply) -> bool {
    pocket(ply.before, ply.square).len() % 2 == 1
}

pub(super) fn swindles(ply: Ply) -> bool {
    let twin = pocket(ply.before, ply.square) & !SquareSet::from(ply.square);
    let is_kept = |it: Position| !(it.moves_for(ply.color()) & twin).is_empty();
    twin.len() == 1 && (ply.replies() & twin).is_empty() && sequels(ply).into_iter().all(is_kept)
}

//! Room to move: discs turned, the frontier, and the opponent's choice.

use reversi_analysis::facts::{edge_of, new_replies, wall};
use reversi_engine::{Ply, SquareSet};

pub(super) fn several_lines(ply: Ply) -> bool {
    (ply.flips() & SquareSet::from(ply.square).neighbours()).len() > 1
}

pub(super) fn fewest_discs(ply: Ply) -> bool {
    is_least(ply, Ply::flips)
}

pub(super) fn fewest_replies(ply: Ply) -> bool {
    is_least(ply, Ply::replies)
}

pub(super) fn least_frontier(ply: Ply) -> bool {
    is_least(ply, |it| it.after.frontier(it.color()))
}

fn is_least(ply: Ply, squares: fn(Ply) -> SquareSet) -> bool {
    let count = squares(ply).len();
    ply.before.legal_plies().all(|other| squares(other).len() >= count)
}

pub(super) fn keeps_wall(ply: Ply) -> bool {
    (ply.flips() & wall(ply.before)).is_empty()
}

pub(super) fn is_free(ply: Ply) -> bool {
    edge_of(ply.square).is_some() && new_replies(ply).is_empty()
}

//! Room to move: discs turned, the frontier, and the opponent's choice.

use std::iter::successors;

use reversi_analysis::shapes::{edge_of, empty_corner_by, frontier_turned};
use reversi_engine::{Ply, Position, SquareSet};

use super::moves::{flips, plies, replies};

/// A shorter run of frontier discs is not seen as a wall.
const WALL_DISCS: usize = 6;

pub(super) fn several_lines(ply: Ply) -> bool {
    (flips(ply) & SquareSet::from(ply.square).neighbours()).len() > 1
}

pub(super) fn fewest_discs(ply: Ply) -> bool {
    is_least(ply, flips)
}

pub(super) fn fewest_replies(ply: Ply) -> bool {
    is_least(ply, replies)
}

pub(super) fn least_frontier(ply: Ply) -> bool {
    is_least(ply, |it| it.after.frontier(it.color()))
}

fn is_least(ply: Ply, squares: fn(Ply) -> SquareSet) -> bool {
    let count = squares(ply).len();
    plies(ply.before).all(|other| squares(other).len() >= count)
}

pub(super) fn squeezes(ply: Ply) -> bool {
    let is_risky = |reply| empty_corner_by(ply.after, reply).is_some();
    !replies(ply).is_empty() && replies(ply).into_iter().all(is_risky)
}

pub(super) fn is_quiet(ply: Ply) -> bool {
    frontier_turned(ply).is_empty()
}

/// The longest run of frontier discs of the side that is not to move, if it is long.
fn wall(position: Position) -> SquareSet {
    let frontier = position.frontier(position.turn().opponent());
    let grow = |run: &SquareSet| Some(*run | (run.neighbours() & frontier)).filter(|it| it != run);
    let runs = frontier.into_iter().filter_map(|disc| successors(Some(disc.into()), grow).last());
    runs.max_by_key(|run| run.len()).filter(|run| run.len() >= WALL_DISCS).unwrap_or_default()
}

pub(super) fn keeps_wall(ply: Ply) -> bool {
    (flips(ply) & wall(ply.before)).is_empty()
}

pub(super) fn is_free(ply: Ply) -> bool {
    let new = replies(ply) & !ply.before.moves_for(ply.color().opponent());
    edge_of(ply.square).is_some() && new.is_empty()
}

pub(super) fn forces_pass(ply: Ply) -> bool {
    ply.forced_pass()
}

//! Play along an edge.

use reversi_analysis::shapes::{edge_of, empty_corner_by, is_corner, is_wedge};
use reversi_engine::{Ply, Position, Square, SquareSet};

use super::corners::{corner_of_x_square, denies, holds_diagonal, wins_corner};
use super::moves::{self, flips, plies, replies, sequels};

pub(super) fn takes(ply: Ply) -> bool {
    let stays = |it: Position| it.at(ply.square) == Some(ply.color());
    edge_of(ply.square).is_some_and(|edge| !(flips(ply) & edge).is_empty())
        && sequels(ply).into_iter().all(stays)
}

pub(super) fn wedges(ply: Ply) -> bool {
    is_wedge(ply.before, ply.square)
}

pub(super) fn sacrifices(ply: Ply) -> bool {
    wedge_for_corner(ply).is_some()
}

/// The wedge that wins another corner, if the opponent takes the one next to the move.
fn wedge_for_corner(ply: Ply) -> Option<Ply> {
    let corner = empty_corner_by(ply.before, ply.square).filter(|&it| replies(ply).contains(it))?;
    let taken = moves::ply(ply.after, corner).filter(|it| !it.forced_pass())?;
    let shares_edge = |it: &Ply| edge_of(it.square).is_some_and(|edge| edge.contains(corner));
    plies(taken.after).filter(shares_edge).find(|&it| wedges(it) && wins_corner(it))
}

/// An unbalanced edge is five discs in a row between empty corners, with a gap at one end.
pub(super) fn attacks_unbalanced(ply: Ply) -> bool {
    let is_gap_of_five = |gap: Square| {
        let edge = edge_of(gap).unwrap_or_default();
        let five = edge & !SquareSet::CORNERS & !SquareSet::from(gap);
        edge & !ply.before.empties() == five
            && edge & ply.before.discs(ply.color().opponent()) == five
            && gap.distance(ply.square) == 1
    };
    corner_of_x_square(ply.before, ply.square).is_some()
        && wedge_for_corner(ply).is_some_and(|wedge| is_gap_of_five(wedge.square))
}

pub(super) fn sets_stoner_trap(ply: Ply) -> bool {
    let springs = |it: &Position| plies(*it).any(|next| poisoned_by(next) == Some(ply.square));
    // A reply on the edge may give up a corner without waiting to be attacked.
    let loses_corner = |it: &Position| {
        it.turn() == ply.color()
            && plies(*it).any(|next| is_corner(next.square) || wins_corner(next))
    };
    holds_diagonal(ply) && sequels(ply).iter().all(loses_corner) && sequels(ply).iter().any(springs)
}

pub(super) fn stoner_attack(ply: Ply) -> bool {
    poisoned_by(ply).is_some()
}

/// The mover's X-square that the opponent turns if it captures this attack on a corner.
fn poisoned_by(ply: Ply) -> Option<Square> {
    let corners = edge_of(ply.square)? & SquareSet::CORNERS;
    let threatens = !(ply.after.moves_for(ply.color()) & corners).is_empty();
    if !threatens || ply.forced_pass() || !wins_corner(ply) {
        return None;
    }
    let capture = plies(ply.after).find(|&reply| flips(reply).contains(ply.square))?;
    let opens_corner = |&disc: &Square| {
        corner_of_x_square(capture.after, disc).is_some_and(|it| corners.contains(it))
    };
    flips(capture).into_iter().find(opens_corner).filter(|_| !denies(capture))
}

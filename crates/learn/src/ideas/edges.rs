//! Play along an edge.

use reversi_analysis::facts::{
    corner_of_x_square, corners_given, edge_of, edge_turned, empty_corner_by, is_corner, is_wedge,
    sequels, wins_corner,
};
use reversi_engine::{Ply, Position, Square, SquareSet};

use super::corners::{denies, holds_diagonal};

pub(super) fn takes(ply: Ply) -> bool {
    let stays = |it: Position| it.at(ply.square) == Some(ply.color());
    !edge_turned(ply).is_empty() && sequels(ply).into_iter().all(stays)
}

pub(super) fn sacrifices(ply: Ply) -> bool {
    wedge_for_corner(ply).is_some()
}

/// The wedge that wins another corner, if the opponent takes the one next to the move.
fn wedge_for_corner(ply: Ply) -> Option<Ply> {
    let corner =
        empty_corner_by(ply.before, ply.square).filter(|&it| corners_given(ply).contains(it))?;
    let taken = ply.after.ply(corner).filter(|it| !it.forced_pass())?;
    let shares_edge = |it: &Ply| edge_of(it.square).is_some_and(|edge| edge.contains(corner));
    taken.after.legal_plies().filter(shares_edge).find(|&it| is_wedge(it) && wins_corner(it))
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
    let springs =
        |it: &Position| it.legal_plies().any(|next| poisoned_by(next) == Some(ply.square));
    // A reply on the edge may give up a corner without waiting to be attacked.
    let loses_corner = |it: &Position| {
        it.turn() == ply.color()
            && it.legal_plies().any(|next| is_corner(next.square) || wins_corner(next))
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
    let capture = ply.after.legal_plies().find(|reply| reply.flips().contains(ply.square))?;
    let opens_corner = |&disc: &Square| {
        corner_of_x_square(capture.after, disc).is_some_and(|it| corners.contains(it))
    };
    capture.flips().into_iter().find(opens_corner).filter(|_| !denies(capture))
}

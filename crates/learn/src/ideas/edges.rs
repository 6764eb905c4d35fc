//! Play along an edge.

use reversi_analysis::facts::{
    corner_of_x_square, edge_attacked, edge_of, edge_turned, holds_diagonal, is_corner, sequels,
    wedge_for_corner, wins_corner,
};
use reversi_engine::{Ply, Position, Square, SquareSet};

use super::corners::denies;

pub(super) fn takes(ply: Ply) -> bool {
    let stays = |it: Position| it.at(ply.square) == Some(ply.color());
    !edge_turned(ply).is_empty() && sequels(ply).into_iter().all(stays)
}

pub(super) fn sacrifices(ply: Ply) -> bool {
    wedge_for_corner(ply).is_some()
}

pub(super) fn attacks_unbalanced(ply: Ply) -> bool {
    edge_attacked(ply).is_some()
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

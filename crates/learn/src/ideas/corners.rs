//! Corners, the squares next to them, and the discs that they shelter.

use reversi_analysis::facts::{corners_given, empty_corner_by, is_corner, open_corners, sequels};
use reversi_engine::{Ply, Position};

pub(super) fn takes(ply: Ply) -> bool {
    is_corner(ply.square)
}

pub(super) fn denies(ply: Ply) -> bool {
    corners_given(ply).is_empty()
}

pub(super) fn keeps_away(ply: Ply) -> bool {
    empty_corner_by(ply.before, ply.square).is_none()
}

pub(super) fn most_safe(ply: Ply) -> bool {
    let safe = |position: Position| position.stable(ply.color()).len();
    safe(ply.after) > safe(ply.before)
        && ply.before.legal_plies().all(|it| safe(it.after) <= safe(ply.after))
}

pub(super) fn can_wait(ply: Ply) -> bool {
    let corners = open_corners(ply.before, ply.color());
    let is_kept = |it: Position| !(it.moves_for(ply.color()) & corners).is_empty();
    let is_contested = ply.before.moves_for(ply.color().opponent()).contains(ply.square);
    is_contested && !takes(ply) && denies(ply) && sequels(ply).into_iter().all(is_kept)
}

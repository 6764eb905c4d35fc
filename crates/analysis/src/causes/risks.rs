//! Why a better move works although it looks wrong.

use reversi_messages::{Message, msg};

use super::Comparison;
use crate::facts::{
    beside_on_edge, corner_of_x_square, corners_given, holds_diagonal, is_corner, wedge_for_corner,
};

/// A sentence on the better move, if that gives a corner, is on an X-square or passes up a corner.
pub(crate) fn defence(it: &Comparison) -> Option<Message> {
    let (ply, better) = (it.better.first(), it.better.square());
    let (us, them) = (it.us(), it.them());
    let offered = (corners_given(ply) & !corners_given(it.played.first())).into_iter().next();
    let Some(corner) = offered.or(corner_of_x_square(it.before, better)) else {
        let corner = Some(it.played.square()).filter(|&at| is_corner(at) && !is_corner(better))?;
        let is_kept = it.better.corners_of(it.mover).contains(corner);
        return is_kept.then(|| msg!("merit-corner-waits", us, better, corner));
    };
    let gained = it.better.corners_of(it.mover) & !it.played.corners_of(it.mover);
    Some(if holds_diagonal(ply) {
        msg!("merit-diagonal", them, better, corner)
    } else if let Some(wedge) = wedge_for_corner(ply).filter(|_| corners_given(ply).len() == 1) {
        msg!("merit-sacrifice", them, us, better, corner, gap = wedge.square)
    } else if !it.better.corners_of(it.opponent).contains(corner) {
        msg!("merit-no-risk", them, better, corner)
    } else if it.played.corners_of(it.opponent).contains(corner) {
        msg!("merit-corner-gone", them, better, corner)
    } else if let Some(other) = gained.into_iter().next() {
        msg!("merit-trade", us, better, corner, other)
    } else {
        let next = it.better.plies().get(it.better.index_of(it.opponent, corner)? + 1)?;
        let is_beside = next.color() == it.mover && beside_on_edge(next.square).contains(corner);
        is_beside.then(|| msg!("merit-corner-for-move", us, better, corner, next = next.square))?
    })
}

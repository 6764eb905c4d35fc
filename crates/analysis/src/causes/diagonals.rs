//! The two long diagonals, which decide whether an X-square gives its corner away.

use reversi_engine::{Ply, SquareSet};
use reversi_messages::msg;

use super::markers::{CORNER, LINE};
use super::{Cause, Comparison, corners};
use crate::facts::{corner_of_x_square, diagonal_to, holds_diagonal};

/// The better move is an X-square that is safe, and the mover never gets it otherwise.
pub(super) fn missed(it: &Comparison) -> Option<Cause> {
    let (better, diagonal) = (it.better.square(), held(it.better.first())?);
    let corner = corner_of_x_square(it.before, better)?;
    let is_missed = it.played.soon(it.mover, |ply| ply.square == better).is_none();
    (is_missed && !it.better.corners_of(it.opponent).contains(corner)).then(|| {
        let merit = msg!("merit-diagonal", them = it.them(), better, corner);
        Cause::new(msg!("fault-missed-diagonal"), merit).better_marks(1, LINE, diagonal)
    })
}

/// The reply is an X-square that is safe, which it would not be after the better move.
pub(super) fn gave(it: &Comparison) -> Option<Cause> {
    let reply = it.different_reply()?;
    let (diagonal, corner) = (held(reply)?, corner_of_x_square(reply.before, reply.square)?);
    let is_prevented = !it.better.after().ply(reply.square).is_some_and(holds_diagonal);
    (is_prevented && !it.played.corners_of(it.mover).contains(corner)).then(|| {
        let fault = msg!("fault-gave-diagonal", them = it.them(), reply = reply.square);
        Cause::new(fault, it.prevents(reply.square)).answered(reply.square).marks(2, LINE, diagonal)
    })
}

/// The opponent is on an X-square and owns its diagonal. The better move cuts in, and wins the corner.
pub(super) fn missed_cut(it: &Comparison) -> Option<Cause> {
    let (corner, index) = corners::forgone(it)?;
    let (diagonal, better) = (diagonal_to(corner), it.better.square());
    let x_square = SquareSet::from(corner).neighbours() & diagonal;
    let is_theirs = (it.before.discs(it.mover) & diagonal).is_empty()
        && !(it.before.discs(it.opponent) & x_square).is_empty();
    let cut = it.better.after().discs(it.mover) & diagonal;
    (is_theirs && !cut.is_empty()).then(|| {
        let fault = msg!("fault-missed-cut", them = it.them());
        Cause::new(fault, msg!("merit-cut", us = it.us(), better, corner))
            .better_about(CORNER, corner)
            .better_marks(1, LINE, cut)
            .better_shown_by(index)
    })
}

/// The discs of the diagonal that a move takes whole.
fn held(ply: Ply) -> Option<SquareSet> {
    let corner = corner_of_x_square(ply.before, ply.square).filter(|_| holds_diagonal(ply))?;
    Some(ply.after.discs(ply.color()) & diagonal_to(corner))
}

//! Whose turn it is: passes, spare moves, and the order of moves.

use reversi_messages::msg;

use super::markers::MOVE;
use super::{Cause, Comparison};

/// A pass further down the line than this is too remote to blame on the move.
const PASS_HORIZON: usize = 4;

/// With fewer empty squares than this, a pass is only the game running out.
const PASS_EMPTIES: usize = 4;

/// Before this, most moves can wait, and it says nothing of why the other could not.
const ORDER_EMPTIES: usize = 32;

pub(super) fn forced_pass(it: &Comparison) -> Option<Cause> {
    let index = it.played.pass_forced_by(it.opponent).filter(|&index| index < PASS_HORIZON)?;
    let is_avoidable = it.better.pass_forced_by(it.opponent).is_none_or(|other| other > index + 2);
    let reply = it.played.reply()?.square;
    (it.empties() >= PASS_EMPTIES && is_avoidable).then(|| {
        let fault = msg!("fault-forced-pass", us = it.us(), reply, now = index == 1);
        Cause::new(fault, None).answered(reply).shown_by(index)
    })
}

pub(super) fn missed_pass(it: &Comparison) -> Option<Cause> {
    (it.better.first().forced_pass() && !it.played.replies().is_empty()).then(|| {
        let merit = msg!("merit-pass", them = it.them(), better = it.better.square());
        Cause::new(msg!("fault-missed-pass", them = it.them()), merit).marks(
            1,
            MOVE,
            it.played.replies(),
        )
    })
}

/// The move played could have waited, and the better move could not.
pub(super) fn wrong_order(it: &Comparison) -> Option<Cause> {
    let (square, better) = (it.played.square(), it.better.square());
    let later = it.better.index_of(it.mover, square)?;
    let mut meanwhile = it.better.plies()[..later].iter();
    let can_wait = meanwhile.all(|ply| !ply.before.moves_for(it.opponent).contains(square));
    (it.empties() <= ORDER_EMPTIES && can_wait && it.played.reply()?.square == better).then(|| {
        let merit = msg!("merit-order", better, square);
        Cause::new(msg!("fault-wrong-order", them = it.them()), merit)
            .answered(better)
            .better_shown_by(later)
    })
}

/// Both sides want the better square.
pub(super) fn contested(it: &Comparison) -> Option<Cause> {
    let better = it.better.square();
    let is_theirs_too = it.before.moves_for(it.opponent).contains(better);
    (is_theirs_too && it.played.reply()?.square == better).then(|| {
        Cause::new(msg!("fault-contested", them = it.them()), msg!("merit-first", better))
            .answered(better)
    })
}

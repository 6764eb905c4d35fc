//! Single squares: who can play where, and which should come first.

use super::corners::is_corner;
use super::{Comparison, Reason};

/// With fewer empty squares than this, the opponent has hardly another to take.
const KEY_SQUARE_EMPTIES: usize = 8;

pub(super) fn left_key_square(it: &Comparison) -> Option<Reason> {
    (it.empties() >= KEY_SQUARE_EMPTIES && it.played.reply()?.square == it.better.square())
        .then_some(Reason::LeftKeySquare)
}

/// The best reply is one that the better move would not have allowed.
pub(super) fn allowed_reply(it: &Comparison) -> Option<Reason> {
    let reply = it.played.reply()?.square;
    if it.better.replies().contains(reply) || reply == it.better.square() || is_corner(reply) {
        None
    } else if it.before.moves_for(it.opponent).contains(reply) {
        Some(Reason::LeftReply(reply))
    } else {
        Some(Reason::OpenedSquare(reply))
    }
}

pub(super) fn lost_access(it: &Comparison) -> Option<Reason> {
    let (reply, better) = (it.played.reply()?, it.better.square());
    let shut_out = reply.square != better && !reply.after.moves_for(it.mover).contains(better);
    (shut_out && !it.played.taken_by(it.mover).contains(better))
        .then_some(Reason::LostAccess(reply.square))
}

pub(super) fn could_wait(it: &Comparison) -> Option<Reason> {
    let square = it.played.square();
    (!it.better.replies().contains(square) && it.better.taken_by(it.mover).contains(square))
        .then_some(Reason::CouldWait)
}

pub(super) fn corner_could_wait(it: &Comparison) -> Option<Reason> {
    could_wait(it).filter(|_| is_corner(it.played.square()))
}

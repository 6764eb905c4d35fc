//! Whose turn it is: passes, spare moves, and replies that could have been prevented.

use reversi_engine::SquareSet;
use reversi_messages::msg;

use super::comparison::Line;
use super::markers::{LINE, REPLY, THEIR_MOVE};
use super::{Cause, Comparison, kinds};
use crate::facts::{line_to, new_replies};

/// A pass further down the line than this is too remote to blame on the move.
const PASS_HORIZON: usize = 4;

/// With fewer empty squares than this, a pass is only the game running out.
const PASS_EMPTIES: usize = 4;

/// Before this, there are so many moves that one to spare decides nothing.
const SPARE_EMPTIES: usize = 20;

/// Before this, most moves can wait, and it says nothing of why the other could not.
const ORDER_EMPTIES: usize = 32;

/// The least by which a reply beats all the others, to be called much stronger.
const STRONG_MARGIN: i32 = 5;

pub(super) fn forced_pass(it: &Comparison) -> Option<Cause> {
    let shut_out = |line: &Line| {
        line.plies().iter().position(|ply| ply.color() == it.opponent && ply.forced_pass())
    };
    let index = shut_out(&it.played).filter(|&index| index < PASS_HORIZON)?;
    let is_avoidable = shut_out(&it.better).is_none_or(|other| other > index + 2);
    let (mover, opponent, reply) = (it.mover, it.opponent, it.reply()?.square);
    (it.empties() >= PASS_EMPTIES && is_avoidable).then(|| {
        Cause::new(kinds::FORCED_PASS, &|you| {
            msg!("reason-forced-pass", you, mover, opponent, reply, now = index == 1)
        })
        .marks(REPLY, reply)
        .shown_at(index)
    })
}

pub(super) fn missed_pass(it: &Comparison) -> Option<Cause> {
    let (opponent, better) = (it.opponent, it.better.square());
    (it.better.first().forced_pass() && !it.played.replies().is_empty()).then(|| {
        Cause::new(kinds::MISSED_PASS, &|you| msg!("reason-missed-pass", you, opponent, better))
            .marks(THEIR_MOVE, it.played.replies())
    })
}

/// The move played could have waited, and the better move could not.
pub(super) fn wrong_order(it: &Comparison) -> Option<Cause> {
    let (opponent, better) = (it.opponent, it.better.square());
    (it.empties() <= ORDER_EMPTIES && can_wait(it) && it.reply()?.square == better).then(|| {
        Cause::new(kinds::TOO_SOON, &|you| msg!("reason-wrong-order", you, opponent, better))
            .marks(REPLY, better)
    })
}

pub(super) fn spare_move(it: &Comparison) -> Option<Cause> {
    let (opponent, better) = (it.opponent, it.better.square());
    (it.empties() <= SPARE_EMPTIES && can_wait(it)).then(|| {
        Cause::new(kinds::TOO_SOON, &|you| msg!("reason-spare-move", you, opponent, better))
            .marks_better(THEIR_MOVE, it.better.replies())
    })
}

/// Whether the mover still gets the square in the better line, and the opponent never could.
fn can_wait(it: &Comparison) -> bool {
    let square = it.played.square();
    it.better.index_of(it.mover, square).is_some_and(|index| {
        let mut meanwhile = it.better.plies()[..index].iter();
        meanwhile.all(|ply| !ply.before.moves_for(it.opponent).contains(square))
    })
}

/// The move allows one reply without which a third of its loss, or more, would be made good.
pub(super) fn strong_reply(it: &Comparison) -> Option<Cause> {
    let reply = it.avoidable_reply()?;
    let (opponent, better, square) = (it.opponent, it.better.square(), reply.square);
    let others = it.played.replies() & !SquareSet::from(square);
    let is_far_worse = |other| {
        let margin = it.judge_reply(other).map_or(0, |other| other.loss());
        margin >= STRONG_MARGIN && 3 * margin >= it.loss
    };
    if others.is_empty() || !others.into_iter().all(is_far_worse) {
        return None;
    }
    let played = it.played.first();
    let is_opened = new_replies(played).contains(square)
        && !(reply.flips() & (played.flips() | played.square.into())).is_empty();
    let cause = if is_opened {
        Cause::new(kinds::OPENED_SQUARE, &|you| {
            msg!("reason-opened-square", you, opponent, reply = square)
        })
    } else {
        Cause::new(kinds::LEFT_REPLY, &|you| {
            msg!(
                "reason-left-reply",
                you,
                opponent,
                reply = square,
                better,
                same = square == better
            )
        })
    };
    Some(cause.marks(REPLY, square).marks(LINE, line_to(reply.before, square)))
}

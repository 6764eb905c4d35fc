//! Room to move: the frontier, and the moves that each side is left with.

use reversi_engine::{Position, SquareSet};
use reversi_messages::msg;

use super::comparison::Line;
use super::markers::{FRONTIER, LINE, OWN_MOVE, REPLY, THEIR_MOVE};
use super::{Cause, Comparison, kinds};
use crate::facts::{self, empty_corner_by, frontier_turned, is_quiet, is_squeeze};

/// With fewer empty squares than these, everyone is running out of moves, and few discs are inside.
const MOBILITY_EMPTIES: usize = 10;
const FRONTIER_EMPTIES: usize = 18;

/// A move or a disc, in the tenths of [`Comparison::mean_gain`].
const CLEAR_GAIN: i32 = 10;
const ANY_GAIN: i32 = 1;

pub(super) fn frontier(it: &Comparison) -> Option<Cause> {
    let (turned, instead) = outside_discs(it)?;
    (turned.len() >= instead.len() + 2).then(|| wall(it, turned, instead))
}

/// One disc makes a difference beside a move that turns none.
pub(super) fn missed_quiet_move(it: &Comparison) -> Option<Cause> {
    let (turned, instead) = outside_discs(it)?;
    (!turned.is_empty() && instead.is_empty()).then(|| wall(it, turned, instead))
}

/// Beside a move that turns one, a second disc counts only if best play never makes up for it.
/// It changed hands, and so counts twice in the balance.
pub(super) fn second_outside_disc(it: &Comparison) -> Option<Cause> {
    let (turned, instead) = outside_discs(it)?;
    let lasts = it.mean_gain(Position::frontier) <= -2 * CLEAR_GAIN;
    ((turned.len(), instead.len()) == (2, 1) && lasts).then(|| wall(it, turned, instead))
}

fn wall(it: &Comparison, played: SquareSet, spared: SquareSet) -> Cause {
    let (better, turned, instead) = (it.better.square(), played.len(), spared.len());
    Cause::new(kinds::FRONTIER, &|_| msg!("reason-frontier", better, turned, instead))
        .marks(FRONTIER, played)
        .marks_better(FRONTIER, spared)
}

/// The discs on the frontier that the move played turns, and those that the better move does, if
/// best play leaves the mover with more of the frontier.
fn outside_discs(it: &Comparison) -> Option<(SquareSet, SquareSet)> {
    costs_room(it).then(|| (frontier_turned(it.played.first()), frontier_turned(it.better.first())))
}

/// Whether best play leaves the mover with more of the frontier, or with the fewer moves that come
/// of it.
fn costs_room(it: &Comparison) -> bool {
    it.empties() >= FRONTIER_EMPTIES
        && (it.mean_gain(Position::frontier) <= -CLEAR_GAIN || costs_moves(it, CLEAR_GAIN))
}

/// The reply turns hardly any of the frontier, and the reply to the better move has to.
pub(super) fn easy_reply(it: &Comparison) -> Option<Cause> {
    let (reply, opponent, better) = (it.reply()?, it.opponent, it.better.square());
    let (few, many) = (frontier_turned(reply), frontier_turned(it.better.reply()?));
    let (reply, turned, instead) = (reply.square, few.len(), many.len());
    let is_easy = turned <= 1 && empty_corner_by(it.before, reply).is_none();
    (costs_room(it) && is_easy && reply != better && instead >= turned + 2).then(|| {
        Cause::new(kinds::QUIET_REPLY, &|you| {
            msg!("reason-easy-reply", you, opponent, reply, better, turned, instead)
        })
        .marks(REPLY, reply)
        .marks(FRONTIER, few)
        .marks_better(FRONTIER, many)
    })
}

pub(super) fn quiet_reply(it: &Comparison) -> Option<Cause> {
    let reply = it.avoidable_reply().filter(|&reply| is_quiet(reply))?;
    let is_worse = it.better.reply().is_some_and(|ply| !is_quiet(ply));
    let (opponent, better, square) = (it.opponent, it.better.square(), reply.square);
    (it.empties() >= FRONTIER_EMPTIES && is_worse).then(|| {
        Cause::new(kinds::QUIET_REPLY, &|you| {
            msg!(
                "reason-quiet-reply",
                you,
                mover = it.mover,
                opponent,
                reply = square,
                better,
                same = square == better
            )
        })
        .marks(REPLY, square)
        .marks(LINE, reply.flips())
    })
}

pub(super) fn missed_squeeze(it: &Comparison) -> Option<Cause> {
    let is_missed = is_squeeze(it.better.first()) && !is_squeeze(it.played.first());
    let (opponent, better) = (it.opponent, it.better.square());
    (it.empties() >= MOBILITY_EMPTIES && is_missed).then(|| {
        Cause::new(kinds::MORE_REPLIES, &|you| msg!("reason-missed-squeeze", you, opponent, better))
            .marks(THEIR_MOVE, it.played.replies())
            .marks_better(THEIR_MOVE, it.better.replies())
    })
}

/// The more marked of the opponent's moves gained and the mover's moves lost.
pub(super) fn mobility(it: &Comparison) -> Option<Cause> {
    moves_left(it, is_marked).filter(|_| costs_moves(it, CLEAR_GAIN))
}

pub(super) fn slight_mobility(it: &Comparison) -> Option<Cause> {
    moves_left(it, is_slight).filter(|_| costs_moves(it, ANY_GAIN))
}

/// The mover's own moves, as the board stands before the reply.
pub(super) fn fewer_options(it: &Comparison) -> Option<Cause> {
    let (mover, better) = (it.mover, it.better.square());
    let [left, kept] = [&it.played, &it.better].map(|line| line.after().moves_for(mover));
    let (moves, instead) = (left.len(), kept.len());
    (costs_moves(it, ANY_GAIN) && moves > 0 && is_slight(instead, moves)).then(|| {
        Cause::new(kinds::FEWER_MOVES, &|you| {
            msg!("reason-fewer-options", you, mover, better, moves, instead)
        })
        .marks(OWN_MOVE, left)
        .marks_better(OWN_MOVE, kept)
    })
}

/// The moves that the opponent did not have before, if best play uses any.
pub(super) fn new_replies(it: &Comparison) -> Option<Cause> {
    let (opponent, better) = (it.opponent, it.better.square());
    let [played, spared] = [it.played.first(), it.better.first()].map(facts::new_replies);
    let (replies, instead) = (played.len(), spared.len());
    let is_more = it.played.replies().len() > it.better.replies().len();
    let is_used = played.into_iter().any(|square| it.played.index_of(opponent, square).is_some());
    (costs_moves(it, CLEAR_GAIN) && is_more && is_used && is_marked(replies, instead)).then(|| {
        Cause::new(kinds::MORE_REPLIES, &|you| {
            msg!("reason-new-replies", you, opponent, better, replies, instead)
        })
        .marks(THEIR_MOVE, played)
        .marks_better(THEIR_MOVE, spared)
    })
}

/// The mover runs short only after the opponent's second move.
pub(super) fn cramped_later(it: &Comparison) -> Option<Cause> {
    let choice = |line: &Line| {
        let plies = line.plies().get(..4).filter(|it| !it.iter().any(|ply| ply.forced_pass()))?;
        Some(plies[3].after.moves_for(it.mover))
    };
    let (left, kept) = (choice(&it.played)?, choice(&it.better)?);
    let (mover, better) = (it.mover, it.better.square());
    let (reply, moves, instead) = (it.reply()?.square, left.len(), kept.len());
    (costs_moves(it, CLEAR_GAIN) && moves > 0 && is_marked(instead, moves)).then(|| {
        Cause::new(kinds::FEWER_MOVES, &|you| {
            let same = reply == better;
            msg!("reason-cramped-later", you, mover, reply, better, moves, instead, same)
        })
        .marks(REPLY, reply)
        .marks(OWN_MOVE, left)
        .marks_better(OWN_MOVE, kept)
        .shown_at(3)
    })
}

/// Two more moves matter beside three, but not beside ten.
const fn is_marked(more: usize, fewer: usize) -> bool {
    more >= fewer + 2 && 2 * more >= 3 * fewer
}

/// A fifth more is the least that a player notices.
const fn is_slight(more: usize, fewer: usize) -> bool {
    (more >= fewer + 2 && 5 * more >= 6 * fewer) || (more > fewer && fewer <= 4)
}

/// Whether best play leaves the mover worse off for moves, by `least` on average.
fn costs_moves(it: &Comparison, least: i32) -> bool {
    it.empties() >= MOBILITY_EMPTIES && it.mean_gain(Position::moves_for) >= least
}

fn moves_left(it: &Comparison, is_enough: fn(usize, usize) -> bool) -> Option<Cause> {
    let both = [cramped(it), Some(more_replies(it))].into_iter().flatten();
    let enough = both.filter(|&(more, fewer, _)| fewer > 0 && is_enough(more, fewer));
    enough.max_by_key(|&(more, fewer, _)| 100 * more / (fewer + 1)).map(|(.., cause)| cause)
}

/// The greater number of moves, the lesser, and the cause that compares them.
fn more_replies(it: &Comparison) -> (usize, usize, Cause) {
    let (played, spared) = (it.played.replies(), it.better.replies());
    let (opponent, better) = (it.opponent, it.better.square());
    let (replies, instead) = (played.len(), spared.len());
    let cause = Cause::new(kinds::MORE_REPLIES, &|you| {
        msg!("reason-more-replies", you, opponent, better, replies, instead)
    });
    (replies, instead, cause.marks(THEIR_MOVE, played).marks_better(THEIR_MOVE, spared))
}

/// Likewise.
fn cramped(it: &Comparison) -> Option<(usize, usize, Cause)> {
    let (reply, mover, better) = (it.reply()?, it.mover, it.better.square());
    let (left, kept) = (reply.after.moves_for(mover), it.better.reply()?.after.moves_for(mover));
    let (moves, instead) = (left.len(), kept.len());
    let cause = Cause::new(kinds::FEWER_MOVES, &|you| {
        let (reply, same) = (reply.square, reply.square == better);
        msg!("reason-cramped", you, mover, reply, better, moves, instead, same)
    });
    let cause = cause.marks(REPLY, reply.square);
    Some((instead, moves, cause.marks(OWN_MOVE, left).marks_better(OWN_MOVE, kept)))
}

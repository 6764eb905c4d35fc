//! Room to move: walls, the frontier, and the moves that each side is left with.

use reversi_engine::{Position, SquareSet};
use reversi_messages::msg;

use super::comparison::Line;
use super::markers::{FRONTIER, LINE, MOVE, NEW_MOVE, WALL};
use super::{Cause, Comparison};
use crate::facts::{self, empty_corner_by, frontier_turned, is_quiet, is_squeeze};

/// With fewer empty squares than these, everyone is running out of moves, and few discs are inside.
const MOBILITY_EMPTIES: usize = 10;
const FRONTIER_EMPTIES: usize = 18;

/// A move or a disc, in the tenths of [`Comparison::mean_gain`].
const CLEAR_GAIN: i32 = 10;

pub(super) fn breaks_wall(it: &Comparison) -> Option<Cause> {
    let (wall, played) = (facts::wall(it.before), it.played.first());
    let broken = played.flips() & wall;
    let near = (broken | played.square.into()).neighbours();
    let opened = facts::new_replies(played) & near & !it.better.replies();
    let is_spared = (it.better.first().flips() & wall).is_empty();
    (!broken.is_empty() && is_spared && opened.len() >= 2 && costs_room(it)).then(|| {
        let fault = msg!("fault-breaks-wall", them = it.them(), count = opened.len());
        Cause::new(fault, msg!("merit-keeps-wall", better = it.better.square()))
            .marks(1, NEW_MOVE, opened)
            .better_marks(1, WALL, wall)
            .sized(opened.len())
    })
}

/// One disc makes a difference beside a move that turns none, and otherwise it takes two.
pub(super) fn frontier(it: &Comparison) -> Option<Cause> {
    let [turned, spared] = [it.played.first(), it.better.first()].map(frontier_turned);
    let size = turned.len().checked_sub(spared.len())?;
    (costs_room(it) && size > usize::from(!spared.is_empty())).then(|| {
        let merit = msg!("merit-frontier", better = it.better.square(), count = spared.len());
        Cause::new(msg!("fault-frontier", count = turned.len()), merit)
            .marks(1, FRONTIER, turned)
            .better_marks(1, FRONTIER, spared)
            .sized(size)
    })
}

/// The reply turns hardly any of the frontier, and the reply to the better move has to.
pub(super) fn easy_reply(it: &Comparison) -> Option<Cause> {
    let (reply, better) = (it.played.reply()?, it.better.square());
    let [few, many] = [reply, it.better.reply()?].map(frontier_turned);
    let reply = reply.square;
    let is_easy = few.len() <= 1 && empty_corner_by(it.before, reply).is_none();
    (costs_room(it) && is_easy && many.len() >= few.len() + 2).then(|| {
        let fault = msg!("fault-easy-reply", them = it.them(), reply, count = few.len());
        Cause::new(fault, msg!("merit-hard-reply", better, count = many.len()))
            .answered(reply)
            .marks(2, FRONTIER, few)
            .better_marks(2, FRONTIER, many)
    })
}

pub(super) fn quiet_reply(it: &Comparison) -> Option<Cause> {
    let reply = it.avoidable_reply().filter(|&reply| is_quiet(reply))?;
    let is_worse = it.better.reply().is_some_and(|ply| !is_quiet(ply));
    (costs_room(it) && is_worse).then(|| {
        let fault = msg!("fault-quiet-reply", them = it.them(), reply = reply.square);
        Cause::new(fault, it.prevents(reply.square)).answered(reply.square).marks(
            2,
            LINE,
            reply.flips(),
        )
    })
}

pub(super) fn missed_squeeze(it: &Comparison) -> Option<Cause> {
    let leaves_harmless_move = !it.played.replies().is_empty() && !is_squeeze(it.played.first());
    let is_missed = is_squeeze(it.better.first()) && leaves_harmless_move;
    (it.empties() >= MOBILITY_EMPTIES && is_missed && costs_moves(it)).then(|| {
        let merit = msg!("merit-squeeze", them = it.them(), better = it.better.square());
        Cause::new(msg!("fault-missed-squeeze", them = it.them()), merit)
            .marks(1, MOVE, it.played.replies())
            .better_marks(1, MOVE, it.better.replies())
    })
}

pub(super) fn more_replies(it: &Comparison) -> Option<Cause> {
    let (more, fewer) = (moves_after(&it.played, 1)?, moves_after(&it.better, 1)?);
    let size = marked_excess(it, more, fewer)?;
    let fault = msg!("fault-more-replies", them = it.them(), count = more.len());
    let merit = msg!("merit-fewer-replies", better = it.better.square(), count = fewer.len());
    Some(Cause::new(fault, merit).marks(1, MOVE, more).better_marks(1, MOVE, fewer).sized(size))
}

pub(super) fn cramped(it: &Comparison) -> Option<Cause> {
    let (fewer, more) = (moves_after(&it.played, 2)?, moves_after(&it.better, 2)?);
    let (size, reply) = (marked_excess(it, more, fewer)?, it.played.reply()?.square);
    let fault = msg!("fault-cramped", us = it.us(), reply, count = fewer.len());
    let merit = msg!("merit-more-moves", better = it.better.square(), count = more.len());
    let cause = Cause::new(fault, merit).answered(reply).sized(size);
    Some(cause.marks(2, MOVE, fewer).better_marks(2, MOVE, more))
}

/// The moves of the side whose turn it is after `depth` moves of `line`, if nobody has passed.
fn moves_after(line: &Line, depth: usize) -> Option<SquareSet> {
    let plies = line.plies().get(..depth).filter(|it| !it.iter().any(|ply| ply.forced_pass()))?;
    Some(plies[depth - 1].after.legal_moves()).filter(|moves| !moves.is_empty())
}

/// How many `more` there are, if a player would feel it. Two more matter beside four, but not ten.
fn marked_excess(it: &Comparison, more: SquareSet, fewer: SquareSet) -> Option<usize> {
    let (more, fewer) = (more.len(), fewer.len());
    (costs_moves(it) && more >= fewer + 2 && 3 * more >= 4 * fewer).then(|| more - fewer)
}

/// Whether best play leaves the mover with more of the frontier, or with the fewer moves that come
/// of it.
fn costs_room(it: &Comparison) -> bool {
    it.empties() >= FRONTIER_EMPTIES
        && (it.mean_gain(Position::frontier) <= -CLEAR_GAIN || costs_moves(it))
}

/// Whether best play leaves the mover worse off by a move, on average.
fn costs_moves(it: &Comparison) -> bool {
    it.empties() >= MOBILITY_EMPTIES && it.mean_gain(Position::moves_for) >= CLEAR_GAIN
}

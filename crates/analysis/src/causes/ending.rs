//! What counts near the end: discs that stay.

use reversi_engine::{Color, Position, SquareSet};
use reversi_messages::msg;

use super::comparison::{Line, SOON};
use super::markers::{LINE, SAFE};
use super::{Cause, Comparison};

/// Before this, turning many discs is no gain, and it would teach the wrong thing to say so.
const COUNTING_EMPTIES: usize = 14;

/// The fewest discs that make a difference worth naming.
const MARKED_DISCS: usize = 3;

pub(super) fn wipeout(it: &Comparison) -> Option<Cause> {
    let is_wiped_out = |line: &Line| line.last().count(it.mover) == 0;
    let (reply, moves) = (it.played.reply()?.square, it.played.plies().len());
    (is_wiped_out(&it.played) && !is_wiped_out(&it.better) && moves <= SOON).then(|| {
        let fault = msg!("fault-wipeout", them = it.them(), reply);
        Cause::new(fault, None).answered(reply).shown_by(moves - 1)
    })
}

pub(super) fn missed_safe(it: &Comparison) -> Option<Cause> {
    let made = made_safe(it, it.better.after(), it.mover);
    let instead = made_safe(it, it.played.after(), it.mover).len();
    let (better, count) = (it.better.square(), made.len());
    let at_stake = (made & !it.played.last().stable(it.mover)).len();
    (count >= instead + MARKED_DISCS && at_stake >= MARKED_DISCS).then(|| {
        Cause::new(msg!("fault-missed-safe"), msg!("merit-safe", better, count))
            .better_marks(1, SAFE, made)
            .sized(at_stake)
    })
}

pub(super) fn gave_safe(it: &Comparison) -> Option<Cause> {
    let (reply, opponent) = (it.different_reply()?, it.opponent);
    let made = made_safe(it, reply.after, opponent);
    let instead = it.better.reply().map_or(0, |ply| made_safe(it, ply.after, opponent).len());
    let at_stake = (made & !it.better.last().stable(opponent)).len();
    let (reply, count) = (reply.square, made.len());
    (count >= instead + MARKED_DISCS && at_stake >= MARKED_DISCS).then(|| {
        Cause::new(msg!("fault-gave-safe", them = it.them(), reply, count), None)
            .answered(reply)
            .marks(2, SAFE, made)
            .sized(at_stake)
    })
}

/// The discs of `color` that are safe in `position`, and were not before the move.
fn made_safe(it: &Comparison, position: Position, color: Color) -> SquareSet {
    position.stable(color) & !it.before.stable(color)
}

/// The reply turns discs for good that the mover would have ended with.
pub(super) fn sweep(it: &Comparison) -> Option<Cause> {
    let (reply, end) = (it.played.reply()?.square, it.better.end()?);
    let (turned, instead) =
        (it.played.kept(1), it.better.reply().map_or(0, |_| it.better.kept(1).len()));
    let size = counted(it, turned & end.discs(it.mover), turned.len(), instead)?;
    let fault = msg!("fault-sweep", them = it.them(), reply, count = turned.len());
    Some(Cause::new(fault, None).answered(reply).marks(2, LINE, turned).sized(size))
}

/// The better move turns discs for good that the opponent now ends with.
pub(super) fn fewer_discs(it: &Comparison) -> Option<Cause> {
    let (kept, instead) = (it.played.kept(0), it.better.kept(0));
    let at_stake = instead & it.played.end()?.discs(it.opponent);
    let size = counted(it, at_stake, instead.len(), kept.len())?;
    let merit = msg!("merit-more-discs", better = it.better.square(), count = instead.len());
    let cause = Cause::new(msg!("fault-fewer-discs", count = kept.len()), merit);
    Some(cause.marks(1, LINE, kept).better_marks(1, LINE, instead).sized(size))
}

/// How many of the discs `at_stake` come of turning `more` against `fewer`, if that is worth a word.
fn counted(it: &Comparison, at_stake: SquareSet, more: usize, fewer: usize) -> Option<usize> {
    let size = at_stake.len().min(more.saturating_sub(fewer));
    (it.empties() <= COUNTING_EMPTIES && size >= 2).then_some(size)
}

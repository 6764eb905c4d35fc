//! What counts near the end: last moves, and discs that stay.

use reversi_engine::{Color, Position, SquareSet};
use reversi_messages::msg;

use super::comparison::{Line, SOON};
use super::markers::{LINE, POCKET, REPLY, SAFE};
use super::{Cause, Comparison, kinds};
use crate::facts::pocket;

/// A larger pocket is not one that a player counts.
const LARGEST_POCKET: usize = 4;

/// Before this, the last move in a pocket is soon turned back.
const PARITY_EMPTIES: usize = 20;

/// Before this, turning many discs is no gain, and it would teach the wrong thing to say so.
const COUNTING_EMPTIES: usize = 14;

/// The fewest discs that make a difference worth naming.
const MARKED_DISCS: usize = 3;

pub(super) fn wipeout(it: &Comparison) -> Option<Cause> {
    let is_wiped_out = |line: &Line| line.last().count(it.mover) == 0;
    let (mover, opponent, moves) = (it.mover, it.opponent, it.played.plies().len());
    let reply = it.reply()?.square;
    (is_wiped_out(&it.played) && !is_wiped_out(&it.better) && moves <= SOON).then(|| {
        Cause::new(kinds::WIPEOUT, &|you| msg!("reason-wipeout", you, mover, opponent, reply))
            .marks(REPLY, reply)
            .shown_at(moves - 1)
    })
}

pub(super) fn even_pocket(it: &Comparison) -> Option<Cause> {
    let squares = pocket(it.before, it.played.square());
    let (opponent, size) = (it.opponent, squares.len());
    let filled = lost_last_move(it, squares)?;
    (size.is_multiple_of(2) && !squares.contains(it.better.square())).then(|| {
        Cause::new(kinds::PARITY, &|you| msg!("reason-even-pocket", you, opponent, size))
            .marks(POCKET, squares)
            .marks_better(POCKET, squares)
            .shown_at(filled)
    })
}

pub(super) fn odd_pocket(it: &Comparison) -> Option<Cause> {
    let (opponent, better) = (it.opponent, it.better.square());
    let squares = pocket(it.before, better);
    let (filled, size) = (lost_last_move(it, squares)?, squares.len());
    // The sentence names a lone square as the reply.
    let is_prompt = if size == 1 { it.reply()?.square == better } else { filled < SOON };
    (!size.is_multiple_of(2)
        && !squares.contains(it.played.square())
        && is_prompt
        && it.empties() <= PARITY_EMPTIES)
        .then(|| {
            Cause::new(kinds::PARITY, &|you| msg!("reason-odd-pocket", you, opponent, better, size))
                .marks(POCKET, squares)
                .marks_better(POCKET, squares)
                .shown_at(filled)
        })
}

/// Where in the played line the opponent fills a small pocket that the mover would have filled.
fn lost_last_move(it: &Comparison, pocket: SquareSet) -> Option<usize> {
    let filled_by = |line: &Line, color| {
        let index = line.plies().iter().position(|it| (it.after.empties() & pocket).is_empty())?;
        (line.plies()[index].color() == color).then_some(index)
    };
    filled_by(&it.better, it.mover).filter(|_| pocket.len() <= LARGEST_POCKET)?;
    filled_by(&it.played, it.opponent)
}

pub(super) fn missed_safe(it: &Comparison) -> Option<Cause> {
    let made = made_safe(it, it.better.after(), it.mover);
    let instead = made_safe(it, it.played.after(), it.mover).len();
    let (mover, better, count) = (it.mover, it.better.square(), made.len());
    let at_stake = made & !it.played.last().stable(mover);
    (count >= instead + MARKED_DISCS && at_stake.len() >= MARKED_DISCS).then(|| {
        Cause::new(kinds::MISSED_SAFE, &|you| msg!("reason-missed-safe", you, mover, better, count))
            .marks(SAFE, made)
            .marks_better(SAFE, made)
    })
}

pub(super) fn gave_safe(it: &Comparison) -> Option<Cause> {
    let (reply, opponent) = (it.different_reply()?, it.opponent);
    let made = made_safe(it, reply.after, opponent);
    let instead = it.better.reply().map_or(0, |ply| made_safe(it, ply.after, opponent).len());
    let at_stake = made & !it.better.last().stable(opponent);
    let (reply, count) = (reply.square, made.len());
    (count >= instead + MARKED_DISCS && at_stake.len() >= MARKED_DISCS).then(|| {
        Cause::new(kinds::GAVE_SAFE, &|you| msg!("reason-gave-safe", you, opponent, reply, count))
            .marks(REPLY, reply)
            .marks(SAFE, made)
    })
}

/// The discs of `color` that are safe in `position`, and were not before the move.
fn made_safe(it: &Comparison, position: Position, color: Color) -> SquareSet {
    position.stable(color) & !it.before.stable(color)
}

/// The reply turns discs for good that the mover would have ended with.
pub(super) fn sweep(it: &Comparison) -> Option<Cause> {
    let (opponent, reply) = (it.opponent, it.reply()?.square);
    let (turned, end) = (it.played.lasting(1), it.better.end()?);
    let instead = it.better.reply().map_or(0, |_| it.better.lasting(1).len());
    let count = turned.len();
    (count >= MARKED_DISCS && is_counted(it, turned & end.discs(it.mover), count, instead)).then(
        || {
            Cause::new(kinds::COUNT, &|you| msg!("reason-sweep", you, opponent, reply, count))
                .marks(REPLY, reply)
                .marks(LINE, turned)
        },
    )
}

/// The better move turns discs for good that the opponent now ends with.
pub(super) fn fewer_discs(it: &Comparison) -> Option<Cause> {
    let (kept, instead) = (it.played.lasting(0), it.better.lasting(0));
    let at_stake = instead & it.played.end()?.discs(it.opponent);
    let (better, turned, count) = (it.better.square(), kept.len(), instead.len());
    is_counted(it, at_stake, count, turned).then(|| {
        Cause::new(kinds::COUNT, &|_| msg!("reason-fewer-discs", better, turned, instead = count))
            .marks(LINE, kept)
            .marks_better(LINE, instead)
    })
}

/// Whether `more` discs against `fewer` account for the loss. A disc that changes hands counts
/// twice in it, and those `at_stake` must make up a third.
fn is_counted(it: &Comparison, at_stake: SquareSet, more: usize, fewer: usize) -> bool {
    let needed = usize::try_from(it.loss).unwrap_or_default().div_ceil(6);
    it.empties() <= COUNTING_EMPTIES && more >= fewer + needed && at_stake.len() >= needed
}

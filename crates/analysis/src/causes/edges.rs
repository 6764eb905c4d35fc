//! The four edges: gaps in them, and discs turned along them.

use reversi_engine::{Ply, Square, SquareSet};
use reversi_messages::msg;

use super::markers::{LINE, REPLY};
use super::room::slight_mobility;
use super::{Cause, Comparison, kinds};
use crate::facts::{beside_on_edge, edge_of, edge_turned, is_wedge};

/// With fewer empty squares than this, a gap is just one of the last squares to fill.
const GAP_EMPTIES: usize = 8;

/// Until the board is half full, the middle matters more than the edges.
const EARLY_EMPTIES: usize = 32;

pub(super) fn wedge(it: &Comparison) -> Option<Cause> {
    let reply = it.reply().filter(|&reply| wedges(it, reply))?;
    let (mover, opponent, gap, better) = (it.mover, it.opponent, reply.square, it.better.square());
    let is_avoidable = it.better.index_of(opponent, gap).is_none();
    let cause = if gap == better {
        Cause::new(kinds::WEDGE, &|you| msg!("reason-unfilled-gap", you, mover, opponent, gap))
    } else {
        Cause::new(kinds::WEDGE, &|you| msg!("reason-wedge", you, mover, opponent, gap))
    };
    let is_new = beside_on_edge(gap).contains(it.played.square());
    (is_avoidable || is_new).then(|| cause.marks(REPLY, gap))
}

pub(super) fn missed_wedge(it: &Comparison) -> Option<Cause> {
    let (opponent, better) = (it.opponent, it.better.square());
    let is_missed = it.played.index_of(it.mover, better).is_none();
    (wedges(it, it.better.first()) && is_missed).then(|| {
        Cause::new(kinds::MISSED_WEDGE, &|you| msg!("reason-missed-wedge", you, opponent, better))
            .marks(LINE, beside_on_edge(better))
    })
}

/// The reply turns the disc just played along its edge, for good, and the better move does more
/// than put that off.
pub(super) fn retaken(it: &Comparison) -> Option<Cause> {
    let (reply, turned) = lost_on_edge(it)?;
    let (square, opponent) = (it.played.square(), it.opponent);
    let is_put_off =
        it.better.plies().windows(2).any(|pair| {
            (pair[0].color(), pair[0].square, pair[1].square) == (it.mover, square, reply)
        });
    (turned.contains(square) && !is_put_off).then(|| {
        Cause::new(kinds::EDGE_RETAKEN, &|you| msg!("reason-edge-retaken", you, opponent, reply))
            .marks(REPLY, reply)
            .marks(LINE, turned)
    })
}

/// The reply turns discs along an edge for good. The better move would have put them out of its
/// reach, and not at the price of as many others on that edge.
pub(super) fn gave(it: &Comparison) -> Option<Cause> {
    let (reply, turned) = lost_on_edge(it)?;
    let (opponent, better, count) = (it.opponent, it.better.square(), turned.len());
    let is_spared = turned & it.better.last().discs(it.mover) == turned
        && (!it.better.replies().contains(reply)
            || (it.better.after().flips(reply) & turned).is_empty());
    let edge = edge_of(reply)?;
    let [kept, held] = [&it.played, &it.better].map(|line| line.last().discs(it.mover) & edge);
    (is_spared && held.len() > kept.len() && !turned.contains(it.played.square())).then(|| {
        Cause::new(kinds::GAVE_EDGE, &|you| {
            msg!("reason-gave-edge", you, opponent, reply, count, better, same = reply == better)
        })
        .marks(REPLY, reply)
        .marks(LINE, turned)
    })
}

/// The reply and the discs that it turns along an edge, if best play turns none of them back.
fn lost_on_edge(it: &Comparison) -> Option<(Square, SquareSet)> {
    let reply = it.different_reply()?;
    let turned = edge_turned(reply);
    (!turned.is_empty() && turned & it.played.lasting(1) == turned)
        .then_some((reply.square, turned))
}

/// The better move turns discs along an edge for good, which otherwise stay the opponent's.
pub(super) fn missed(it: &Comparison) -> Option<Cause> {
    let turned = edge_turned(it.better.first());
    let at_stake = it.better.lasting(0) & it.played.last().discs(it.opponent);
    let (better, count) = (it.better.square(), turned.len());
    (count > 0 && turned & at_stake == turned).then(|| {
        Cause::new(kinds::MISSED_EDGE, &|_| msg!("reason-missed-edge", better, count))
            .marks(LINE, turned)
            .marks_better(LINE, turned)
    })
}

/// The move goes to an edge and takes nothing there, and the mover has fewer moves for it.
pub(super) fn early(it: &Comparison) -> Option<Cause> {
    let (played, better) = (it.played.first(), it.better.square());
    let is_idle = edge_of(played.square).is_some() && edge_turned(played).is_empty();
    let is_inside = edge_of(better).is_none()
        && !(SquareSet::CORNERS | SquareSet::CORNERS.neighbours()).contains(better);
    (it.empties() >= EARLY_EMPTIES && is_idle && is_inside && slight_mobility(it).is_some())
        .then(|| Cause::new(kinds::EARLY_EDGE, &|_| msg!("reason-early-edge")))
}

fn wedges(it: &Comparison, ply: Ply) -> bool {
    it.empties() >= GAP_EMPTIES && is_wedge(ply)
}

/// A single disc is seldom the main reason.
pub(super) fn missed_several(it: &Comparison) -> Option<Cause> {
    missed(it).filter(|cause| cause.marks.len() > 1)
}

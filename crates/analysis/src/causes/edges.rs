//! Discs turned along the four edges.

use reversi_engine::{Square, SquareSet};
use reversi_messages::msg;

use super::markers::LINE;
use super::{Cause, Comparison};
use crate::facts::{edge_of, edge_turned};

/// The reply turns the disc just played along its edge, for good, and the better move does more
/// than put that off.
pub(super) fn retaken(it: &Comparison) -> Option<Cause> {
    let ((reply, turned), square) = (lost_on_edge(it)?, it.played.square());
    let is_put_off =
        it.better.plies().windows(2).any(|pair| {
            (pair[0].color(), pair[0].square, pair[1].square) == (it.mover, square, reply)
        });
    (turned.contains(square) && !is_put_off).then(|| {
        Cause::new(msg!("fault-edge-retaken", them = it.them(), reply), None)
            .answered(reply)
            .marks(2, LINE, turned)
    })
}

/// The reply turns discs along an edge for good. The better move would have put them out of its
/// reach, and not at the price of as many others on that edge.
pub(super) fn gave(it: &Comparison) -> Option<Cause> {
    let (reply, turned) = lost_on_edge(it)?;
    let is_spared = turned & it.better.last().discs(it.mover) == turned
        && (!it.better.replies().contains(reply)
            || (it.better.after().flips(reply) & turned).is_empty());
    let edge = edge_of(reply)?;
    let [kept, held] = [&it.played, &it.better].map(|line| line.last().discs(it.mover) & edge);
    (is_spared && held.len() > kept.len() && !turned.contains(it.played.square())).then(|| {
        let fault = msg!("fault-gave-edge", them = it.them(), reply, count = turned.len());
        Cause::new(fault, msg!("merit-holds-edge", better = it.better.square()))
            .answered(reply)
            .marks(2, LINE, turned)
            .sized(held.len() - kept.len())
    })
}

/// The reply and the discs that it turns along an edge, if best play turns none of them back.
fn lost_on_edge(it: &Comparison) -> Option<(Square, SquareSet)> {
    let reply = it.different_reply()?;
    let turned = edge_turned(reply);
    (!turned.is_empty() && turned & it.played.kept(1) == turned).then_some((reply.square, turned))
}

/// The better move turns discs along an edge for good, which otherwise stay the opponent's.
pub(super) fn missed(it: &Comparison) -> Option<Cause> {
    let turned = edge_turned(it.better.first());
    let at_stake = it.better.kept(0) & it.played.last().discs(it.opponent);
    let (better, count) = (it.better.square(), turned.len());
    (count > 0 && turned & at_stake == turned).then(|| {
        Cause::new(msg!("fault-missed-edge"), msg!("merit-takes-edge", better, count))
            .better_marks(1, LINE, turned)
            .sized(count)
    })
}

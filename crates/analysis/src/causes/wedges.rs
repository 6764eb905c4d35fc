//! Gaps in an edge, and the corners that are traded for them.

use reversi_engine::{Ply, SquareSet};
use reversi_messages::msg;

use super::comparison::Line;
use super::markers::{CORNER, LINE};
use super::{Cause, Comparison};
use crate::facts::{
    beside_on_edge, edge_attacked, edge_of, empty_corner_by, is_corner, is_wedge, wedge_for_corner,
};

/// With fewer empty squares than this, a gap is just one of the last squares to fill.
const GAP_EMPTIES: usize = 8;

pub(super) fn allowed(it: &Comparison) -> Option<Cause> {
    let gap = it.played.reply().filter(|&reply| wedges(it, reply))?.square;
    let better = it.better.square();
    it.better.index_of(it.opponent, gap).is_none().then(|| {
        let merit = (gap == better).then(|| msg!("merit-fills-gap", better));
        Cause::new(msg!("fault-wedge", them = it.them(), gap), merit).answered(gap)
    })
}

pub(super) fn missed(it: &Comparison) -> Option<Cause> {
    let better = it.better.square();
    (wedges(it, it.better.first()) && it.played.index_of(it.mover, better).is_none()).then(|| {
        Cause::new(msg!("fault-missed-wedge"), msg!("merit-wedge", better)).better_marks(
            1,
            LINE,
            beside_on_edge(better),
        )
    })
}

/// The move takes a corner, beside which the opponent then wedges in.
pub(super) fn after_corner(it: &Comparison) -> Option<Cause> {
    let corner = Some(it.played.square()).filter(|&square| is_corner(square))?;
    let is_beside = |ply: Ply| wedges(it, ply) && beside_on_edge(ply.square).contains(corner);
    let gap = it.played.reply().filter(|&reply| is_beside(reply))?.square;
    it.better.soon(it.opponent, is_beside).is_none().then(|| {
        let merit = (gap == it.better.square()).then(|| msg!("merit-fills-gap", better = gap));
        Cause::new(msg!("fault-corner-wedge", them = it.them(), gap), merit).answered(gap)
    })
}

/// The better move offers a corner, for a wedge and the next corner along.
pub(super) fn missed_sacrifice(it: &Comparison) -> Option<Cause> {
    let (better, gap) = (it.better.square(), wedge_for_corner(it.better.first())?.square);
    let corner = empty_corner_by(it.before, better)?;
    let other = edge_of(gap)? & SquareSet::CORNERS & !SquareSet::from(corner);
    let is_won = !(it.better.corners_of(it.mover) & other).is_empty();
    (is_won && it.played.soon(it.mover, |ply| ply.square == better).is_none()).then(|| {
        let merit = msg!("merit-sacrifice", them = it.them(), us = it.us(), better, corner, gap);
        Cause::new(msg!("fault-missed-sacrifice"), merit).better_about(CORNER, corner)
    })
}

/// The same, against an unbalanced edge.
pub(super) fn missed_attack(it: &Comparison) -> Option<Cause> {
    let five = edge_attacked(it.better.first())?;
    let cause = Cause { fault: msg!("fault-missed-attack"), ..missed_sacrifice(it)? };
    Some(cause.better_marks(1, LINE, five))
}

/// The mover is left with an unbalanced edge, which best play attacks at its open end.
pub(super) fn unbalanced(it: &Comparison) -> Option<Cause> {
    let attacked = |line: &Line| {
        let index = line.soon(it.opponent, |ply| edge_attacked(ply).is_some())?;
        let attack = line.plies()[index];
        Some((index, attack.square, edge_attacked(attack)?))
    };
    let (index, attack, five) = attacked(&it.played)?;
    let is_left = five & it.played.after().discs(it.mover) == five;
    (is_left && attacked(&it.better).is_none_or(|(later, ..)| later > index)).then(|| {
        let is_prevented = it.better.soon(it.opponent, |ply| ply.square == attack).is_none();
        let merit = (is_prevented && attacked(&it.better).is_none()).then(|| it.prevents(attack));
        Cause::new(msg!("fault-unbalanced", them = it.them(), attack), merit).marks(
            index + 1,
            LINE,
            five,
        )
    })
}

fn wedges(it: &Comparison, ply: Ply) -> bool {
    it.empties() >= GAP_EMPTIES && is_wedge(ply)
}

//! What counts near the end: last moves, and discs that stay.

use reversi_engine::{Square, SquareSet};

use super::comparison::Line;
use super::{Comparison, Reason};

/// A larger region is not one that a player counts.
const LARGEST_REGION: usize = 4;

/// Before this, turning many discs is no gain, and it would teach the wrong thing to say so.
const SWEEP_EMPTIES: usize = 10;
const LAST_MOVES_EMPTIES: usize = 5;

/// The fewest discs that make a difference worth naming.
const MARKED_DISCS: usize = 4;

pub(super) fn wipeout(it: &Comparison) -> Option<Reason> {
    let wiped_out = |line: &Line| line.end().is_some_and(|end| end.count(it.mover) == 0);
    (wiped_out(&it.played) && !wiped_out(&it.better)).then_some(Reason::Wipeout)
}

pub(super) fn parity(it: &Comparison) -> Option<Reason> {
    let region = region_of(it.played.square(), it.before.empties());
    let last_in = |line: &Line| {
        let filler = line.plies().iter().find(|ply| (ply.after.empties() & region).is_empty());
        filler.map(|ply| ply.color())
    };
    let even = region.len().is_multiple_of(2) && region.len() <= LARGEST_REGION;
    let avoidable = !region.contains(it.better.square()) && last_in(&it.better) == Some(it.mover);
    (even && avoidable && last_in(&it.played) == Some(it.opponent))
        .then_some(Reason::Parity(region))
}

pub(super) fn missed_stable(it: &Comparison) -> Option<Reason> {
    let stable = |line: &Line| line.after().stable(it.mover).len();
    (stable(&it.better) >= stable(&it.played) + MARKED_DISCS)
        .then(|| Reason::MissedStable(stable(&it.better)))
}

pub(super) fn sweep(it: &Comparison) -> Option<Reason> {
    let haul = |line: &Line| line.reply().map_or(0, |ply| ply.before.flips(ply.square).len());
    let (reply, turned) = (it.played.reply()?.square, haul(&it.played));
    (it.empties() <= SWEEP_EMPTIES && turned >= haul(&it.better) + MARKED_DISCS)
        .then_some(Reason::Sweep { reply, turned })
}

pub(super) fn fewer_discs(it: &Comparison) -> Option<Reason> {
    let (turned, instead) = (it.played.flips().len(), it.better.flips().len());
    (it.empties() <= LAST_MOVES_EMPTIES && instead >= turned + 2)
        .then_some(Reason::FewerDiscs { turned, instead })
}

/// The empty squares joined to `square`, by sides or corners.
fn region_of(square: Square, empties: SquareSet) -> SquareSet {
    let mut region = SquareSet::from(square);
    loop {
        let grown = region | (region.neighbours() & empties);
        if grown == region {
            return region;
        }
        region = grown;
    }
}

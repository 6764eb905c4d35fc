//! Room to move: passes, mobility and the frontier.

use reversi_engine::SquareSet;

use super::comparison::Line;
use super::{Comparison, Reason};

/// With fewer empty squares than this, counting moves says little: everyone is running out.
const MOBILITY_EMPTIES: usize = 12;
const FRONTIER_EMPTIES: usize = 22;

/// The fewest moves, lost by one side and gained by the other, that are worth naming.
const MARKED_SHIFT: usize = 3;

/// A pass further down the line than this is too remote to blame on the move.
const PASS_HORIZON: usize = 4;

/// How many legal moves each side has on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mobility {
    /// The side that has just moved.
    pub own: usize,
    /// Its opponent.
    pub other: usize,
}

pub(super) fn forced_pass(it: &Comparison) -> Option<Reason> {
    let shut_out = |line: &Line| {
        let mut near = line.plies().iter().take(PASS_HORIZON);
        near.find(|ply| ply.color() == it.opponent && ply.forced_pass()).map(|ply| ply.square)
    };
    shut_out(&it.played).filter(|_| shut_out(&it.better).is_none()).map(Reason::ForcedPass)
}

pub(super) fn missed_pass(it: &Comparison) -> Option<Reason> {
    (it.better.plies()[0].forced_pass() && !it.played.replies().is_empty())
        .then_some(Reason::MissedPass)
}

pub(super) fn missed_squeeze(it: &Comparison) -> Option<Reason> {
    let cornered = |line: &Line| {
        let risky = (SquareSet::CORNERS & line.after().empties()).neighbours();
        (line.replies() & !risky).is_empty()
    };
    let squeezed = cornered(&it.better) && !it.better.replies().is_empty();
    (it.empties() >= MOBILITY_EMPTIES && squeezed && !cornered(&it.played))
        .then_some(Reason::MissedSqueeze)
}

/// A shift of three moves matters when the sides have a dozen between them, but less beside thirty.
pub(super) fn far_fewer_moves(it: &Comparison) -> Option<Reason> {
    mobility_shift(it, |played| (played.own + played.other).div_ceil(6).max(MARKED_SHIFT))
}

pub(super) fn fewer_moves(it: &Comparison) -> Option<Reason> {
    mobility_shift(it, |_| MARKED_SHIFT)
}

fn mobility_shift(it: &Comparison, least: fn(Mobility) -> usize) -> Option<Reason> {
    let mobility = |line: &Line| Mobility {
        own: line.after().moves_for(it.mover).len(),
        other: line.replies().len(),
    };
    let (played, instead) = (mobility(&it.played), mobility(&it.better));
    let worse =
        played.own < played.other && played.own < instead.own && played.other >= instead.other;
    let marked =
        worse && (instead.own - played.own) + (played.other - instead.other) >= least(played);
    (it.empties() >= MOBILITY_EMPTIES && marked).then_some(Reason::FewerMoves { played, instead })
}

pub(super) fn more_replies(it: &Comparison) -> Option<Reason> {
    let (replies, instead) = (it.played.replies().len(), it.better.replies().len());
    // Two more matter beside three, but not beside ten.
    let marked = instead > 0 && replies >= instead + 2 && 3 * replies >= 4 * instead;
    (it.empties() >= MOBILITY_EMPTIES && marked).then_some(Reason::MoreReplies { replies, instead })
}

pub(super) fn cramped(it: &Comparison) -> Option<Reason> {
    let choice = |line: &Line| Some(line.reply()?.after.moves_for(it.mover).len());
    let (moves, instead) = (choice(&it.played)?, choice(&it.better)?);
    let marked = moves > 0 && instead >= moves + 2 && 3 * instead >= 4 * moves;
    (it.empties() >= MOBILITY_EMPTIES && marked).then_some(Reason::Cramped { moves, instead })
}

pub(super) fn frontier(it: &Comparison) -> Option<Reason> {
    let (turned, instead) = outside_discs(it)?;
    (turned >= instead + 2).then_some(Reason::Frontier { turned, instead })
}

pub(super) fn missed_quiet_move(it: &Comparison) -> Option<Reason> {
    let (turned, instead) = outside_discs(it)?;
    (turned > 0 && instead == 0).then_some(Reason::Frontier { turned, instead })
}

/// How many discs on the frontier the move played turns, and how many the better move does.
fn outside_discs(it: &Comparison) -> Option<(usize, usize)> {
    let exposed = |line: &Line| (line.flips() & line.after().frontier(it.mover)).len();
    (it.empties() >= FRONTIER_EMPTIES).then(|| (exposed(&it.played), exposed(&it.better)))
}

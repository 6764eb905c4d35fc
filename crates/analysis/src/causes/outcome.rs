//! What best play comes to some moves on, where nothing nearer tells two moves apart.

use reversi_engine::{Color, Position, Square, SquareSet};
use reversi_messages::msg;

use super::comparison::{HORIZON, Line};
use super::markers::{CORNER, FRONTIER, LINE, MOVE, SAFE};
use super::{Cause, Comparison};
use crate::facts::edge_of;

/// With fewer empty squares than these, everyone is running out of moves, and few discs are inside.
const MOBILITY_EMPTIES: usize = 14;
const FRONTIER_EMPTIES: usize = 22;

/// The fewest discs that make a difference worth naming, so far ahead.
const MARKED_DISCS: usize = 3;

/// The positions of both lines after `depth` moves, if they go so far.
fn boards(it: &Comparison, depth: usize) -> Option<[Position; 2]> {
    let after = |line: &Line| Some(line.plies().get(depth - 1)?.after);
    Some([after(&it.played)?, after(&it.better)?])
}

/// One side is on the move in both lines, and has markedly more moves or fewer.
pub(super) fn moves(it: &Comparison) -> Option<Cause> {
    moves_apart(it, 2)
}

/// The same, and the two sides' moves together differ by a great deal.
pub(super) fn far_fewer_moves(it: &Comparison) -> Option<Cause> {
    moves_apart(it, 5).filter(|_| it.mean_gain(Position::moves_for) > 0)
}

fn moves_apart(it: &Comparison, least: i32) -> Option<Cause> {
    let at = |depth| {
        let [played, better] =
            boards(it, depth).filter(|[one, other]| one.turn() == other.turn())?;
        let (moves, instead, side) = (played.legal_moves(), better.legal_moves(), played.turn());
        let [more, fewer] =
            if side == it.mover { [instead, moves] } else { [moves, instead] }.map(SquareSet::len);
        let is_kept =
            it.lead(better, Position::moves_for) >= it.lead(played, Position::moves_for) + least;
        (more >= fewer + 2 && 4 * more >= 5 * fewer && fewer > 0 && is_kept).then(|| {
            let (side, count, is_own) = (it.name(side), moves.len(), side == it.mover);
            let merit = msg!("merit-count", better = it.better.square(), count = instead.len());
            Cause::new(msg!("fault-moves-later", side, depth, count, is_own), merit)
                .marks(depth, MOVE, moves)
                .better_marks(depth, MOVE, instead)
                .sized(more - fewer)
        })
    };
    let causes = (2..=HORIZON).rev().filter_map(at);
    (it.empties() >= MOBILITY_EMPTIES).then(|| causes.max_by_key(|it| it.size))?
}

/// The mover comes to hold markedly more of the frontier.
pub(super) fn frontier(it: &Comparison) -> Option<Cause> {
    let at = |depth| {
        let [outside, instead] = boards(it, depth)?.map(|at| at.frontier(it.mover));
        let size = outside.len().checked_sub(instead.len()).filter(|&size| size >= MARKED_DISCS)?;
        let merit = msg!("merit-count", better = it.better.square(), count = instead.len());
        let cause = Cause::new(
            msg!("fault-frontier-later", us = it.us(), depth, count = outside.len()),
            merit,
        );
        Some(
            cause
                .marks(depth, FRONTIER, outside)
                .better_marks(depth, FRONTIER, instead)
                .sized(size),
        )
    };
    let causes = [HORIZON, HORIZON - 2, HORIZON - 4].into_iter().filter_map(at);
    let lasts = it.mean_gain(Position::frontier) < 0 && it.empties() >= FRONTIER_EMPTIES;
    lasts.then(|| causes.max_by_key(|it| it.size))?
}

/// One side comes to have markedly more safe discs, or fewer.
pub(super) fn safe_discs(it: &Comparison) -> Option<Cause> {
    let (depth, boards) = (HORIZON, boards(it, HORIZON).filter(|it| !it[0].is_over())?);
    let gain = it.lead(boards[1], Position::stable) - it.lead(boards[0], Position::stable);
    let size = usize::try_from(gain).ok().filter(|&size| size > MARKED_DISCS)?;
    let of = |side| (side, boards.map(|board| board.stable(side)));
    let (side, [safe, instead]) = [it.mover, it.opponent]
        .map(of)
        .into_iter()
        .max_by_key(|(_, [one, other])| one.len().abs_diff(other.len()))?;
    let (side, count, is_own) = (it.name(side), safe.len(), side == it.mover);
    let merit = msg!("merit-count", better = it.better.square(), count = instead.len());
    let cause = Cause::new(msg!("fault-safe-later", side, depth, count, is_own), merit);
    Some(cause.marks(depth, SAFE, safe).better_marks(depth, SAFE, instead).sized(size))
}

/// By the end of the game, most of an edge has changed hands.
pub(super) fn edge(it: &Comparison) -> Option<Cause> {
    let (end, instead) = (it.played.end()?, it.better.end()?);
    let lost = end.discs(it.opponent) & instead.discs(it.mover);
    let edges = || Square::all().filter_map(edge_of);
    let rim = edges().fold(SquareSet::EMPTY, |rim, edge| rim | edge);
    let won = end.discs(it.mover) & instead.discs(it.opponent) & rim;
    let lost_there = edges().map(|edge| edge & lost).max_by_key(|it| it.len())?;
    let (count, size) = (lost_there.len(), (lost & rim).len().checked_sub(won.len())?);
    (count >= MARKED_DISCS && size >= 2).then(|| {
        let (first, last) = (lost_there.into_iter().min()?, lost_there.into_iter().max()?);
        let fault = msg!("fault-edge-later", them = it.them(), count, first, last);
        let merit = msg!("merit-edge-later", us = it.us(), better = it.better.square());
        let [depth, other] = [&it.played, &it.better].map(|line| line.plies().len());
        let cause = Cause::new(fault, merit).sized(size.min(count));
        Some(cause.marks(depth, LINE, lost_there).better_marks(other, LINE, lost_there))
    })?
}

/// By then a corner has.
pub(super) fn corner(it: &Comparison) -> Option<Cause> {
    let lost = it.played.end()?.discs(it.opponent) & it.better.end()?.discs(it.mover);
    let corner = (lost & SquareSet::CORNERS).into_iter().next().filter(|_| it.corner_gain() > 0)?;
    let merit = msg!("merit-corner-later", us = it.us(), better = it.better.square());
    let cause = Cause::new(msg!("fault-corner-later", them = it.them(), corner), merit);
    let (index, other) =
        (it.played.index_of(it.opponent, corner)?, it.better.index_of(it.mover, corner)?);
    Some(cause.about(CORNER, corner).shown_by(index).better_shown_by(other))
}

/// Only in the played line does the mover have to pass.
pub(super) fn own_pass(it: &Comparison) -> Option<Cause> {
    let (index, square) = lone_pass(it, &it.played, &it.better, it.opponent)?;
    let merit = msg!("merit-no-pass", better = it.better.square());
    Some(Cause::new(msg!("fault-pass-later", us = it.us(), square), merit).shown_by(index))
}

/// Only in the better line does the opponent.
pub(super) fn missed_pass(it: &Comparison) -> Option<Cause> {
    let (index, square) = lone_pass(it, &it.better, &it.played, it.mover)?;
    let merit = msg!("merit-pass-later", them = it.them(), better = it.better.square(), square);
    Some(
        Cause::new(msg!("fault-missed-pass-later", them = it.them()), merit).better_shown_by(index),
    )
}

/// The move of `line` by which `color` first forces a pass, if it forces none in `other`, and so
/// plays more of the squares that are left. One beyond the horizon says nothing of the first move.
fn lone_pass(it: &Comparison, line: &Line, other: &Line, color: Color) -> Option<(usize, Square)> {
    it.played.end().and(it.better.end())?;
    let turns = |line: &Line| line.plies().iter().filter(|ply| ply.color() == color).count();
    let index = line.pass_forced_by(color).filter(|&index| index < HORIZON)?;
    (other.pass_forced_by(color).is_none() && turns(line) > turns(other))
        .then(|| (index, line.plies()[index].square))
}

//! Corners, and the squares that lead to them.

use reversi_engine::{Color, Square, SquareSet};

use super::comparison::Line;
use super::edges::on_edge;
use super::{Comparison, Reason};

/// Later than this, the squares next to corners have to be played by someone.
const AVOIDABLE_EMPTIES: usize = 20;

/// A line that stops short must run this far past the other's corner to show that it is spared.
const SPARED_MARGIN: usize = 3;

pub(super) fn missed(it: &Comparison) -> Option<Reason> {
    let corner = it.better.square();
    let taken_anyway = it.played.taken_by(it.mover).contains(corner);
    (is_corner(corner) && !is_corner(it.played.square()) && !taken_anyway)
        .then_some(Reason::MissedCorner)
}

pub(super) fn gave(it: &Comparison) -> Option<Reason> {
    let opened = it.played.replies() & !it.better.replies() & SquareSet::CORNERS;
    // A corner that falls in either case is no reason, nor one that the opponent does not want.
    let at_stake = opened & !it.better.taken_by(it.opponent) & !it.played.taken_by(it.mover);
    let at_once = it.played.reply().map(|reply| reply.square).filter(|&it| opened.contains(it));
    let taken = at_stake & it.played.taken_by(it.opponent);
    at_once.or(first(taken)).or(first(at_stake)).map(Reason::GaveCorner)
}

pub(super) fn x_square(it: &Comparison) -> Option<Reason> {
    let corner = endangered(it).filter(|_| !on_edge(it.played.square()))?;
    (was_avoidable(it) || is_conceded(it, corner)).then_some(Reason::XSquare(corner))
}

pub(super) fn costly_c_square(it: &Comparison) -> Option<Reason> {
    let corner = endangered(it).filter(|_| on_edge(it.played.square()))?;
    is_conceded(it, corner).then_some(Reason::CSquare(corner))
}

pub(super) fn needless_c_square(it: &Comparison) -> Option<Reason> {
    let corner = endangered(it).filter(|_| on_edge(it.played.square()))?;
    was_avoidable(it).then_some(Reason::CSquare(corner))
}

pub(super) fn loses(it: &Comparison) -> Option<Reason> {
    let (corner, later) = extra_corner(&it.played, &it.better, it.opponent)?;
    // One that can be taken at once is a cause, and has been named.
    (!it.played.replies().contains(corner) || it.better.replies().contains(corner))
        .then_some(Reason::LosesCorner { corner, later })
}

pub(super) fn forgoes(it: &Comparison) -> Option<Reason> {
    let (corner, later) = extra_corner(&it.better, &it.played, it.mover)?;
    (later > 0).then_some(Reason::ForgoesCorner(corner))
}

/// A corner that `color` takes in `line` and not in `other`, and how many moves after the first.
fn extra_corner(line: &Line, other: &Line, color: Color) -> Option<(Square, usize)> {
    let [corners, others] = [line, other].map(|it| it.taken_by(color) & SquareSet::CORNERS);
    let later = line.plies().iter().position(|ply| (corners & !others).contains(ply.square))?;
    let corner = line.plies()[later].square;
    let last = other.plies().last()?.after;
    let spared = last.is_over()
        || (other.plies().len() > later + SPARED_MARGIN && !last.moves_for(color).contains(corner));
    (corners.len() > others.len() && spared).then_some((corner, later))
}

/// The empty corner next to the move played, unless the mover goes on to take it.
fn endangered(it: &Comparison) -> Option<Square> {
    first(empty_corner_by(it, it.played.square()) & !it.played.taken_by(it.mover))
}

fn was_avoidable(it: &Comparison) -> bool {
    it.empties() >= AVOIDABLE_EMPTIES && empty_corner_by(it, it.better.square()).is_empty()
}

/// Whether the opponent takes `corner` only in the line played.
fn is_conceded(it: &Comparison, corner: Square) -> bool {
    (it.played.taken_by(it.opponent) & !it.better.taken_by(it.opponent)).contains(corner)
}

fn empty_corner_by(it: &Comparison, square: Square) -> SquareSet {
    SquareSet::from(square).neighbours() & SquareSet::CORNERS & it.before.empties()
}

fn first(squares: SquareSet) -> Option<Square> {
    squares.into_iter().next()
}

pub(super) fn is_corner(square: Square) -> bool {
    SquareSet::CORNERS.contains(square)
}

//! Corners, and the squares that lead to them.

use reversi_engine::{Color, Square, SquareSet};

use super::{Comparison, Reason};

/// Later than this, the squares next to corners have to be played by someone.
const X_SQUARE_EMPTIES: usize = 22;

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
    let taken = at_stake & it.played.taken_by(it.opponent);
    first(taken).or(first(at_stake)).map(Reason::GaveCorner)
}

pub(super) fn x_square(it: &Comparison) -> Option<Reason> {
    let corner =
        empty_corner_by(it, it.played.square()).filter(|_| !on_edge(it.played.square()))?;
    let early = it.empties() >= X_SQUARE_EMPTIES
        && empty_corner_by(it, it.better.square()).is_none()
        && !it.played.taken_by(it.mover).contains(corner);
    (early || conceded(it).contains(corner)).then_some(Reason::XSquare(corner))
}

pub(super) fn c_square(it: &Comparison) -> Option<Reason> {
    let corner = empty_corner_by(it, it.played.square()).filter(|_| on_edge(it.played.square()))?;
    conceded(it).contains(corner).then_some(Reason::CSquare(corner))
}

pub(super) fn loses(it: &Comparison) -> Option<Reason> {
    let (played, better) = corners_taken(it, it.opponent);
    first(played & !better).filter(|_| played.len() > better.len()).map(Reason::LosesCorner)
}

pub(super) fn forgoes(it: &Comparison) -> Option<Reason> {
    let (played, better) = corners_taken(it, it.mover);
    first(better & !played).filter(|_| better.len() > played.len()).map(Reason::ForgoesCorner)
}

pub(super) fn wedge(it: &Comparison) -> Option<Reason> {
    let gap = it.played.reply()?.square;
    let (across, down) = if matches!(gap.row(), 0 | 7) { (1, 0) } else { (0, 1) };
    let sides = [gap.offset(across, down)?, gap.offset(-across, -down)?];
    let flanked = sides.iter().all(|&side| it.played.after().at(side) == Some(it.mover));
    (on_edge(gap) && flanked && sides.contains(&it.played.square())).then_some(Reason::Wedge(gap))
}

/// The corners that `color` takes in the line played, and in the better line.
fn corners_taken(it: &Comparison, color: Color) -> (SquareSet, SquareSet) {
    (it.played.taken_by(color) & SquareSet::CORNERS, it.better.taken_by(color) & SquareSet::CORNERS)
}

/// The corners that the opponent takes only in the line played.
fn conceded(it: &Comparison) -> SquareSet {
    let (played, better) = corners_taken(it, it.opponent);
    played & !better
}

fn empty_corner_by(it: &Comparison, square: Square) -> Option<Square> {
    first(SquareSet::from(square).neighbours() & SquareSet::CORNERS & it.before.empties())
}

fn first(squares: SquareSet) -> Option<Square> {
    squares.into_iter().next()
}

fn is_corner(square: Square) -> bool {
    SquareSet::CORNERS.contains(square)
}

fn on_edge(square: Square) -> bool {
    matches!(square.row(), 0 | 7) || matches!(square.column(), 0 | 7)
}

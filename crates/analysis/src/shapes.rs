//! Shapes on the board that players have names for.

use reversi_engine::{Ply, Position, Square, SquareSet};

/// Whether `square` is a1, h1, a8 or h8.
pub const fn is_corner(square: Square) -> bool {
    SquareSet::CORNERS.contains(square)
}

/// The edge that a square other than a corner is on, from corner to corner.
pub fn edge_of(square: Square) -> Option<SquareSet> {
    let (column, row) = (square.column(), square.row());
    match (matches!(column, 0 | 7), matches!(row, 0 | 7)) {
        (true, false) => Some(Square::all().filter(|it| it.column() == column).collect()),
        (false, true) => Some(Square::all().filter(|it| it.row() == row).collect()),
        _ => None,
    }
}

/// The empty corner that `square` touches, by a side or diagonally.
pub fn empty_corner_by(position: Position, square: Square) -> Option<Square> {
    let corners = SquareSet::CORNERS & position.empties();
    (SquareSet::from(square).neighbours() & corners).into_iter().next()
}

/// `square` and the empty squares joined to it, by sides or corners.
pub fn pocket(position: Position, square: Square) -> SquareSet {
    let mut pocket = SquareSet::from(square);
    loop {
        let grown = pocket | (pocket.neighbours() & position.empties());
        if grown == pocket {
            return pocket;
        }
        pocket = grown;
    }
}

/// Whether a move on `square` goes on an edge, between two of the other side's discs.
pub fn is_wedge(position: Position, square: Square) -> bool {
    let beside = SquareSet::from(square).neighbours() & edge_of(square).unwrap_or_default();
    (beside & position.discs(position.turn().opponent())).len() == 2
}

/// The discs that a move turns and that then touch an empty square. A quiet move turns none.
pub fn frontier_turned(ply: Ply) -> SquareSet {
    ply.before.flips(ply.square) & ply.after.frontier(ply.color())
}

/// The discs that a move on `square` turns, and the mover's own that close the trap on them.
pub(crate) fn line_to(position: Position, square: Square) -> SquareSet {
    let flips = position.flips(square);
    let far_end = |first: Square| {
        let step = |from: u8, to: u8| to as i8 - from as i8;
        let (across, down) =
            (step(square.column(), first.column()), step(square.row(), first.row()));
        let mut ray = std::iter::successors(Some(first), |it| it.offset(across, down));
        ray.find(|&it| !flips.contains(it))
    };
    let firsts = SquareSet::from(square).neighbours() & flips;
    flips | firsts.into_iter().filter_map(far_end).collect()
}

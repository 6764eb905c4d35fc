//! Plain facts about a board and a move on it.

use reversi_engine::{Ply, Position, Square, SquareSet};

/// Every legal move.
pub fn plies(before: Position) -> impl Iterator<Item = Ply> {
    before.legal_moves().into_iter().filter_map(move |square| ply(before, square))
}

pub fn ply(before: Position, square: Square) -> Option<Ply> {
    Some(Ply { before, square, after: before.play(square).ok()? })
}

/// Where the opponent can answer.
pub fn replies(ply: Ply) -> SquareSet {
    ply.after.moves_for(ply.color().opponent())
}

/// The positions in which the mover is next on the move, or in which a reply made it pass.
pub fn sequels(ply: Ply) -> Vec<Position> {
    if replies(ply).is_empty() {
        return vec![ply.after];
    }
    plies(ply.after).map(|reply| reply.after).collect()
}

pub fn flips(ply: Ply) -> SquareSet {
    ply.before.flips(ply.square)
}

pub fn is_corner(square: Square) -> bool {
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

pub fn empty_corner_by(position: Position, square: Square) -> Option<Square> {
    (SquareSet::from(square).neighbours() & SquareSet::CORNERS & position.empties())
        .into_iter()
        .next()
}

/// The squares of `among` that are joined to `square`, by sides or corners.
pub fn group(square: Square, among: SquareSet) -> SquareSet {
    let mut group = SquareSet::from(square);
    loop {
        let grown = group | (group.neighbours() & among);
        if grown == group {
            return group;
        }
        group = grown;
    }
}

/// The empty squares that the move enters.
pub fn pocket(ply: Ply) -> SquareSet {
    group(ply.square, ply.before.empties())
}

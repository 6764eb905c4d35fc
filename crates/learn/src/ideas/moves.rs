//! A move, and what can follow it.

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

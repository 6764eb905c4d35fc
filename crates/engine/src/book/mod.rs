//! The opening book: the value of every move in the positions that cost least to reach.
//!
//! A move that leads to another position of the book is worth what that is worth, so the values agree
//! from move to move. Any other has the value that a search gave it.

mod file;
mod growth;

use std::cmp::Reverse;
use std::iter::successors;

pub use file::BookError;
pub use growth::BookEntry;

use crate::levels::book_choice;
use crate::search::LEAST_LINE;
use crate::{Analysis, Basis, Effort, MoveValue, Ply, Position, Square, Weights, analyse};

/// The opening book. The default one is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// In the order of [`key`]. Each can be reached from the start without leaving the book.
    entries: Vec<BookEntry>,
}

impl Book {
    /// How many positions it has. Transpositions and mirror images count as one.
    pub const fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether it has none.
    pub const fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Every legal move and the mover's final lead after it in discs, best first.
    pub fn get(&self, position: Position) -> Option<Vec<(Square, i32)>> {
        let (canonical, symmetry) = position.canonical();
        let restored = |(square, value)| (symmetry.inverse().apply(square), value);
        let mut moves: Vec<_> = self.entry(canonical)?.moves().map(restored).collect();
        moves.sort_by_key(|&(_, value)| Reverse(value));
        Some(moves)
    }

    /// Master's move, which `seed` picks among the good ones.
    pub fn choose(&self, position: Position, seed: u64) -> Option<Square> {
        Some(book_choice(position, &self.get(position)?, seed))
    }

    /// What stands in for [`analyse`], unless `effort` is one that may see further than the book.
    pub fn analyse(
        &self,
        position: Position,
        effort: Effort,
        weights: &Weights,
    ) -> Option<Analysis> {
        if matches!(effort, Effort::Unlimited(..) | Effort::Hint { .. }) {
            return None;
        }
        let is_left_out =
            |square| position.symmetries().any(|it| Some(it.apply(square)) == effort.except());
        let mut moves = Vec::new();
        for (square, discs) in self.get(position)?.into_iter().filter(|it| !is_left_out(it.0)) {
            let plies: Vec<_> =
                successors(position.ply(square), |it| self.best(it.after)).collect();
            let mut line: Vec<_> = plies.iter().map(|ply| ply.square).collect();
            // A quick look is a review's, which finds the played move's line in the next position.
            if line.len() < LEAST_LINE && (moves.is_empty() || effort != Effort::Quick) {
                let sequels = analyse(plies.last()?.after, Effort::Quick, weights).moves;
                line.extend(sequels.into_iter().take(1).flat_map(|best| best.line));
            }
            moves.push(MoveValue { square, value: 100 * discs, line });
        }
        Some(Analysis { basis: Basis::Book, moves })
    }

    /// The move with the highest value, if the book has the position.
    pub fn best(&self, position: Position) -> Option<Ply> {
        position.ply(self.get(position)?.first()?.0)
    }

    fn entry(&self, canonical: Position) -> Option<&BookEntry> {
        Some(&self.entries[self.index(canonical)?])
    }

    fn index(&self, canonical: Position) -> Option<usize> {
        self.entries.binary_search_by_key(&key(canonical), |it| key(it.position)).ok()
    }
}

/// Every move leads to a greater one.
fn key(position: Position) -> (Reverse<usize>, Position) {
    (Reverse(position.empties().len()), position)
}

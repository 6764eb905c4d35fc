//! Building a book: which positions to add next, and what they do to the values before them.

use super::{Book, key};
use crate::{Effort, Ply, Position, Square, Weights, analyse};

/// What a move costs besides the discs that it loses. With less, the book is deeper and narrower.
const MOVE_COST: i32 = 1;
/// The most that a file can hold.
const MOST_DISCS: i32 = 63;

/// A position and the values of its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookEntry {
    /// In its canonical orientation.
    pub(super) position: Position,
    /// In whole discs, for each legal move from a1 to h8.
    pub(super) values: Vec<i8>,
}

impl BookEntry {
    /// Values the moves of one of [`Book::cheapest_missing`]. `effort` must leave none out.
    pub fn search(position: Position, effort: Effort, weights: &Weights) -> Self {
        let mut moves = analyse(position, effort, weights).moves;
        moves.sort_by_key(|it| it.square);
        let values = moves.iter().map(|it| it.discs().clamp(-MOST_DISCS, MOST_DISCS) as i8);
        Self { position, values: values.collect() }
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = (Square, i32)> {
        self.position.legal_moves().into_iter().zip(self.values.iter().map(|&it| it.into()))
    }

    fn best_value(&self) -> i8 {
        self.values.iter().copied().max().unwrap_or_default()
    }
}

impl Book {
    /// Up to `count` of the positions one move outside the book, those that cost least to reach. A
    /// line costs what both sides lose along it, and a little for each move.
    pub fn cheapest_missing(&self, count: usize) -> Vec<Position> {
        if self.is_empty() {
            return Vec::from_iter([Position::START.canonical().0].into_iter().take(count));
        }
        let (mut costs, mut missing) = (vec![i32::MAX; self.len()], Vec::new());
        costs[0] = 0;
        for (index, entry) in self.entries.iter().enumerate() {
            for (ply, &value) in entry.position.legal_plies().zip(&entry.values) {
                let loss = i32::from(entry.best_value()) - i32::from(value);
                let (cost, next) = (costs[index] + loss + MOVE_COST, ply.after.canonical().0);
                match self.index(next) {
                    Some(later) => costs[later] = costs[later].min(cost),
                    None if next.is_over() => {}
                    None => missing.push((key(next), cost)),
                }
            }
        }
        missing.sort_unstable();
        missing.dedup_by_key(|&mut (key, _)| key);
        missing.sort_by_key(|&(_, cost)| cost);
        missing.into_iter().take(count).map(|((_, position), _)| position).collect()
    }

    /// Adds `entries`, and backs their values up to the start.
    pub fn add(&mut self, entries: impl IntoIterator<Item = BookEntry>) {
        self.entries.extend(entries);
        self.entries.sort_by_key(|it| key(it.position));
        for index in (0..self.len()).rev() {
            for (at, ply) in self.entries[index].position.legal_plies().enumerate() {
                if let Some(value) = self.value_after(ply) {
                    self.entries[index].values[at] = value;
                }
            }
        }
    }

    /// What the position after `ply` is worth to its mover.
    pub(super) fn value_after(&self, ply: Ply) -> Option<i8> {
        let value = self.entry(ply.after.canonical().0)?.best_value();
        Some(if ply.forced_pass() { value } else { -value })
    }
}

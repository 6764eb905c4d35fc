//! Whether a game comes to a position, in any orientation and by any order of moves.

use std::collections::BTreeMap;

use reversi_engine::{Position, Square, SquareSet, Symmetry};

use super::Facts;

/// Looks for one position in many games. Only a game whose first moves fill the same squares is
/// replayed, and games that open alike share the replay, so no table of positions is needed.
pub(super) struct Reach<'a> {
    turned: [Position; 8],
    replayed: BTreeMap<(&'a [Square], Position), Option<Position>>,
}

impl<'a> Reach<'a> {
    pub fn new(position: Position) -> Self {
        Self { turned: Symmetry::ALL.map(|it| position.transformed(it)), replayed: BTreeMap::new() }
    }

    /// After how many moves `game` has the position, and how it is turned there.
    pub fn in_game(&mut self, game: &'a Facts) -> Option<(usize, Position)> {
        let played = game.start.empties().len().checked_sub(self.turned[0].empties().len())?;
        let moves = game.moves.get(..played)?;
        let empties = game.start.empties() & !SquareSet::from_iter(moves.iter().copied());
        self.turned.iter().find(|it| it.empties() == empties)?;
        let reached = self.replayed.entry((moves, game.start)).or_insert_with(|| {
            let reached = moves.iter().copied().try_fold(game.start, Position::play).ok();
            reached.filter(|it| self.turned.contains(it))
        });
        Some((played, (*reached)?))
    }
}

//! The moves that the library's games have played from a position.

use std::cmp::Reverse;
use std::sync::Arc;

use reversi_engine::{Color, Outcome, Position, Square, SquareSet, Symmetry};
use reversi_save::GameId;

use crate::Library;
use crate::index::{Index, IndexedGame, Standing};

/// The library's games as they stand. It is cheap to make and to compare, and asking it is not.
#[derive(Clone, Debug)]
pub struct Explorer {
    index: Arc<Index>,
    under_review: Option<GameId>,
}

/// A move, and what came of the games in which it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// On the board that was asked about.
    pub square: Square,
    /// With those that are unfinished.
    pub games: usize,
    /// For the side that played it.
    pub wins: usize,
    /// How many were drawn.
    pub draws: usize,
    /// For the side that played it.
    pub losses: usize,
}

impl Library {
    /// Nothing until a review has opened, and the library has looked for its game.
    pub fn explorer(&self) -> Option<Explorer> {
        let under_review = self.reviewed.as_ref().filter(|it| it.is_found)?.key;
        Some(Explorer { index: self.index.clone()?, under_review })
    }
}

impl PartialEq for Explorer {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.index, &other.index) && self.under_review == other.under_review
    }
}

impl Explorer {
    /// The moves played from `position`, in any orientation and however it came about, the most
    /// played first. There are none if only the game under review has it.
    ///
    /// Moves that are the same on a symmetrical board count as one, which is `next` if that is among
    /// them.
    pub fn continuations(&self, position: Position, next: Option<Square>) -> Vec<Continuation> {
        let turned = Symmetry::ALL.map(|symmetry| position.transformed(symmetry));
        let (mut found, mut has_others) = (Vec::<Continuation>::new(), false);
        for (&key, entry) in self.index.0.iter().filter(|(_, it)| it.standing != Standing::LeftOut)
        {
            let found_at = entry.at_one_of(&turned).filter(|_| !self.index.is_copy(key, entry));
            let Some((reached, played)) = found_at else { continue };
            let ways = Symmetry::ALL.into_iter().zip(turned).filter(|&(_, it)| it == reached);
            let twins = ways.map(|(symmetry, _)| symmetry.inverse().apply(played));
            // At the start this gives f5, as books do.
            let Some(square) = twins.max_by_key(|&it| (Some(it) == next, it.column(), it)) else {
                continue;
            };
            let place = found.iter().position(|it| it.square == square).unwrap_or_else(|| {
                found.push(Continuation { square, games: 0, wins: 0, draws: 0, losses: 0 });
                found.len() - 1
            });
            found[place].count(entry.standing, position.turn());
            has_others |= Some(key) != self.under_review;
        }
        found.sort_by_key(|it| (Reverse(it.games), it.square));
        if has_others { found } else { Vec::new() }
    }
}

impl IndexedGame {
    /// The position that this game has with as many discs as these, and the move played there.
    /// Nothing if it is plainly none of them: the squares that are taken show that without a replay.
    fn at_one_of(&self, positions: &[Position; 8]) -> Option<(Position, Square)> {
        let played = self.start.empties().len().checked_sub(positions[0].empties().len())?;
        // Nobody chose the given moves, or not in this game.
        let (&next, before) =
            self.moves.get(..=played).filter(|_| played >= self.given)?.split_last()?;
        let empties = self.start.empties() & !SquareSet::from_iter(before.iter().copied());
        positions.iter().find(|position| position.empties() == empties)?;
        Some((before.iter().copied().try_fold(self.start, Position::play).ok()?, next))
    }
}

impl Continuation {
    fn count(&mut self, standing: Standing, mover: Color) {
        self.games += 1;
        match standing {
            Standing::Ended(Outcome::Win(side)) if side == mover => self.wins += 1,
            Standing::Ended(Outcome::Win(_)) => self.losses += 1,
            Standing::Ended(Outcome::Draw) => self.draws += 1,
            Standing::Unfinished | Standing::LeftOut => {}
        }
    }
}

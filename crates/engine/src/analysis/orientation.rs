//! A position is analysed in one orientation of its eight, so that mirrored games agree.

use std::cmp::Reverse;

use crate::eval::DISC;
use crate::search::Line;
use crate::{Analysis, Basis, MoveValue, Position, Reach, Square, SquareSet, Symmetry};

pub(super) struct Orientation {
    pub canonical: Position,
    /// From the position as it was given to the canonical one.
    symmetry: Symmetry,
    /// Those that leave the canonical position as it is. Moves that they swap are twins.
    mirrors: Vec<Symmetry>,
}

impl Orientation {
    pub fn of(position: Position) -> Self {
        let (canonical, symmetry) = position.canonical();
        Self { canonical, symmetry, mirrors: canonical.symmetries().collect() }
    }

    /// One of each set of twins, so that they cannot differ by chance, and none of `except`'s.
    pub fn distinct_moves(&self, except: Option<Square>) -> SquareSet {
        let except = except.map(|square| self.symmetry.apply(square));
        let stands_for_its_twins = |&square: &Square| {
            let mut twins = self.mirrors.iter().map(|mirror| mirror.apply(square));
            twins.all(|twin| twin >= square && Some(twin) != except)
        };
        self.canonical.legal_moves().into_iter().filter(stands_for_its_twins).collect()
    }

    /// The lines of the distinct moves, as an analysis of the position that was given.
    pub fn analysis(&self, lines: &[Line], exact: bool) -> Analysis {
        let mut moves: Vec<MoveValue> = Vec::new();
        for Line { value, squares } in lines {
            for &mirror in &self.mirrors {
                let line: Vec<_> = squares.iter().map(|&it| self.restored(mirror, it)).collect();
                if moves.iter().all(|earlier| earlier.square != line[0]) {
                    moves.push(MoveValue { square: line[0], value: value * 100 / DISC, line });
                }
            }
        }
        moves.sort_by_key(|each| Reverse(each.value));
        Analysis { basis: if exact { Basis::Exact } else { Basis::Estimate }, moves }
    }

    /// `reach`, with its squares likewise.
    pub fn reach(&self, reach: Reach) -> Reach {
        let Reach::Solved(squares) = reach else { return reach };
        let twins = |square| self.mirrors.iter().map(move |&mirror| self.restored(mirror, square));
        let solved: SquareSet = squares.into_iter().flat_map(twins).collect();
        Reach::Solved(solved.into_iter().collect())
    }

    fn restored(&self, mirror: Symmetry, square: Square) -> Square {
        self.symmetry.inverse().apply(mirror.apply(square))
    }
}

use std::cmp::Ordering;

use super::{Color, Ply, Square, SquareSet, Symmetry};
use crate::Scoring;
use crate::board::Board;
use crate::kernel::{Kernel, Portable};
use crate::stability::stable_discs;

/// The discs on the board and the side to move.
///
/// [`play`](Self::play) passes for a side that has no move. A position built or parsed from
/// outside may still have such a side to move; [`after_pass`](Self::after_pass) settles it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// As seen by `turn`.
    board: Board,
    turn: Color,
}

/// How a finished game ended. Empty squares count for nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side has more discs.
    Win(Color),
    /// Both have as many.
    Draw,
}

/// A move on a taken square, or one that turns no disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not legal")]
pub struct IllegalMove(pub Square);

impl Position {
    /// Light on d4 and e5, Dark on e4 and d5, Dark to move.
    pub const START: Self = Self {
        board: Board { own: 0x0000_0008_1000_0000, other: 0x0000_0010_0800_0000 },
        turn: Color::Dark,
    };

    /// The position in which each square holds what `disc_at` says.
    pub fn from_fn(turn: Color, mut disc_at: impl FnMut(Square) -> Option<Color>) -> Self {
        let mut board = Board { own: 0, other: 0 };
        for square in Square::all() {
            match disc_at(square) {
                Some(color) if color == turn => board.own |= square.bit(),
                Some(_) => board.other |= square.bit(),
                None => {}
            }
        }
        Self { board, turn }
    }

    /// The side to move. Once the game is over, the side that did not move last.
    pub const fn turn(self) -> Color {
        self.turn
    }

    /// The disc on `square`.
    pub fn at(self, square: Square) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// The squares that hold `color`'s discs.
    pub fn discs(self, color: Color) -> SquareSet {
        SquareSet(self.seen_by(color).own)
    }

    /// How many discs `color` has.
    pub fn count(self, color: Color) -> usize {
        self.discs(color).len()
    }

    /// The empty squares.
    pub const fn empties(self) -> SquareSet {
        SquareSet(self.board.empties())
    }

    /// Where the side to move may play.
    pub fn legal_moves(self) -> SquareSet {
        self.moves_for(self.turn)
    }

    /// Where `color` could play if it were its turn.
    pub fn moves_for(self, color: Color) -> SquareSet {
        SquareSet(Portable.moves(self.seen_by(color)))
    }

    /// The discs that a move on `square` would turn: none if it is not legal.
    pub fn flips(self, square: Square) -> SquareSet {
        if self.empties().contains(square) {
            SquareSet(Portable.flips(self.board, square))
        } else {
            SquareSet::EMPTY
        }
    }

    /// The position after a move, and after the opponent's pass if it then has no move.
    ///
    /// # Errors
    /// If `square` is taken, or a disc there would turn nothing.
    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        let flips = self.flips(square);
        if flips.is_empty() {
            return Err(IllegalMove(square));
        }
        let next = Self { board: self.board.played(square, flips.0), turn: self.turn.opponent() };
        Ok(next.after_pass().unwrap_or(next))
    }

    /// The move on `square`, if it is legal.
    pub fn ply(self, square: Square) -> Option<Ply> {
        Some(Ply { before: self, square, after: self.play(square).ok()? })
    }

    /// Every legal move, from a1 to h8.
    pub fn legal_plies(self) -> impl Iterator<Item = Ply> {
        self.legal_moves().into_iter().filter_map(move |square| self.ply(square))
    }

    /// The position with the turn handed over, if the side to move has to pass.
    pub fn after_pass(self) -> Option<Self> {
        let next = Self { board: self.board.passed(), turn: self.turn.opponent() };
        (self.legal_moves().is_empty() && !next.legal_moves().is_empty()).then_some(next)
    }

    /// Whether neither side can move.
    pub fn is_over(self) -> bool {
        self.legal_moves().is_empty() && self.moves_for(self.turn.opponent()).is_empty()
    }

    /// The result, once the game is over.
    pub fn outcome(self) -> Option<Outcome> {
        self.is_over().then(|| match self.count(Color::Dark).cmp(&self.count(Color::Light)) {
            Ordering::Greater => Outcome::Win(Color::Dark),
            Ordering::Less => Outcome::Win(Color::Light),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// Dark's lead by `scoring`, once the game is over.
    pub fn final_lead(self, scoring: Scoring) -> Option<i32> {
        self.is_over().then(|| scoring.score(self.seen_by(Color::Dark)))
    }

    /// The discs of `color` that touch an empty square.
    pub fn frontier(self, color: Color) -> SquareSet {
        self.discs(color) & self.empties().neighbours()
    }

    /// Discs of `color` that can never be turned. A few others may be safe as well.
    pub fn stable(self, color: Color) -> SquareSet {
        SquareSet(stable_discs(self.seen_by(color)))
    }

    /// The same position, turned or mirrored.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        let moved = |bits| symmetry.apply_to_all(SquareSet(bits)).0;
        Self { board: Board { own: moved(self.board.own), other: moved(self.board.other) }, ..self }
    }

    /// The one orientation that all eight share, and the symmetry that leads there.
    pub fn canonical(self) -> (Self, Symmetry) {
        Symmetry::ALL
            .into_iter()
            .map(|symmetry| (self.transformed(symmetry), symmetry))
            .min_by_key(|(position, _)| (position.board.own, position.board.other))
            .expect("there are eight symmetries")
    }

    /// The symmetries that leave it as it is, the identity first.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        Symmetry::ALL.into_iter().filter(move |&symmetry| self.transformed(symmetry) == self)
    }

    pub(crate) const fn board(self) -> Board {
        self.board
    }

    fn seen_by(self, color: Color) -> Board {
        if color == self.turn { self.board } else { self.board.passed() }
    }
}

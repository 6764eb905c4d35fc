//! The values of one position, in whole discs.

use reversi_engine::{Analysis, Color, Game, MoveValue, Ply, Position, Square};

use crate::Judgement;

/// The later moves of an estimated line come from a search too shallow to learn from.
const ESTIMATED_LINE: usize = 8;

/// How far Dark ends ahead with best play from some position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    /// Negative when Light leads.
    pub discs: i32,
    /// Whether it is proven, or an estimate.
    pub exact: bool,
}

impl Lead {
    /// The lead as `color` sees it.
    pub const fn of(self, color: Color) -> i32 {
        match color {
            Color::Dark => self.discs,
            Color::Light => -self.discs,
        }
    }
}

/// The value of every legal move in a position.
///
/// Values are rounded to whole discs once, here, so that every figure on the screen adds up: a loss
/// is the difference of two values on the board, and a total is the sum of the losses in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    position: Position,
    exact: bool,
    /// Best first, and never empty.
    moves: Vec<Continuation>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Continuation {
    square: Square,
    value: i32,
    line: Game,
}

impl Appraisal {
    /// Takes in the engine's analysis, unless it is not one of `position`.
    pub fn new(position: Position, analysis: &Analysis) -> Option<Self> {
        let length = if analysis.exact { usize::MAX } else { ESTIMATED_LINE };
        let continuation = |MoveValue { square, value, line }: &MoveValue| {
            let line = Game::from_moves(position, line.iter().copied().take(length)).ok()?;
            let value = (value + 50 * value.signum()) / 100;
            (line.moves().first() == Some(square)).then_some(Continuation {
                square: *square,
                value,
                line,
            })
        };
        let moves: Vec<_> = analysis.moves.iter().map(continuation).collect::<Option<_>>()?;
        let covered = position.legal_moves() == moves.iter().map(|it| it.square).collect();
        (covered && !moves.is_empty()).then_some(Self { position, exact: analysis.exact, moves })
    }

    /// The position appraised.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Whether the values are proven, or estimates.
    pub const fn is_exact(&self) -> bool {
        self.exact
    }

    /// The best move, or one of them.
    pub fn best(&self) -> Square {
        self.moves[0].square
    }

    /// The lead after the best move.
    pub fn lead(&self) -> Lead {
        let sign = if self.position.turn() == Color::Dark { 1 } else { -1 };
        Lead { discs: sign * self.moves[0].value, exact: self.exact }
    }

    /// How a move on `square` compares with the best, if it is legal.
    pub fn judge(&self, square: Square) -> Option<Judgement> {
        Some(Judgement {
            ply: Ply { before: self.position, square, after: self.position.play(square).ok()? },
            value: self.continuation(square)?.value,
            best_value: self.moves[0].value,
            exact: self.exact,
        })
    }

    /// A move on `square`, if it is legal, and the best play that follows it.
    pub fn line(&self, square: Square) -> Option<&Game> {
        Some(&self.continuation(square)?.line)
    }

    fn continuation(&self, square: Square) -> Option<&Continuation> {
        self.moves.iter().find(|continuation| continuation.square == square)
    }
}

//! The values of one position, in whole discs.

use reversi_engine::{Analysis, Basis, Color, Game, MoveValue, Ply, Position, Square, SquareSet};
use reversi_messages::{Message, msg};

use crate::{GameValues, ValuedMove};

/// The later moves of an estimated line come from a search too shallow to learn from.
const ESTIMATED_LINE: usize = 8;
/// No game ends with a greater lead.
pub(crate) const MOST_DISCS: i32 = 64;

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
pub struct MoveValues {
    position: Position,
    basis: Basis,
    /// How far Dark's lead after every move has been raised [to agree with the book](crate::book_exit).
    pub(crate) shift: i32,
    /// Best first. Outside this crate it is [whole](Self::is_whole), and so never empty.
    moves: Vec<Continuation>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Continuation {
    square: Square,
    value: i32,
    line: Game,
}

impl MoveValues {
    /// Takes in the engine's analysis, unless it is not one of `position`.
    pub fn new(position: Position, analysis: &Analysis) -> Option<Self> {
        Self::except(position, None, analysis).filter(Self::is_whole)
    }

    /// Likewise for an analysis of only the [rivals](Self::rivals) of `played`.
    pub(crate) fn except(
        position: Position,
        played: Option<Square>,
        analysis: &Analysis,
    ) -> Option<Self> {
        let length = line_length(analysis.basis);
        let continuation = |it: &MoveValue| {
            let line = Game::from_moves(position, it.line.iter().copied().take(length)).ok()?;
            let (square, value) = (it.square, it.discs());
            (line.moves().first() == Some(&square)).then_some(Continuation { square, value, line })
        };
        let moves: Vec<_> = analysis.moves.iter().map(continuation).collect::<Option<_>>()?;
        let move_values = Self { position, basis: analysis.basis, shift: 0, moves };
        (move_values.squares() == Self::rivals(position, played)).then_some(move_values)
    }

    /// What stands for the rivals of a move that has none.
    pub(crate) const fn without_moves(position: Position) -> Self {
        Self { position, basis: Basis::Exact, shift: 0, moves: Vec::new() }
    }

    /// The legal moves other than `played` and, in a symmetric position, its mirror images.
    pub(crate) fn rivals(position: Position, played: Option<Square>) -> SquareSet {
        let twins: SquareSet =
            position.symmetries().filter_map(|it| Some(it.apply(played?))).collect();
        position.legal_moves().into_iter().filter(|&square| !twins.contains(square)).collect()
    }

    /// Whether it has moves, and lacks none.
    pub(crate) fn is_whole(&self) -> bool {
        !self.moves.is_empty() && self.squares() == self.position.legal_moves()
    }

    /// The same, with `ply` valued by the position after it if that has `values` yet. Nothing if a
    /// move still lacks a value.
    pub(crate) fn joined(&self, ply: Option<Ply>, values: &GameValues) -> Option<Self> {
        let joined = ply.and_then(|ply| self.with_sequel(ply, values));
        match joined {
            _ if !self.is_whole() => joined,
            // An estimate of the next position must not displace a proof.
            Some(joined) if joined.is_exact() == self.is_exact() => Some(joined),
            _ => Some(self.clone()),
        }
    }

    /// Among equals `ply` comes first, so that a best move is never told that another was better.
    fn with_sequel(&self, ply: Ply, values: &GameValues) -> Option<Self> {
        let (value, next) = (values.lead(ply.after)?.of(ply.color()), values.get(ply.after));
        let basis = match self.basis {
            Basis::Book if self.continuation(ply.square)?.value == value => Basis::Book,
            Basis::Book | Basis::Estimate => Basis::Estimate,
            Basis::Exact => next.map_or(Basis::Exact, Self::basis),
        };
        let sequel = next.map_or(&[][..], |next| next.moves[0].line.moves());
        let mut moves = self.moves.clone();
        for mirror in self.position.symmetries().collect::<Vec<_>>().into_iter().rev() {
            let square = mirror.apply(ply.square);
            let line = [ply.square].into_iter().chain(sequel.iter().copied());
            let line = line.take(line_length(basis)).map(|it| mirror.apply(it));
            let line = Game::from_moves(self.position, line).ok()?;
            moves.retain(|it| it.square != square);
            let rank = moves.partition_point(|it| it.value > value);
            moves.insert(rank, Continuation { square, value, line });
        }
        Some(Self { basis, moves, ..*self })
    }

    /// The same with Dark's lead after every move raised by `discs`.
    pub(crate) fn shifted(&self, discs: i32) -> Self {
        let gain = Lead { discs, exact: false }.of(self.position.turn());
        let mut moves = self.moves.clone();
        for it in &mut moves {
            it.value = (it.value + gain).clamp(-MOST_DISCS, MOST_DISCS);
        }
        Self { shift: self.shift + discs, moves, ..*self }
    }

    /// The position in which the moves are played.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Whether the values are proven, or estimates.
    pub const fn is_exact(&self) -> bool {
        matches!(self.basis, Basis::Exact)
    }

    /// Where they come from.
    pub const fn basis(&self) -> Basis {
        self.basis
    }

    /// The best move, or one of them.
    pub fn best(&self) -> Square {
        self.moves[0].square
    }

    /// The lead after the best move.
    pub fn lead(&self) -> Lead {
        let sign = if self.position.turn() == Color::Dark { 1 } else { -1 };
        Lead { discs: sign * self.moves[0].value, exact: self.is_exact() }
    }

    /// How a move on `square` compares with the best, if it is legal.
    pub fn judge(&self, square: Square) -> Option<ValuedMove> {
        Some(ValuedMove {
            ply: self.position.ply(square)?,
            value: self.continuation(square)?.value,
            best_value: self.moves[0].value,
            exact: self.is_exact(),
        })
    }

    /// A yes to a move on `square`, which is as good as any.
    pub fn approval(&self, square: Square) -> Message {
        if square == self.best() {
            msg!("retry-best", square)
        } else {
            msg!("retry-as-good", square)
        }
    }

    /// The next best move, if `square` is the one good move among several: any other would be costly.
    pub fn runner_up(&self, square: Square) -> Option<ValuedMove> {
        let [best, second, _, ..] = &self.moves[..] else { return None };
        self.judge(second.square).filter(|it| best.square == square && it.is_costly())
    }

    /// A move on `square`, if it is legal, and the best play that follows it.
    pub fn line(&self, square: Square) -> Option<&Game> {
        Some(&self.continuation(square)?.line)
    }

    /// Each move's value and line, best first.
    pub(crate) fn ranked(&self) -> impl Iterator<Item = (i32, &Game)> {
        self.moves.iter().map(|it| (it.value, &it.line))
    }

    fn squares(&self) -> SquareSet {
        self.moves.iter().map(|it| it.square).collect()
    }

    fn continuation(&self, square: Square) -> Option<&Continuation> {
        self.moves.iter().find(|continuation| continuation.square == square)
    }
}

const fn line_length(basis: Basis) -> usize {
    if matches!(basis, Basis::Exact) { usize::MAX } else { ESTIMATED_LINE }
}

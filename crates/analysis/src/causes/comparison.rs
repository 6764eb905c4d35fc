//! Two ways on from one position.

use reversi_engine::{Color, Game, Ply, Position, Square, SquareSet};

use crate::{GameValues, ValuedMove, facts};

/// How many moves of a line a beginner can follow, and so what a sentence means by "soon".
pub(super) const SOON: usize = 6;

/// The move played and the better move, each with the best play that follows.
pub(crate) struct Comparison<'a> {
    pub before: Position,
    pub mover: Color,
    pub opponent: Color,
    pub loss: i32,
    pub played: Line,
    pub better: Line,
    values: &'a GameValues,
}

impl<'a> Comparison<'a> {
    /// Both games start from the position judged, and hold at least one move.
    pub fn new(valued: ValuedMove, played: &Game, better: &Game, values: &'a GameValues) -> Self {
        let before = valued.ply.before;
        Self {
            before,
            mover: before.turn(),
            opponent: before.turn().opponent(),
            loss: valued.loss(),
            played: Line::new(played),
            better: Line::new(better),
            values,
        }
    }

    pub fn empties(&self) -> usize {
        self.before.empties().len()
    }

    /// The best answer to the move played, if a sentence may name it.
    pub fn reply(&self) -> Option<Ply> {
        self.played.reply().filter(|reply| self.is_sound(reply.square))
    }

    /// The [`reply`](Self::reply), if the better move does not allow it.
    pub fn avoidable_reply(&self) -> Option<Ply> {
        self.reply().filter(|reply| !self.better.replies().contains(reply.square))
    }

    /// The [`reply`](Self::reply), unless best play answers the better move with it too.
    pub fn different_reply(&self) -> Option<Ply> {
        self.reply().filter(|reply| self.better.reply().is_none_or(|it| it.square != reply.square))
    }

    /// Whether the opponent can answer on `square` without being blamed for it in its turn.
    pub fn is_sound(&self, square: Square) -> bool {
        match self.judge_reply(square) {
            Some(valued) => !valued.is_notable(),
            None => self.played.reply().is_some_and(|reply| reply.square == square),
        }
    }

    /// An answer on `square` against the best, if it is legal and has a value.
    pub fn judge_reply(&self, square: Square) -> Option<ValuedMove> {
        let after = Some(self.played.after()).filter(|after| after.turn() == self.opponent)?;
        self.values.get(after)?.judge(square)
    }

    /// Whether the game went on with an answer on `square`.
    pub fn was_answered(&self, square: Square) -> bool {
        self.played.after().play(square).is_ok_and(|next| self.values.lead(next).is_some())
    }

    /// How much further ahead by `measure` the mover is in the better line than in the one played:
    /// the mean over their first [`SOON`] positions, in tenths.
    pub fn mean_gain(&self, measure: fn(Position, Color) -> SquareSet) -> i32 {
        let balance = |ply: &Ply| {
            let count = |color| measure(ply.after, color).len() as i32;
            count(self.mover) - count(self.opponent)
        };
        let pairs = self.better.plies().iter().zip(self.played.plies()).take(SOON);
        let count = pairs.len() as i32;
        10 * pairs.map(|(better, played)| balance(better) - balance(played)).sum::<i32>() / count
    }
}

/// A move and what follows it.
pub(crate) struct Line {
    plies: Vec<Ply>,
    reply: Option<Ply>,
}

impl Line {
    fn new(game: &Game) -> Self {
        Self { plies: game.plies().collect(), reply: facts::reply(game) }
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    pub fn first(&self) -> Ply {
        self.plies[0]
    }

    /// Where the first move is played.
    pub fn square(&self) -> Square {
        self.first().square
    }

    /// The position after the first move.
    pub fn after(&self) -> Position {
        self.first().after
    }

    /// Where the opponent can answer the first move.
    pub fn replies(&self) -> SquareSet {
        self.first().replies()
    }

    /// The opponent's best answer, unless it has to pass.
    pub const fn reply(&self) -> Option<Ply> {
        self.reply
    }

    /// The index at which `color` plays on `square`.
    pub fn index_of(&self, color: Color, square: Square) -> Option<usize> {
        self.plies.iter().position(|ply| ply.color() == color && ply.square == square)
    }

    /// The position in which the line stops.
    pub fn last(&self) -> Position {
        self.plies[self.plies.len() - 1].after
    }

    /// The final position, if the line runs to the end of the game.
    pub fn end(&self) -> Option<Position> {
        Some(self.last()).filter(|position| position.is_over())
    }

    /// The discs turned by the move at `index` that no later move of the line turns back.
    pub fn lasting(&self, index: usize) -> SquareSet {
        let later = self.plies[index + 1..].iter();
        later.fold(self.plies[index].flips(), |kept, ply| kept & !ply.flips())
    }
}

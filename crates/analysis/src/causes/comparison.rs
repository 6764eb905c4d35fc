//! Two ways on from one position.

use reversi_engine::{Color, Game, Ply, Position, Square, SquareSet};
use reversi_messages::{Message, msg};

use crate::{Voice, facts};

/// How many moves of a line a beginner can follow, and so what a sentence means by "soon".
pub(super) const SOON: usize = 6;

/// As far as an estimated line goes.
pub(super) const HORIZON: usize = 8;

/// Some squares that say how one side stands.
type Measure = fn(Position, Color) -> SquareSet;

/// Two moves, each with the best play that follows. It holds no values, so a finder can be tried on
/// any two moves, and be wrong.
pub(crate) struct Comparison {
    pub before: Position,
    pub mover: Color,
    pub opponent: Color,
    pub played: Line,
    pub better: Line,
    voice: Voice,
}

impl Comparison {
    /// Both games start from the position judged, and hold at least one move.
    pub fn new(played: &Game, better: &Game, voice: Voice) -> Self {
        let (before, mover) = (played.start(), played.start().turn());
        let (played, better) = (Line::new(played), Line::new(better));
        Self { before, mover, opponent: mover.opponent(), played, better, voice }
    }

    /// What a sentence calls `color`.
    pub fn name(&self, color: Color) -> Message {
        self.voice.name(color)
    }

    /// What it calls the mover.
    pub fn us(&self) -> Message {
        self.name(self.mover)
    }

    /// And the opponent.
    pub fn them(&self) -> Message {
        self.name(self.opponent)
    }

    pub fn empties(&self) -> usize {
        self.before.empties().len()
    }

    /// How the better move does away with `reply`.
    pub fn prevents(&self, reply: Square) -> Message {
        let better = self.better.square();
        if reply == better { msg!("merit-first", better) } else { msg!("merit-prevents", better) }
    }

    /// The best answer to the move played, if the better move does not allow it.
    pub fn avoidable_reply(&self) -> Option<Ply> {
        self.played.reply().filter(|reply| !self.better.replies().contains(reply.square))
    }

    /// That answer, unless best play answers the better move with it too.
    pub fn different_reply(&self) -> Option<Ply> {
        let other = self.better.reply().map(|it| it.square);
        self.played.reply().filter(|reply| Some(reply.square) != other)
    }

    /// How many more corners the mover gets in the better line, and the opponent in the other.
    pub fn corner_gain(&self) -> i32 {
        let balance = |line: &Line| {
            line.corners_of(self.mover).len() as i32 - line.corners_of(self.opponent).len() as i32
        };
        balance(&self.better) - balance(&self.played)
    }

    /// How much better the board looks where the better line stops, in about discs, by all that the
    /// reasons speak of. The weights are a least-squares fit to the values of 66 games, rounded.
    pub fn balance(&self) -> i32 {
        let looks = |line: &Line| {
            let plies = &line.plies[..line.plies.len().min(HORIZON)];
            let lead = |ply: &Ply, measure: Measure| self.lead(ply.after, measure);
            let room = plies.iter().rev().take(4);
            let count = room.len() as i32;
            let room: i32 =
                room.map(|it| lead(it, Position::moves_for) - lead(it, Position::frontier)).sum();
            let last = &plies[plies.len() - 1];
            let corners =
                |at: Position, color| (at.discs(color) | at.moves_for(color)) & SquareSet::CORNERS;
            let exposed = |at: Position, color| {
                at.discs(color) & (SquareSet::CORNERS & at.empties()).neighbours()
            };
            5 * lead(last, corners) + lead(last, Position::stable) - lead(last, exposed)
                + room / count
        };
        looks(&self.better) - looks(&self.played)
    }

    /// How many more by `measure` the mover has in `position` than the opponent.
    pub fn lead(&self, position: Position, measure: Measure) -> i32 {
        measure(position, self.mover).len() as i32 - measure(position, self.opponent).len() as i32
    }

    /// How much further ahead by `measure` the mover is in the better line than in the one played:
    /// the mean over their first [`SOON`] positions, in tenths.
    pub fn mean_gain(&self, measure: Measure) -> i32 {
        let balance = |ply: &Ply| self.lead(ply.after, measure);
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

    /// The index of the first move that `color` makes within [`SOON`] moves and that `is_wanted`.
    pub fn soon(&self, color: Color, is_wanted: impl Fn(Ply) -> bool) -> Option<usize> {
        self.plies.iter().take(SOON).position(|&ply| ply.color() == color && is_wanted(ply))
    }

    /// The index of the first move by which `color` makes the other side pass.
    pub fn pass_forced_by(&self, color: Color) -> Option<usize> {
        self.plies.iter().position(|ply| ply.color() == color && ply.forced_pass())
    }

    /// The corners that `color` takes, or could take where the line stops.
    pub fn corners_of(&self, color: Color) -> SquareSet {
        let taken = self.last().discs(color) & self.first().before.empties();
        (taken & SquareSet::CORNERS) | facts::open_corners(self.last(), color)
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
    pub fn kept(&self, index: usize) -> SquareSet {
        let later = self.plies[index + 1..].iter();
        later.fold(self.plies[index].flips(), |discs, ply| discs & !ply.flips())
    }
}

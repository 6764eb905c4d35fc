//! What differs from one kind of task to another.

use std::fmt::Debug;

use reversi_analysis::GameValues;
use reversi_board::Tone;
use reversi_engine::{Effort, Game, Ply, Square, SquareSet};
use reversi_messages::{Message, msg};

use super::{Remarks, replies};
use crate::{Scene, markers};

/// A position, the moves accepted, and the replies. The methods that take a [`GameValues`] return
/// `None` until it has what they need.
pub(crate) trait Goal: Debug + Send + Sync {
    /// The position, and any move that comes before the player's first.
    fn start(&self) -> Game;

    /// What is played out first.
    fn scenes(&self) -> &[Scene] {
        &[]
    }

    /// How well a position must be analysed for a ruling, if at all.
    fn effort(&self) -> Option<Effort>;

    /// The task, after the moves of `line`.
    fn ask(&self, line: &Game) -> Remarks;

    /// A move that would be accepted there.
    fn answer(&self, line: &Game, values: &GameValues) -> Option<Square>;

    /// What to make of the player's move there.
    fn rule(&self, line: &Game, ply: Ply, values: &GameValues) -> Option<Ruling>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// Right, and the task is done.
    Solved,
    /// Right, and there is more to play.
    GoOn,
    /// A miss that is not played out: the question stands.
    Nearly,
    /// Wrong.
    Missed,
}

#[derive(Clone, Debug)]
pub(crate) struct Ruling {
    pub verdict: Verdict,
    /// The moves that follow the player's on the board.
    pub replies: Vec<Square>,
    pub remarks: Remarks,
}

impl Ruling {
    pub const fn without_reply(verdict: Verdict, remarks: Remarks) -> Self {
        Self { verdict, replies: Vec::new(), remarks }
    }

    /// A right move, after which the board shows `sequel`.
    pub fn right(verdict: Verdict, title: Message, ply: Ply, sequel: &[Ply]) -> Self {
        let remarks = Remarks::new(Tone::Good, title).saying(replies(ply, sequel));
        Self { verdict, replies: sequel.iter().map(|it| it.square).collect(), remarks }
    }

    /// A wrong move, which is crossed out and answered by `reply`.
    pub fn missed(ply: Ply, reply: Option<Ply>, why: Message) -> Self {
        let corner = reply.iter().map(|it| it.square).collect::<SquareSet>() & SquareSet::CORNERS;
        let remarks = Remarks::new(Tone::Bad, msg!("practice-wrong", square = ply.square))
            .saying(replies(ply, reply.as_slice()))
            .saying(why)
            .showing(markers::PLAYED.on(ply.square))
            .showing(markers::CORNER.on(corner));
        Self {
            verdict: Verdict::Missed,
            replies: Vec::from_iter(reply.map(|it| it.square)),
            remarks,
        }
    }
}

//! Why a move fell short, in words and on the board.

use reversi_board::Mark;
use reversi_engine::{Game, Ply, Square};
use reversi_messages::{Message, msg};

use crate::causes::{self, Cause, Comparison, Fault, REPLY};
use crate::facts::reply;
use crate::{Contrast, GameValues, MoveValues, Theme, ValuedMove, Voice};

/// One of the two moves that an [`Explanation`] compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    /// The move that fell short.
    Played,
    /// The best move.
    Better,
}

/// A move that lost something, the better move, and what separates them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The move and its loss.
    pub valued: ValuedMove,
    played: Game,
    better: Game,
    /// Nothing if the board shows none.
    reason: Option<(&'static Fault, Cause)>,
    /// Why the better move works, if it looks wrong.
    defence: Option<Message>,
    voice: Voice,
}

impl Explanation {
    /// Explains `ply`, unless it is a best move or has no value yet.
    pub fn new(ply: Ply, values: &GameValues, voice: Voice) -> Option<Self> {
        Self::of(ply.square, values.get(ply.before)?, voice)
    }

    /// The same for a move on `square`, among `moves`.
    pub fn of(square: Square, moves: &MoveValues, voice: Voice) -> Option<Self> {
        let valued = moves.judge(square).filter(|valued| valued.loss() > 0)?;
        let (played, better) = (moves.line(square)?.clone(), moves.line(moves.best())?.clone());
        let comparison = valued.is_notable().then(|| Comparison::new(&played, &better, voice));
        let reason = comparison.as_ref().and_then(|it| causes::find(it, valued.loss()));
        let defence = comparison.as_ref().and_then(causes::defence);
        Some(Self { valued, played, better, reason, defence, voice })
    }

    /// The move, and the best play after it.
    pub const fn line(&self, branch: Branch) -> &Game {
        match branch {
            Branch::Played => &self.played,
            Branch::Better => &self.better,
        }
    }

    /// The best move.
    pub fn better(&self) -> Square {
        self.better.moves()[0]
    }

    /// What went wrong, if the board shows it.
    pub fn fault(&self) -> Option<&'static Fault> {
        self.reason.as_ref().map(|it| it.0)
    }

    /// What that is counted under.
    pub fn theme(&self) -> Option<Theme> {
        self.fault().map(|fault| fault.theme)
    }

    /// The same in a few words, or else what the move did to the game.
    pub fn label(&self) -> Message {
        match self.fault() {
            Some(fault) => fault.label.clone(),
            None if self.valued.changed_result() => msg!("gist-changed-result"),
            None if self.valued.gave_away_lead() => msg!("gist-gave-lead"),
            None => msg!("gist-lost-ground"),
        }
    }

    /// Words and marks for the position just after the move, which leave the better one to be found.
    /// Where the reason points at nothing there, they give the best reply, unless it is that move.
    pub fn what_it_allows(&self) -> (Message, Vec<Mark>) {
        let marks = self.marks(Branch::Played, 1);
        let them = self.voice.name(self.valued.ply.color().opponent());
        match reply(&self.played).map(|it| it.square) {
            Some(reply) if reply == self.better() => {
                (self.valued.damage().then([msg!("fault-left-square", them)]), Vec::new())
            }
            Some(reply) if marks.is_empty() => {
                (self.warning().then([msg!("fault-reply", them, reply)]), REPLY.on(reply))
            }
            _ => (self.warning(), marks),
        }
    }

    fn warning(&self) -> Message {
        self.valued.damage().then(self.cause().map(|it| it.fault.clone()))
    }

    /// What the move allows, and why the better one works. Nothing if the board shows no reason.
    pub fn reason(&self) -> Option<Message> {
        Some(self.cause()?.fault.clone().then(self.merits()))
    }

    /// All that there is to say. It names the better move.
    pub fn message(&self) -> Message {
        self.warning().then(self.merits())
    }

    /// Where the two lines come to differ, for a clear loss that has no reason.
    pub fn contrast(&self) -> Option<Contrast> {
        let is_due = self.reason.is_none() && self.valued.is_notable();
        is_due.then(|| Contrast::new(&self.played, &self.better, self.voice))?
    }

    /// What to draw once `depth` moves of a line are on the board. With none, the places that
    /// either line is about.
    pub fn marks(&self, branch: Branch, depth: usize) -> Vec<Mark> {
        let evidence = self.cause().map(|it| match branch {
            Branch::Played if depth > 0 => &it.played,
            _ => &it.better,
        });
        evidence.into_iter().flat_map(|it| it.at(depth)).collect()
    }

    /// How many moves of a line it takes to see the point.
    pub fn proof(&self, branch: Branch) -> usize {
        match (self.cause(), branch) {
            (Some(cause), Branch::Played) => cause.played.proof,
            (Some(cause), Branch::Better) => cause.better.proof,
            (None, _) => self.contrast().map_or(2, |it| it.depth),
        }
        .min(self.line(branch).moves().len())
    }

    fn cause(&self) -> Option<&Cause> {
        self.reason.as_ref().map(|it| &it.1)
    }

    fn merits(&self) -> impl Iterator<Item = Message> {
        let merit = self.cause().and_then(|it| it.merit.clone());
        let defence = self.defence.clone().filter(|it| Some(it) != merit.as_ref());
        let is_bare = merit.is_none() && defence.is_none();
        let plain = is_bare.then(|| msg!("merit-plain", better = self.better()));
        [merit, defence, plain].into_iter().flatten()
    }
}

//! Why a move fell short, in words.

use reversi_board::Mark;
use reversi_engine::{Game, Ply, Square};
use reversi_messages::{Message, msg};

use crate::causes::{self, Cause, Comparison};
use crate::{GameValues, Theme, ValuedMove, Voice};

/// A move that lost something, the better move, and what separates them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The move and its loss.
    pub valued: ValuedMove,
    /// The best move.
    pub better: Square,
    /// The best move and the best play after it.
    pub better_line: Game,
    /// The move played and the best play after it.
    pub played_line: Game,
    /// At most two: why the move lost, and what that leads to. None if the board shows none.
    causes: Vec<Cause>,
    /// Said only if the next position's lead, which the reader sees beside it, agrees.
    gave_away_lead: bool,
}

impl Explanation {
    /// Explains `ply`, unless it is a best move or has no value yet.
    pub fn new(ply: Ply, values: &GameValues) -> Option<Self> {
        let (move_values, square) = (values.get(ply.before)?, ply.square);
        let valued = move_values.judge(square).filter(|valued| valued.loss() > 0)?;
        let better = move_values.best();
        let (played_line, better_line) = (move_values.line(square)?, move_values.line(better)?);
        let causes = if valued.is_notable() {
            causes::find(&Comparison::new(valued, played_line, better_line, values))
        } else {
            Vec::new()
        };
        let (played_line, better_line) = (played_line.clone(), better_line.clone());
        let is_behind = values.lead(ply.after).is_some_and(|lead| lead.of(ply.color()) < 0);
        let gave_away_lead = valued.best_value > 1 && valued.value < -1 && is_behind;
        Some(Self { valued, better, better_line, played_line, causes, gave_away_lead })
    }

    /// The loss and what it did to the game, and then a sentence for each reason.
    pub fn message(&self, voice: Voice) -> Message {
        let role = voice.role(self.valued.ply.color());
        self.damage().then(self.causes.iter().filter_map(|cause| cause.sentence(role)))
    }

    /// What went wrong, in a few words.
    pub fn label(&self) -> Message {
        match self.causes.first() {
            Some(cause) => cause.kind.label.clone(),
            None if self.valued.changed_result() => msg!("gist-changed-result"),
            None if self.gave_away_lead => msg!("gist-gave-lead"),
            None => msg!("gist-lost-ground"),
        }
    }

    /// The rule of thumb behind the first reason, to take to the next game.
    pub fn advice(&self) -> Option<Message> {
        self.causes.first().map(|cause| cause.kind.advice.clone())
    }

    /// What the first reason is about. None if there is no reason.
    pub fn theme(&self) -> Option<Theme> {
        self.themes().next()
    }

    /// What each reason is about. No two are about the same.
    pub fn themes(&self) -> impl Iterator<Item = Theme> {
        self.causes.iter().map(|cause| cause.kind.theme)
    }

    /// What the reasons name, to draw on the position before the move. A square may have several,
    /// and may be that of the move played or of the better move.
    pub fn marks(&self) -> Vec<Mark> {
        self.causes.iter().flat_map(|cause| cause.marks.iter().cloned()).collect()
    }

    /// The same facts for the better move, to draw once that is on the board.
    pub fn better_marks(&self) -> Vec<Mark> {
        self.causes.iter().flat_map(|cause| cause.better_marks.iter().cloned()).collect()
    }

    /// How many moves of [`played_line`](Self::played_line) it takes to see the reasons come true:
    /// at least the move and the reply, if the line has one.
    pub fn proof(&self) -> usize {
        let needed = self.causes.iter().map(|cause| cause.proof).fold(2, usize::max);
        needed.min(self.played_line.moves().len())
    }

    /// The loss and what it did to the game, without the reasons.
    pub fn damage(&self) -> Message {
        let ValuedMove { ply: Ply { square, .. }, value, best_value, exact } = self.valued;
        let (loss, deficit) = (self.valued.loss(), -value);
        match self.valued.changed_result() {
            true if best_value == 0 => msg!("lost-a-draw", square, loss, deficit),
            true if value == 0 => msg!("drew-a-win", square, loss),
            true => msg!("lost-a-win", square, loss, deficit),
            false if self.gave_away_lead => msg!("lost-the-lead", square, loss, exact),
            false => msg!("lost-discs", square, loss, exact),
        }
    }
}

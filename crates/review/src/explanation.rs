//! Why a move fell short, in words.

use reversi_engine::{Game, Ply, Square};

use crate::reasons::{self, Comparison};
use crate::{Judgement, Notebook, Reason, Voice};

/// A move that lost something, the better move, and what separates them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The move and its loss.
    pub judgement: Judgement,
    /// The best move.
    pub better: Square,
    /// The best move and the best play after it.
    pub better_line: Game,
    /// The move played and the best play after it.
    pub played_line: Game,
    /// At most two, the weightier first. None if the board shows none.
    pub reasons: Vec<Reason>,
    /// Said only if the next position's lead, which the reader sees beside it, agrees.
    gave_away_lead: bool,
}

impl Explanation {
    /// Explains `ply`, unless it is a best move or has not been appraised.
    pub fn new(ply: Ply, notebook: &Notebook) -> Option<Self> {
        let (appraisal, square) = (notebook.get(ply.before)?, ply.square);
        let judgement = appraisal.judge(square).filter(|judgement| judgement.loss() > 0)?;
        let better = appraisal.best();
        let (played_line, better_line) = (appraisal.line(square)?, appraisal.line(better)?);
        let reasons = if judgement.is_notable() {
            reasons::find(&Comparison::new(played_line, better_line))
        } else {
            Vec::new()
        };
        let (played_line, better_line) = (played_line.clone(), better_line.clone());
        let is_behind = notebook.lead(ply.after).is_some_and(|lead| lead.of(ply.color()) < 0);
        let gave_away_lead = judgement.best_value > 1 && judgement.value < -1 && is_behind;
        Some(Self { judgement, better, better_line, played_line, reasons, gave_away_lead })
    }

    /// The loss, and what it did to the game: "g7 lost 10 discs, and turned a won ending into a
    /// loss by 6."
    pub fn headline(&self) -> String {
        let Judgement { ply, value, best_value, .. } = self.judgement;
        let loss = format!("{} lost {}", ply.square, self.judgement.cost());
        if self.judgement.changed_result() {
            let ending = if best_value == 0 { "drawn" } else { "won" };
            let result = match -value {
                0 => "a draw".to_owned(),
                deficit => format!("a loss by {deficit}"),
            };
            format!("{loss}, and turned a {ending} ending into {result}.")
        } else if self.gave_away_lead {
            format!("{loss}, and gave away the lead.")
        } else {
            format!("{loss}.")
        }
    }

    /// The headline, and a sentence for each reason.
    pub fn text(&self, voice: Voice) -> String {
        let sentence = |reason: &Reason| reason.sentence(self.judgement.ply, self.better, voice);
        self.reasons.iter().map(sentence).fold(self.headline(), |text, next| text + " " + &next)
    }

    /// What went wrong, in a few words.
    pub fn gist(&self) -> &'static str {
        match self.reasons.first() {
            Some(reason) => reason.gist(),
            None if self.judgement.changed_result() => "Changed the result",
            None if self.gave_away_lead => "Gave away the lead",
            None => "Lost ground",
        }
    }

    /// The rule of thumb behind the first reason, to take to the next game.
    pub fn lesson(&self) -> Option<&'static str> {
        self.reasons.first().map(|reason| reason.lesson())
    }
}

//! What the deck says, and a sitting as it was released.
#![allow(deprecated)]

use reversi_messages::{Message, msg};
use reversi_review::{Card, Explanation, Minute, Voice};

use super::{Drill, Remarks, Stage};
use crate::Saved;
use crate::wording::sentence;

impl Drill {
    /// "Position 2 of 5".
    pub fn counter(&self) -> Message {
        let (behind, all) = self.progress();
        msg!("practice-counter", number = behind + 1, all)
    }

    /// The task or the outcome. Reasons name the best move, so they wait until it is known.
    pub fn remarks(&self) -> Option<Remarks> {
        let Card { position, mistake, .. } = self.card()?;
        let side = position.turn();
        let plain = |title, text| Some(Remarks::plain(title, text));
        let title = match self.stage() {
            Stage::Asking => {
                let text = msg!("practice-mistake", side, mistake);
                return plain(msg!("practice-task", side), Some(text));
            }
            Stage::Checking => return plain(msg!("practice-checking"), None),
            Stage::Wrong(it) => {
                let (square, loss, exact) = (it.ply.square, it.loss(), it.exact);
                let text = msg!("practice-try-again", square, loss, exact);
                return plain(msg!("practice-wrong", square), Some(text));
            }
            Stage::Right(it) if it.loss() == 0 => msg!("practice-best", square = it.ply.square),
            Stage::Right(it) => msg!("practice-as-good", square = it.ply.square),
            Stage::Shown(it) => msg!("practice-answer", square = it.ply.square),
        };
        let played = self.appraisal().and_then(|appraisal| appraisal.judge(mistake));
        let Some(explanation) = played.and_then(|it| Explanation::new(it.ply, &self.notebook))
        else {
            return plain(title, None);
        };
        let remarks = Remarks::explaining(title, &explanation, Voice { you: Some(side) });
        let text = remarks.text.map(|explanation| msg!("practice-in-the-game", explanation));
        Some(Remarks { text, ..remarks })
    }

    /// How it went, once the sitting is over.
    pub fn score(&self) -> Option<Message> {
        let (behind, all) = self.progress();
        (behind == all && all > 0).then(|| msg!("practice-score", solved = self.solved(), all))
    }

    /// All of the above, as one message for a screen reader.
    pub fn news(&self) -> Option<Message> {
        let Some(Remarks { title, text, .. }) = self.remarks() else { return self.score() };
        Some(match self.stage() {
            Stage::Asking => sentence(self.counter()).then([sentence(title)]).then(text),
            Stage::Checking => title,
            _ => sentence(title).then(text),
        })
    }
}

impl Saved {
    /// What the deck asks of the player at `now`.
    pub fn deck_status(&self, now: Minute) -> Message {
        match self.deck.cards().iter().map(|card| card.wait_from(now)).min() {
            None => msg!("deck-empty"),
            Some(0) => msg!("deck-order"),
            Some(minutes @ 1..60) => msg!("deck-due-in-minutes", minutes),
            Some(minutes @ 60..1440) => msg!("deck-due-in-hours", hours = (minutes + 30) / 60),
            Some(minutes) => msg!("deck-due-in-days", days = (minutes / 60 + 12) / 24),
        }
    }
}

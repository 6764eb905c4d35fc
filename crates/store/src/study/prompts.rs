//! What the practice screen says, in print and aloud.

use reversi_review::{Card, Explanation, Minute, Voice, counted};

use super::{Commentary, Drill, Stage};
use crate::Saved;

impl Drill {
    /// "Position 2 of 5".
    pub fn heading(&self) -> String {
        let (behind, all) = self.progress();
        format!("Position {} of {all}", behind + 1)
    }

    /// The task or the outcome. Reasons name the best move, so they wait until it is known.
    pub fn commentary(&self) -> Commentary {
        let Some(Card { position, mistake, .. }) = self.card() else {
            return Commentary::default();
        };
        let side = position.turn();
        let plain = |title, text| Commentary { title, text, ..Commentary::default() };
        let title = match self.stage() {
            Stage::Asking => {
                let text = format!("In the game, {side} played {mistake}, which was a mistake.");
                return plain(format!("Find a better move for {side}"), text);
            }
            Stage::Checking => return plain("Checking…".to_owned(), String::new()),
            Stage::Wrong(it) => {
                let text = format!("{} loses {}. Try another move.", it.ply.square, it.cost());
                return plain(format!("Not {}", it.ply.square), text);
            }
            Stage::Right(it) if it.loss() == 0 => format!("Yes, {} is best", it.ply.square),
            Stage::Right(it) => format!("Yes, {} is as good as the best", it.ply.square),
            Stage::Shown(it) => format!("The answer is {}", it.ply.square),
        };
        let explanation = self
            .appraisal()
            .and_then(|it| Explanation::new(it.judge(mistake)?.ply, &self.notebook));
        let words = explanation.map(|it| Commentary::explaining(&it, Voice { you: Some(side) }));
        let words = words.unwrap_or_default();
        let lead_in = if words.text.is_empty() { "" } else { "In the game, " };
        Commentary { title, text: format!("{lead_in}{}", words.text), ..words }
    }

    /// How it went, once the sitting is over.
    pub fn result(&self) -> Option<String> {
        let (behind, all) = self.progress();
        (behind == all && all > 0)
            .then(|| format!("You solved {} of {all} at the first try.", self.solved()))
    }

    /// All of the above, as one message for a screen reader.
    pub fn announcement(&self) -> String {
        let Commentary { title, text, .. } = self.commentary();
        match self.stage() {
            _ if self.card().is_none() => self.result().unwrap_or_default(),
            Stage::Asking => format!("{}. {title}. {text}", self.heading()),
            Stage::Checking => title,
            _ => format!("{title}. {text}"),
        }
    }
}

impl Saved {
    /// What the deck asks of the player at `now`.
    pub fn deck_outlook(&self, now: Minute) -> String {
        let Some(first) = self.deck.cards().iter().map(|card| card.due).min() else {
            return "Your deck is empty. Review a game, and choose Retry my mistakes.".to_owned();
        };
        let minutes = first.saturating_sub(now) as usize;
        let wait = match minutes {
            0 => return "The positions that you know least come first.".to_owned(),
            1..60 => counted(minutes, "minute"),
            60..1440 => counted((minutes + 30) / 60, "hour"),
            _ => counted((minutes / 60 + 12) / 24, "day"),
        };
        format!("All caught up. The next position is due in {wait}.")
    }
}

//! A sitting of mistakes played again.

use reversi_engine::{Effort, Square};
use reversi_review::{
    Appraisal, Card, Deck, Explanation, Judgement, Minute, Notebook, Recall, Voice,
};

use super::{Commentary, Query};

/// Something done on the practice screen, or to get there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    /// Begin a sitting, at this time.
    Start(Selection, Minute),
    /// A tap on a square, legal or not.
    Answer(Square),
    /// Give up, and see the best move.
    ShowAnswer,
    /// Go on to the next position, solved or not.
    Next,
    /// Drop this position from the deck, and go on.
    Remove,
    /// End the sitting here.
    Stop,
}

/// The positions for a sitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// The reader's mistakes in the game under review, which join the deck.
    Reviewed,
    /// Those in the deck that are due.
    Due,
    /// The whole deck.
    All,
}

/// How the position on the board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Nothing has been tried.
    Asking,
    /// An answer waits for the analysis.
    Checking,
    /// This was tried, and another move is better.
    Wrong(Judgement),
    /// This was tried, and is as good as any.
    Right(Judgement),
    /// This is the best move, shown on request.
    Shown(Judgement),
}

impl Stage {
    /// The move that settled the position, if one has.
    pub const fn solution(self) -> Option<Judgement> {
        match self {
            Self::Right(judgement) | Self::Shown(judgement) => Some(judgement),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Attempt {
    Played(Square),
    GaveUp,
}

/// The state of a sitting.
#[derive(Clone, Debug, Default)]
pub struct Drill {
    cards: Vec<Card>,
    /// How it went with each card that is behind: `None` for one that was skipped.
    results: Vec<Option<Recall>>,
    attempt: Option<Attempt>,
    /// Only the first attempt at a card counts.
    recall: Option<Recall>,
    /// A sitting is short beside the waits between them, so one time serves for all of it.
    time: Minute,
    pub(super) notebook: Notebook,
}

impl Drill {
    pub(super) const fn new(cards: Vec<Card>, time: Minute, notebook: Notebook) -> Self {
        Self { cards, results: Vec::new(), attempt: None, recall: None, time, notebook }
    }

    /// The card on the board, until the sitting is over.
    pub fn card(&self) -> Option<Card> {
        self.cards.get(self.results.len()).copied()
    }

    /// How many cards are behind, and how many there are.
    pub const fn progress(&self) -> (usize, usize) {
        (self.results.len(), self.cards.len())
    }

    /// How it went, once the sitting is over.
    pub fn result(&self) -> Option<String> {
        let solved = self.results.iter().filter(|&&it| it == Some(Recall::Solved)).count();
        (self.card().is_none() && !self.cards.is_empty())
            .then(|| format!("You solved {solved} of {} at the first try.", self.cards.len()))
    }

    /// How the card on the board stands.
    pub fn stage(&self) -> Stage {
        let Some(attempt) = self.attempt else { return Stage::Asking };
        let judged = self.appraisal().and_then(|appraisal| match attempt {
            Attempt::GaveUp => appraisal.judge(appraisal.best()).map(Stage::Shown),
            Attempt::Played(square) => appraisal
                .judge(square)
                .map(|it| if it.is_as_good() { Stage::Right(it) } else { Stage::Wrong(it) }),
        });
        judged.unwrap_or(Stage::Checking)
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
        let explanation = self.appraisal().and_then(|it| Explanation::new(it, mistake));
        let words = explanation.map(|it| Commentary::explaining(&it, Voice { you: Some(side) }));
        let words = words.unwrap_or_default();
        let lead_in = if words.text.is_empty() { "" } else { "In the game, " };
        Commentary { title, text: format!("{lead_in}{}", words.text), ..words }
    }

    pub(super) fn answer(&mut self, square: Square) {
        if self.card().is_some_and(|card| card.position.legal_moves().contains(square)) {
            self.attempt(Attempt::Played(square));
        }
    }

    pub(super) fn give_up(&mut self) {
        self.attempt(Attempt::GaveUp);
    }

    pub(super) fn advance(&mut self) {
        if self.card().is_some() {
            self.results.push(self.recall.take());
            self.attempt = None;
        }
    }

    /// Reschedules the card on the board, once its first attempt has been judged.
    pub(super) fn grade(&mut self, deck: &mut Deck) {
        let recall = match self.stage() {
            Stage::Asking | Stage::Checking => return,
            Stage::Right(_) => Recall::Solved,
            Stage::Wrong(_) | Stage::Shown(_) => Recall::Missed,
        };
        if let (Some(card), None) = (self.card(), self.recall) {
            self.recall = Some(recall);
            deck.grade(card.position, recall, self.time);
        }
    }

    /// This card and the next are analysed while the player thinks.
    pub(super) fn wanted(&self) -> Option<Query> {
        let mut near = self.cards.iter().skip(self.results.len()).take(2);
        let card = near.find(|card| self.notebook.lacks(card.position, Effort::Full))?;
        Some(Query { position: card.position, effort: Effort::Full })
    }

    fn attempt(&mut self, attempt: Attempt) {
        if self.card().is_some() && self.stage().solution().is_none() {
            self.attempt = Some(attempt);
        }
    }

    fn appraisal(&self) -> Option<&Appraisal> {
        self.notebook.settled(self.card()?.position)
    }
}

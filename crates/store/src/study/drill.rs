//! A sitting of mistakes played again, as it was released. Only the deprecated
//! [`update`](crate::update) begins one.
#![allow(deprecated)]

use reversi_engine::{Analysis, Effort, Square};
use reversi_review::{Appraisal, Card, Deck, Judgement, Minute, Notebook, Recall};

use super::{Query, Study};

/// As a review has, so that the two agree on what was a mistake.
const EFFORT: Effort = Effort::Review { except: None };

/// Something done on the practice screen, or to get there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[deprecated(note = "`reversi_learn::Learn` plays the deck")]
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
#[deprecated(note = "`reversi_learn::Learn` plays the deck")]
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
#[deprecated(note = "`reversi_learn::Learn` plays the deck")]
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
#[deprecated(note = "`reversi_learn::Learn` plays the deck")]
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
    pub(super) const fn progress(&self) -> (usize, usize) {
        (self.results.len(), self.cards.len())
    }

    /// How many cards were solved at the first try.
    pub(super) fn solved(&self) -> usize {
        self.results.iter().filter(|&&recall| recall == Some(Recall::Solved)).count()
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

    /// The values for the card on the board, once they are final.
    pub fn appraisal(&self) -> Option<&Appraisal> {
        self.notebook.settled(self.card()?.position)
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
    pub(super) fn wanted(&self) -> Vec<Query> {
        let mut near = self.cards.iter().skip(self.results.len()).take(2);
        let card = near.find(|card| self.notebook.lacks(card.position, EFFORT));
        Vec::from_iter(card.map(|card| Query { position: card.position, effort: EFFORT }))
    }

    /// Keeps `analysis` if it is wanted, and returns whether it was.
    pub(super) fn learn(&mut self, query: Query, analysis: &Analysis) -> bool {
        let wanted = self.wanted().contains(&query);
        let appraisal = wanted.then(|| Appraisal::new(query.position, analysis)).flatten();
        appraisal.map(|appraisal| self.notebook.insert(appraisal, EFFORT)).is_some()
    }

    fn attempt(&mut self, attempt: Attempt) {
        if self.card().is_some() && self.stage().solution().is_none() {
            self.attempt = Some(attempt);
        }
    }
}

impl Study {
    /// Returns whether a sitting has begun.
    pub(crate) fn practise(&mut self, action: PracticeAction, deck: &mut Deck) -> bool {
        match action {
            PracticeAction::Start(selection, now) => return self.start(selection, now, deck),
            PracticeAction::Answer(square) => self.drill.answer(square),
            PracticeAction::ShowAnswer => self.drill.give_up(),
            PracticeAction::Next => self.drill.advance(),
            PracticeAction::Remove => {
                if let Some(card) = self.drill.card() {
                    deck.remove(card.position);
                    self.drill.advance();
                }
            }
            PracticeAction::Stop => self.drill = Drill::default(),
        }
        self.drill.grade(deck);
        false
    }

    fn start(&mut self, selection: Selection, now: Minute, deck: &mut Deck) -> bool {
        let (cards, notebook) = match selection {
            Selection::Reviewed => {
                let mistakes = self.review.own_mistakes().into_iter();
                let cards: Vec<_> = mistakes.map(|it| Card::new(it.ply, now)).collect();
                cards.iter().for_each(|&card| deck.add(card));
                (cards, self.review.values.of_game().clone())
            }
            Selection::Due => (deck.due(now), Notebook::default()),
            Selection::All => (deck.due(Minute::MAX), Notebook::default()),
        };
        if cards.is_empty() {
            return false;
        }
        self.drill = Drill::new(cards, now, notebook);
        true
    }
}

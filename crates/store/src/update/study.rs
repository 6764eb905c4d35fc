//! The actions of review and practice, which the live game's code must not link.

use super::Step;
use crate::{Action, DeckAction};

impl Step<'_> {
    /// Applies an action of any screen.
    pub(super) fn apply_any(&mut self, action: Action) {
        let (study, deck) = (&mut self.state.study, &mut self.state.saved.deck);
        match action {
            Action::Review(action) => study.act_on_review(action),
            Action::ShowMoves(moves) => study.show_moves(&moves),
            Action::Annotate(text) => study.annotate(&text),
            Action::StudyRecalled(stored) => study.recall_study(*stored),
            Action::Deck(DeckAction::Add(card)) => deck.add(card),
            Action::Deck(DeckAction::Grade(position, recall)) => {
                deck.grade(position, recall, self.now.minute());
            }
            Action::Deck(DeckAction::Remove(position)) => deck.remove(position),
            Action::RetryAnalysis => study.retry(),
            Action::AnalystsReady(count) => study.set_analysts(count),
            Action::Analysed(query, reply) => study.analysed(query, reply),
            Action::AnalysisProgressed(query, progress) => study.progressed(query, progress),
            Action::ReviewRecalled(text) => study.recall(&text),
            action => self.apply(action),
        }
    }
}

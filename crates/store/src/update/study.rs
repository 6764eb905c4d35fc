//! The actions of the review, which the live game's code must not link.

use super::Step;
use crate::Action;

impl Step<'_> {
    /// Applies an action of any screen.
    pub(super) fn apply_any(&mut self, action: Action) {
        let study = &mut self.state.study;
        match action {
            Action::Review(action) => study.act_on_review(action),
            Action::ShowMoves(moves) => study.show_moves(&moves),
            Action::Annotate(text) => study.annotate(&text),
            Action::StudyRecalled(stored) => study.recall_study(*stored),
            Action::RetryAnalysis => study.retry(),
            Action::AnalystsReady(count) => study.set_analysts(count),
            Action::Analysed(query, reply) => study.analysed(query, reply),
            Action::AnalysisProgressed(query, progress) => study.progressed(query, progress),
            Action::ReviewRecalled(text) => study.recall(&text),
            action => self.apply(action),
        }
    }
}

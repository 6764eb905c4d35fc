//! The reducer's part in taking in what the library brings.

use reversi_reducer::{Now, Reducer};
use reversi_save::{Recount, Round, Saved};

use super::Step;
use crate::state::News;
use crate::{Effect, Merge, State};

impl Reducer<Merge> for State {
    type Effect = Effect;

    fn update(&mut self, merge: Merge, now: &Now) -> Vec<Effect> {
        let mut step = Step::new(self, now);
        let answer = match merge {
            Merge::Recount(recount) => {
                step.recount(recount);
                None
            }
            Merge::Backup(theirs, recount) => Some(step.take_in(&theirs, recount)),
            Merge::Resume(round, endings) => {
                step.state.saved.note_ended(&endings);
                step.resume(*round);
                None
            }
        };
        // After the save, so that the page knows by then whether storage took it.
        step.end().into_iter().chain(answer).collect()
    }
}

impl Step<'_> {
    fn recount(&mut self, recount: Recount) {
        let mut saved = self.state.saved.clone();
        saved.recount(recount);
        self.replace(saved);
    }

    fn take_in(&mut self, theirs: &Saved, recount: Recount) -> Effect {
        self.state.saved.take_in(theirs);
        self.recount(recount);
        let (old, new) = (&self.before.0, &self.state.saved);
        let [before, after] = [old, new].map(|it| it.results().overall().games as usize);
        let stops_counting = old.count_visits && !new.count_visits;
        Effect::BackupMerged { results: after.saturating_sub(before), stops_counting }
    }

    fn resume(&mut self, round: Round) {
        if round.is_copy_of(self.state.round()) {
            self.effects.push(Effect::ShowBoard);
        } else if !round.position().is_over() {
            self.switch_to(round, News::BroughtBack);
        }
    }
}

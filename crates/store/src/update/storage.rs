//! The reducer's part in keeping games: loading, following other tabs, and saving.

use std::sync::Arc;

use super::Step;
use crate::state::Storage;
use crate::{Effect, Loaded, Notice, Round, Saved};

impl Step<'_> {
    pub(super) fn load(&mut self, loaded: Loaded, text: String) {
        match loaded {
            Loaded::Sound(saved) => self.adopt(saved),
            Loaded::Damaged(saved) => {
                self.adopt(saved);
                self.state.notice = Some(Notice::Damaged);
                self.effects.push(Effect::KeepDamaged(text));
                // Or the player would be told again on every visit.
                self.must_save = true;
            }
            Loaded::Newer => {
                if std::mem::replace(&mut self.state.storage, Storage::Newer) != Storage::Newer {
                    self.state.notice = Some(Notice::NewerSave);
                }
            }
        }
    }

    fn adopt(&mut self, saved: Saved) {
        self.stored = saved.clone();
        let ours = self.replace(saved);
        let state = &mut *self.state;
        if state.storage == Storage::Newer {
            (state.storage, state.notice) = (Storage::Working, None);
        }
        // Tabs share storage without a lock, so the other may have written over our last result,
        // our game, or the rounds that we have yet to see into the library.
        if let Some(round) = state.finished_here.take()
            && state.saved.shares_history_with(&ours)
        {
            state.saved.conclude(&round);
            state.finished_here = Some(round).filter(|round| state.saved.ends_with(round));
        }
        state.saved.add_totals(&ours.totals);
        let posted = ours.outbox.iter().filter(|it| state.posted_here.contains(&it.key()));
        let live = Some(&ours.round).filter(|it| state.played_here == Some(it.key()));
        for round in posted.chain(live).collect::<Vec<_>>() {
            if !state.saved.accounts_for(round) {
                state.post(round.clone());
            }
        }
    }

    /// Returns the save that was there.
    pub(super) fn replace(&mut self, saved: Saved) -> Saved {
        let state = &mut *self.state;
        if saved.round != state.saved.round {
            (state.abandoned, state.news) = (None, None);
            self.effects.extend(state.computer.stop());
        }
        std::mem::replace(&mut state.saved, saved)
    }

    pub(super) fn forget_copied(&mut self, rounds: &[Round]) {
        let state = &mut *self.state;
        Arc::make_mut(&mut state.saved.outbox).retain(|round| !rounds.contains(round));
        state.posted_here.retain(|&key| state.saved.outbox.iter().any(|it| it.key() == key));
    }

    pub(super) fn save_failed(&mut self) {
        let state = &mut *self.state;
        if state.storage == Storage::Working {
            (state.storage, state.notice) = (Storage::Failing, Some(Notice::NotSaved));
        }
    }

    pub(super) fn save_succeeded(&mut self) {
        let state = &mut *self.state;
        if state.storage == Storage::Failing {
            state.storage = Storage::Working;
            state.notice.take_if(|notice| *notice == Notice::NotSaved);
        }
    }

    pub(super) fn save_changes(&mut self) {
        let state = &*self.state;
        if state.storage != Storage::Newer && (self.must_save || state.saved != self.stored) {
            self.effects.push(Effect::Save(state.saved.write()));
        }
    }
}

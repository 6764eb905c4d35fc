//! The reducer's part in keeping games: loading, following other tabs, and saving.

use std::sync::Arc;

use reversi_save::{Loaded, Round, Saved};

use super::Step;
use crate::state::SaveStatus;
use crate::{Effect, Notice};

impl Step<'_> {
    pub(super) fn load(&mut self, text: String) {
        match Saved::read(&text, self.state.next_seed()) {
            Loaded::Sound(saved) => self.adopt(saved),
            Loaded::Damaged(saved) => {
                self.adopt(saved);
                self.state.notice = Some(Notice::Damaged);
                self.effects.push(Effect::KeepDamaged(text));
                // Or the player would be told again on every visit.
                self.must_save = true;
            }
            Loaded::Newer => {
                if std::mem::replace(&mut self.state.status, SaveStatus::Newer) != SaveStatus::Newer
                {
                    self.state.notice = Some(Notice::NewerSave);
                }
            }
        }
    }

    fn adopt(&mut self, saved: Saved) {
        self.loaded = Some(saved.clone());
        let ours = self.replace(saved);
        let state = &mut *self.state;
        if state.status == SaveStatus::Newer {
            (state.status, state.notice) = (SaveStatus::Working, None);
        }
        // Tabs share storage without a lock, so the other may have written over our last result,
        // our game, or the rounds that we have yet to see into the library.
        if let Some(round) = state.finished_here.take()
            && state.saved.shares_history_with(&ours)
        {
            state.saved.conclude(&round);
            state.finished_here = Some(round).filter(|round| state.saved.ends_with(round));
        }
        state.saved.add_totals(&ours);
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
        self.must_save = false;
        let state = &mut *self.state;
        if state.status == SaveStatus::Working {
            (state.status, state.notice) = (SaveStatus::Failing, Some(Notice::NotSaved));
        }
    }

    pub(super) fn save_succeeded(&mut self) {
        self.must_save = false;
        let state = &mut *self.state;
        if state.status == SaveStatus::Failing {
            state.status = SaveStatus::Working;
            state.notice.take_if(|notice| *notice == Notice::NotSaved);
        }
    }

    pub(super) fn save_changes(&mut self) {
        let (state, stored) = (&*self.state, self.loaded.as_ref().unwrap_or(&self.before.0));
        if state.status != SaveStatus::Newer && (self.must_save || state.saved != *stored) {
            self.effects.push(Effect::Save(state.saved.write()));
        }
    }
}

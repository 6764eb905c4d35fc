//! The reducer as it was released: the present one, with imports and recent games around it.

use std::sync::Arc;

use super::backup::Unfinished;
use super::{Flaw, Import, ImportAction, Listing, Reading};
use crate::habits::Habits;
use crate::round::Details;
use crate::update::Step;
use crate::{Action, Effect, Loaded, Round, Route, Saved, State};

/// Applies `action`, and returns what the page must do next, in order.
#[deprecated(note = "use `State::update`, which keeps every game")]
pub fn update(state: &mut State, action: Action) -> Vec<Effect> {
    state.saved.old.origins = Some(state.saved.origins());
    let (route, round) = (state.route.clone(), state.round().clone());
    let is_switch = matches!(action, Action::Confirm | Action::Import(ImportAction::Resume));
    let mut step = Step::new(state, &action, None);
    match action {
        Action::Opened(Some(text)) | Action::SavedElsewhere(text) => {
            let loaded = Saved::load(&text, step.state.next_seed());
            step.load(loaded, text);
        }
        Action::Dated(date) => step.state.old.today = date,
        Action::Import(action) => step.import(action),
        Action::Practice(action) => {
            if step.state.study.practise(action, &mut step.state.saved.deck) {
                step.go(Route::Practice);
            }
        }
        action => step.apply_any(action),
    }

    let State { saved, old, posted_here, perspective, route: new_route, .. } = &mut *step.state;
    (saved.round.details, saved.habits) = (Details::default(), Habits::default());
    posted_here.clear();
    for round in Arc::unwrap_or_clone(std::mem::take(&mut saved.outbox)) {
        saved.old.recent.add(old.today.clone(), round);
    }
    let is_offered = matches!(&old.import, Import::Restored(it) if it.offers(&saved.round));
    if is_switch && is_offered && saved.round != round {
        old.import = Import::Idle;
    }
    if let (Route::Review(record), true) = (&*new_route, *new_route != route) {
        let round = saved.old.round_of(&saved.round, &record.game);
        *perspective = round.map(Into::into).unwrap_or_default();
    }
    let mut effects = step.end(Saved::to_text);
    state.direct_study(&mut effects);
    effects
}

impl Step<'_> {
    fn import(&mut self, action: ImportAction) {
        match (action, &self.state.old.import) {
            (ImportAction::Began, _) => self.show(Import::Reading),
            (ImportAction::Close, _) => self.show(Import::Idle),
            (ImportAction::Read(reading), Import::Reading | Import::Listed(_)) => match reading {
                Reading::Refused(cause) => self.show(Import::Failed(Flaw { cause, sound: None })),
                Reading::Backup(text) => self.restore(&text),
                Reading::Games(listing) => self.list(listing),
            },
            (ImportAction::Browse(query), Import::Listed(_)) => {
                self.effects.push(Effect::Browse(query));
            }
            (ImportAction::Resume, Import::Restored(restored)) => {
                if let Unfinished::Offered(round) = &restored.unfinished {
                    self.propose(Round::clone(round));
                }
            }
            (ImportAction::Read(_) | ImportAction::Browse(_) | ImportAction::Resume, _) => {}
        }
    }

    fn show(&mut self, import: Import) {
        if !matches!(import, Import::Reading | Import::Listed(_)) {
            self.effects.push(Effect::StopReading);
        }
        self.state.old.import = import;
        // The message about a bad link has the same place on the screen.
        if matches!(self.state.route, Route::BadLink(_)) {
            self.go(Route::Games);
        }
    }

    /// A single game needs no list.
    fn list(&mut self, listing: Listing) {
        let ([row], 1) = (&listing.rows[..], listing.total) else {
            return self.show(Import::Listed(listing));
        };
        match (row.record(), row.fault.clone()) {
            (sound, Some(cause)) => self.show(Import::Failed(Flaw { cause, sound })),
            (Some(record), None) if self.state.route == Route::Games => {
                self.show(Import::Idle);
                self.go(Route::Review(record));
            }
            // The player has gone elsewhere meanwhile, and will find it here.
            (_, None) => self.show(Import::Listed(listing)),
        }
    }

    fn restore(&mut self, text: &str) {
        let state = &mut *self.state;
        let (backup, damaged) = match Saved::load(text, state.next_seed()) {
            Loaded::Sound(backup) => (backup, false),
            Loaded::Damaged(backup) => (backup, true),
            Loaded::Newer => {
                let cause = "the backup is from a newer version of this site".to_owned();
                return self.show(Import::Failed(Flaw { cause, sound: None }));
            }
        };
        let before = state.round().clone();
        let restored = state.saved.restore(backup, damaged);
        if *state.round() != before {
            (state.abandoned, state.news) = (None, None);
            self.effects.extend(state.computer.stop());
        }
        self.show(Import::Restored(restored));
    }
}

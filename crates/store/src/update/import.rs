//! The reducer's part in an import.

use super::Step;
use crate::save::Unfinished;
use crate::{Effect, Flaw, Import, ImportAction, Listing, Loaded, Reading, Route, Saved};

impl Step<'_> {
    pub(super) fn import(&mut self, action: ImportAction) {
        match (action, &self.state.import) {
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
                    self.propose(round.clone());
                }
            }
            (ImportAction::Read(_) | ImportAction::Browse(_) | ImportAction::Resume, _) => {}
        }
    }

    fn show(&mut self, import: Import) {
        if !matches!(import, Import::Reading | Import::Listed(_)) {
            self.effects.push(Effect::StopReading);
        }
        self.state.import = import;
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

//! The reducer.

mod backups;
mod import;
mod list;
mod review;
mod storage;

use reversi_store::{Now, Route, State};

pub(crate) use self::review::Reviewed;
use crate::state::Persistence;
use crate::{Action, Effect, Library};

impl Library {
    /// Applies `action`, and returns what the page must do next, in order. After each action of the
    /// store, including those that this asks for, the page sends [`Action::StoreChanged`].
    pub fn update<F>(&mut self, action: Action<F>, store: &State, now: &Now) -> Vec<Effect<F>> {
        let mut step = Step { library: self, store, now, effects: Vec::new() };
        step.take_outbox();
        step.apply(action);
        step.follow_review();
        // The store is about to change, and this will be asked again when it has.
        if !step.effects.iter().any(|effect| matches!(effect, Effect::Store(_))) {
            step.write_changes();
            step.serve_screen();
        }
        step.effects
    }

    /// Whether the store has work for the library. Until it has, none of this need be downloaded.
    pub fn is_wanted(store: &State) -> bool {
        !store.saved().outbox().is_empty()
            || store.wanted_round().is_some()
            || matches!(store.route(), Route::Games | Route::BadLink(_) | Route::Practice)
    }
}

/// One action in the course of being applied.
struct Step<'a, F> {
    library: &'a mut Library,
    store: &'a State,
    now: &'a Now,
    effects: Vec<Effect<F>>,
}

impl<F> Step<'_, F> {
    fn apply(&mut self, action: Action<F>) {
        let Library { list, import, storage, .. } = &mut *self.library;
        match action {
            Action::Filter(filter) => list.set_filter(filter),
            Action::TurnTo(page) => list.turn_to(page),
            Action::Resume(key) => self.resume(key),
            Action::Edit { key, shown, typed } => self.edit(key, shown, typed),
            Action::Delete(keys) => self.delete(&keys),
            Action::UndoDelete => self.undo_delete(),
            Action::AcceptDelete => self.library.deleted.clear(),
            Action::Selecting(is_on) => list.selection = is_on.then(Default::default),
            Action::Select(key, is_chosen) => list.select(key, is_chosen),
            Action::SelectAll(is_chosen) => list.select_all(is_chosen),
            Action::Export(keys, format) => self.export(keys, format),
            Action::ExportBackup => {
                storage.is_current &= !storage.load_failed;
                self.library.wants_backup = true;
            }
            Action::Retry => {
                storage.is_current &= !storage.load_failed;
                storage.release();
            }

            Action::Typed(text) => (import.typed, import.is_of_typed) = (text, false),
            Action::Import(input) => self.import(input),
            Action::CloseImport => self.close_import(),
            Action::Browse(query) => self.browse(query),
            Action::Tick(number, true) => _ = import.ticked.insert(number),
            Action::Tick(number, false) => _ = import.ticked.remove(&number),
            Action::Keep(which) => self.ask_for(which),
            Action::Correct(number) => self.correct(number),

            Action::StoreChanged => {}
            Action::WrittenElsewhere => {
                (storage.is_current, storage.is_index_current) = (false, false);
                self.library.reviewed.iter_mut().for_each(|it| it.is_asked = false);
            }
            Action::Loaded(texts) => self.loaded(texts),
            Action::Fetched(text) => self.fetched(&text),
            Action::IndexLoaded(text) => self.index_loaded(&text),
            Action::Written(result) => self.written(result),
            Action::Waited => {
                storage.is_waiting = false;
                storage.release();
            }
            Action::Persistent(true) => {}
            Action::Persistent(false) => storage.persistence = Persistence::Refused,
            Action::ProgressRead(text) => self.download_backup(&text),
            Action::ProgressMerged { news, is_stored } => self.progress_merged(news, is_stored),
            Action::Answered(reply) => self.answered(reply),
        }
    }

    /// Only Games and Learn's progress need every game, so nothing else costs more in a large library.
    fn serve_screen(&mut self) {
        if self.is_on_games() || self.store.place_name() == "progress" {
            self.load();
            self.refresh_list();
        }
        if !self.is_on_games() {
            self.stop_reading();
            self.recognise();
        }
        self.export_backup();
        self.announce_outcome();
        if !self.store.saved().deck().cards().is_empty() {
            self.ask_persistence();
        }
    }

    const fn is_on_games(&self) -> bool {
        matches!(self.store.route(), Route::Games | Route::BadLink(_))
    }

    fn tell_store(&mut self, action: reversi_store::Action) {
        self.effects.push(Effect::Store(action));
    }
}

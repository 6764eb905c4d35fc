//! The reducer.

mod backups;
mod deleting;
mod import;
mod list;
mod reading;
mod recount;
mod review;
mod writing;

use std::collections::BTreeSet;

use reversi_store::{GameId, Now, Route, State};

pub(crate) use self::review::Reviewed;
use crate::state::Phase;
use crate::stored::Stamp;
use crate::{Action, Effect, Export, Library};

impl Library {
    /// Applies `action`, and returns what the page must do next, in order. After each action of the
    /// store, including those that this asks for, the page sends [`Action::StoreChanged`].
    pub fn update<F>(&mut self, action: Action<F>, store: &State, now: &Now) -> Vec<Effect<F>> {
        let stamp = Stamp { by: self.writer, time: now.time };
        let (edited, effects) = (BTreeSet::new(), Vec::new());
        let mut step = Step { library: self, store, now, stamp, edited, effects };
        step.take_outbox();
        step.apply(action);
        step.follow_review();
        for stage in [Step::serve_screen, Step::take_up_import, Step::use_database] {
            // If the store is about to change, the rest is done when it has.
            if !step.effects.iter().any(|effect| matches!(effect, Effect::Store(_))) {
                stage(&mut step);
            }
        }
        step.journal_edits();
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
    stamp: Stamp,
    /// The games that the player has just edited.
    edited: BTreeSet<GameId>,
    effects: Vec<Effect<F>>,
}

impl<F> Step<'_, F> {
    fn apply(&mut self, action: Action<F>) {
        let Library { list, import, database, .. } = &mut *self.library;
        match action {
            Action::Filter(filter) => list.set_filter(filter),
            Action::TurnTo(page) => list.turn_to(page),
            Action::Resume(key) => self.resume(key),
            Action::Edit { game, shown, typed } => self.edit(&game, &shown, typed),
            Action::Delete(keys) => self.delete(&keys),
            Action::UndoDelete => self.undo_delete(),
            Action::AcceptDelete => list.deletions.clear(),
            Action::Restore(keys) => self.restore_deleted(&keys),
            Action::Erase(keys) => self.erase(&keys),
            Action::TurnDeletedTo(page) => list.deleted_page = page,
            Action::Selecting(is_on) => list.selection = is_on.then(Default::default),
            Action::Select(key, is_chosen) => list.select(key, is_chosen),
            Action::SelectAll(is_chosen) => list.select_all(is_chosen),
            Action::Export(keys, format) => self.export(keys, format),
            Action::ExportAs(key, labels, format) => self.export_as(key, labels, format),
            Action::ExportBackup => {
                database.games.retry();
                self.library.export = Some(Export::Wanted);
            }
            Action::Retry => database.retry(),

            Action::Typed(text) => (import.typed, import.is_of_typed) = (text, false),
            Action::Import(input) => self.import(input),
            Action::CloseImport => self.close_import(),
            Action::Browse(query) => self.browse(query),
            Action::Tick(number, true) => _ = import.ticked.insert(number),
            Action::Tick(number, false) => _ = import.ticked.remove(&number),
            Action::Keep(which) => self.ask_for(which),
            Action::Correct(number) => self.correct(number),
            Action::RestoreFromBackup => self.restore_from_backup(),

            Action::StoreChanged => {}
            Action::Recovered(journal) => self.recover(&journal),
            Action::Journaled(keys) => self.unexpose(keys),
            Action::WrittenElsewhere => self.written_elsewhere(),
            Action::Loaded(texts) => self.loaded(texts),
            Action::Fetched(texts) => self.fetched(texts),
            Action::IndexLoaded(text) => self.index_loaded(text),
            Action::Written(result) => self.written(result),
            Action::Waited => {
                database.is_waiting = false;
                database.retry();
            }
            Action::ProgressRead(text) => self.download_backup(text),
            Action::ProgressMerged { news, is_stored } => self.progress_merged(news, is_stored),
            Action::Answered(reply) => self.answered(reply),
        }
    }

    fn serve_screen(&mut self) {
        if !self.is_on_games() {
            self.stop_reading();
            self.recognise();
        }
        if self.needs_every_game() {
            self.load();
            self.refresh_list();
            self.recount();
        }
    }

    fn use_database(&mut self) {
        self.fetch_wanted();
        self.write_changes();
        self.export_backup();
        self.announce_outcome();
    }

    /// Little does, so that nothing else costs more in a large library.
    fn needs_every_game(&self) -> bool {
        self.is_on_games()
            || self.store.place_name() == "progress"
            || self.library.export == Some(Export::Wanted)
            || matches!(self.library.import.phase, Phase::AwaitingLoad(_))
    }

    const fn is_on_games(&self) -> bool {
        matches!(self.store.route(), Route::Games | Route::BadLink(_))
    }

    fn tell_store(&mut self, action: reversi_store::Action) {
        self.effects.push(Effect::Store(action));
    }
}

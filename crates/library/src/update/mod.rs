//! The reducer.

mod backups;
mod collections;
mod deleting;
mod import;
mod list;
mod reading;
mod recount;
mod review;
mod writing;

use std::collections::BTreeSet;

use reversi_reducer::{Now, Reducer};
use reversi_route::{Place, Route};
use reversi_save::GameId;

pub(crate) use self::review::Reviewed;
use crate::state::{Need, Phase};
use crate::stored::Stamp;
use crate::{Action, Effect, Export, Filter, Library, OwnNames};

impl<F> Reducer<Action<F>> for Library {
    type Effect = Effect<F>;

    fn update(&mut self, action: Action<F>, now: &Now) -> Vec<Effect<F>> {
        let stamp = Stamp { by: self.writer, time: now.time };
        let (edited, effects) = (BTreeSet::new(), Vec::new());
        let mut step = Step { library: self, now, stamp, edited, effects };
        step.apply(action);
        step.serve_screen();
        step.take_up_import();
        step.use_database();
        step.journal_edits();
        step.effects
    }
}

/// One action in the course of being applied.
struct Step<'a, F> {
    library: &'a mut Library,
    now: &'a Now,
    stamp: Stamp,
    /// The games that the player has just edited.
    edited: BTreeSet<GameId>,
    effects: Vec<Effect<F>>,
}

impl<F> Step<'_, F> {
    fn apply(&mut self, action: Action<F>) {
        let Library { list, import, database, explorer, .. } = &mut *self.library;
        match action {
            Action::Filter(filter) => {
                list.set_filter(filter);
                explorer.filter = list.filter.for_explorer(&list.catalogue);
            }
            Action::FilterExplorer(filter) => explorer.filter = filter,
            Action::Exploring(is_showing) => explorer.is_showing = is_showing,
            Action::TurnTo(page) => list.turn_to(page),
            Action::Resume(key) => self.resume(key),
            Action::Edit { game, shown, typed } => self.edit(&game, &shown, typed),
            Action::File(key) => self.file(key),
            Action::FiledSeen => list.filed = None,
            Action::Rename(key, name) => self.rename(key, &name),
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
            Action::ExportCollection(key, format) => self.export_collection(key, format),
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
            Action::Named(name) => import.name = name,
            Action::Keep(which) => self.ask_for(which),
            Action::Correct(number) => self.correct(number),
            Action::RestoreFromBackup => self.restore_from_backup(),

            Action::RoundsChanged(rounds) => self.take_rounds(*rounds),
            Action::NamesChanged(names) => {
                (list.source, explorer.is_current) = (None, false);
                self.library.names = OwnNames::new(&names);
            }
            Action::Navigated(route) => self.navigated(&route),
            Action::LinkFailed(bad) => self.show(Need::Games(Some(bad))),
            Action::Reviewing(subject, record) => self.begin_review(subject, *record),
            Action::KeepEdit { before, after } => self.keep_review_edit(&before, *after),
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
            Action::Gathered { saved, progress } => self.download_backup(&saved, progress),
            Action::SaveMerged { results, stops_counting, is_stored } => {
                self.library.is_save_stored = is_stored;
                self.save_merged(results, stops_counting);
            }
            Action::ProgressMerged { news, is_stored } => self.progress_merged(news, is_stored),
            Action::Answered(reply) => self.answered(reply),
        }
    }

    fn navigated(&mut self, route: &Route) {
        let Library { explorer, list, .. } = &mut *self.library;
        // The explorer's filter lasts for as long as the player stays with boards and players.
        match route {
            Route::Review(_) | Route::Player(_) | Route::Setup(_) => {}
            Route::Games => explorer.filter = list.filter.for_explorer(&list.catalogue),
            _ => explorer.filter = Filter::everything(),
        }
        self.show(match route {
            Route::Games => Need::Games(None),
            Route::Learn(
                Place::Home | Place::Wins | Place::Progress | Place::Openings | Place::Drill(..),
            )
            | Route::Player(_) => Need::Figures,
            // `Action::Reviewing` says of what.
            Route::Review(_) => return,
            Route::Play | Route::Help | Route::Setup(_) | Route::Learn(_) => Need::Other,
        });
    }

    fn show(&mut self, need: Need) {
        self.library.need = need;
        if !self.is_on_games() {
            self.stop_reading();
        }
    }

    fn serve_screen(&mut self) {
        if self.library.need == Need::Review {
            self.follow_review();
            self.serve_explorer();
        }
        if self.needs_every_game() {
            self.load();
            self.refresh_list();
            self.recount();
        }
    }

    fn serve_explorer(&mut self) {
        if self.library.explorer.is_showing {
            self.load();
            if !std::mem::replace(&mut self.library.explorer.is_current, true) {
                self.refresh_list();
            }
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
        matches!(self.library.need, Need::Games(_) | Need::Figures)
            || self.library.export == Some(Export::Wanted)
            || matches!(self.library.import.phase, Phase::AwaitingLoad(_))
    }

    const fn is_on_games(&self) -> bool {
        matches!(self.library.need, Need::Games(_))
    }
}

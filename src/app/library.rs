//! The stored games.

use leptos::prelude::*;
use reversi_learn::progress::{ProgressAction, StoredProgress};
use reversi_library::{self as library, Library, Stored, journal};
use reversi_review::{self as review};
use reversi_store::{self as store, Merge, State};
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

use super::{App, Event, LibraryLoop, provided};
use crate::browser::database::{self, OtherTabs};
use crate::browser::{self, Journal, Reader, persistence, transfer};

impl App {
    pub fn library(self) -> LibraryLoop {
        self.feature(Self::start_library)
    }

    fn start_library(self) -> LibraryLoop {
        use library::Action;
        let (store, reader, other_tabs) = (self.store(), Reader::new(), OtherTabs::new());
        let state = Library::new(browser::entropy(), store.peek(|it| it.round().clone()));
        let run = move |effect| self.run_library(effect, reader, other_tabs);
        let library = provided(LibraryLoop::new(state, move || store.prepare(), run));
        library.dispatch(Action::RoundsChanged(Box::new(store.peek(State::rounds))));
        library.dispatch(Action::Recovered(Journal::read().unwrap_or_default()));
        other_tabs.listen(move || library.dispatch(Action::WrittenElsewhere));
        self.listen(move |event| match *event {
            Event::Navigated(ref route) => library.dispatch(Action::Navigated(route.clone())),
            Event::RoundsChanged(ref rounds) => {
                library.dispatch(Action::RoundsChanged(rounds.clone()))
            }
            Event::BackupMerged { results, stops_counting } => {
                let is_stored = !store.peek(State::is_unsaved);
                library.dispatch(Action::SaveMerged { results, stops_counting, is_stored });
            }
            Event::ProgressChanged => {}
        });
        self.safety.watch_library(library);
        library
    }

    fn run_library(
        self,
        effect: library::Effect<Vec<Blob>>,
        reader: Reader,
        other_tabs: OtherTabs,
    ) {
        use library::{Action, Effect};
        let (library, store) = (self.library(), self.store());
        let answered = move |reply| library.dispatch(Action::Answered(reply));
        match effect {
            Effect::Copied(rounds) => store.dispatch(store::Action::Copied(rounds)),
            Effect::Recount(recount) => store.dispatch(Merge::Recount(recount)),
            Effect::MergeSave(saved, recount) => store.dispatch(Merge::Backup(saved, recount)),
            Effect::Resume(round, endings) => store.dispatch(Merge::Resume(round, endings)),
            Effect::Recognised(round) => {
                self.review().dispatch(review::Action::Recognised((&*round).into()))
            }
            Effect::RecordFound(record) => {
                self.review().dispatch(review::Action::RecordFound(record))
            }
            Effect::GatherBackup => {
                self.progress().prepare();
                let saved = Box::new(store.peek(|it| it.saved().clone()));
                let progress = self.progress().peek(StoredProgress::backup);
                library.dispatch(Action::Gathered { saved, progress });
            }
            Effect::MergeProgress { text, cards, erased } => {
                self.progress().dispatch(ProgressAction::Restore { text, cards, erased });
            }
            Effect::ForgetReviews(games) => {
                self.progress().dispatch(ProgressAction::Forget(games.clone()));
                spawn_local(database::forget_reviews(games));
            }
            Effect::Navigate(route) => self.go(route),

            Effect::Load => {
                library.dispatch_later(async { Action::Loaded(database::load().await) })
            }
            Effect::Fetch(keys) => {
                library.dispatch_later(async move { Action::Fetched(database::fetch(&keys).await) })
            }
            Effect::LoadIndex => {
                library.dispatch_later(async { Action::IndexLoaded(database::index().await) })
            }
            Effect::Write(games) => library.dispatch_later(async move {
                Action::Written(database::write(&games).await.inspect(|()| other_tabs.tell()))
            }),
            Effect::Journal(games) => {
                if Journal::update(|text| journal::with(text, &games)) {
                    library.dispatch(Action::Journaled(games.iter().map(Stored::key).collect()));
                }
            }
            Effect::ReadJournal => {
                library.dispatch(Action::Recovered(Journal::read().unwrap_or_default()))
            }
            Effect::Unjournal(games) => {
                _ = Journal::update(|text| Some(journal::without(text, &games)))
            }
            Effect::RetryAfter(pause) => {
                set_timeout(move || library.dispatch(Action::Waited), pause)
            }
            Effect::AskPersistence => persistence::ask(),
            Effect::ReadText(text) => reader.read(vec![transfer::blob_of(&text)], answered),
            Effect::ReadFiles(files) => reader.read(files, answered),
            Effect::Ask(request) => reader.ask(&request),
            Effect::StopReading => reader.stop(),
            Effect::Download { name, text } => transfer::save_file(&name, &text),
        }
    }
}

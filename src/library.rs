//! The library's loop, beside the store's. A release keeps all but [`follow`] out of the first
//! download.

use std::cell::Cell;

use leptos::prelude::*;
use reversi_library::{Effect, Library, Stored, journal};
use reversi_messages::msg;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;
use web_sys::Blob;

use crate::browser::{self, Journal, Reader, database, persistence, transfer};
use crate::lasting::lasting;
use crate::progress::ProgressStore;
use crate::safety::{Failure, report};
use crate::store::Store;

pub type Action = reversi_library::Action<Vec<Blob>>;

#[derive(Clone, Copy)]
enum Link {
    Absent,
    Downloading,
    /// The function tells the library that the store has changed. Calling it by name would bring
    /// the library into the first download.
    Running(LibraryStore, fn(LibraryStore)),
}

thread_local! {
    static LINK: Cell<Link> = const { Cell::new(Link::Absent) };
}

/// Tells the library of a change in the store, or starts it if that has given it work.
pub fn follow(store: Store) {
    match LINK.get() {
        Link::Running(library, tell) => tell(library),
        Link::Absent if store.peek(Library::is_wanted) => download(store),
        Link::Absent | Link::Downloading => {}
    }
}

/// Starts it if the last visit ended before its edits were in the database.
pub fn recover(store: Store) {
    if matches!(LINK.get(), Link::Absent) && Journal::read().is_some() {
        download(store);
    }
}

fn download(store: Store) {
    LINK.set(Link::Downloading);
    spawn_local(async move {
        let started = start(store);
        #[cfg(not(debug_assertions))]
        let started = started.await;
        // Its work waits in local storage, and the next action that needs it tries again.
        if started.is_err() && matches!(LINK.get(), Link::Downloading) {
            LINK.set(Link::Absent);
        }
    });
}

/// In a release, the attribute makes this an `async fn` that waits for the later module.
#[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split(later_screens, fallible))]
fn start(store: Store) -> Result<(), SplitLoaderError> {
    LibraryStore::of(store);
    Ok(())
}

/// A handle on the library, for components to read and to dispatch to.
#[derive(Clone, Copy)]
pub struct LibraryStore {
    store: Store,
    state: RwSignal<Library>,
    reader: Reader,
    other_tabs: database::OtherTabs,
}

impl LibraryStore {
    /// The tab's one library.
    pub fn get() -> Self {
        Self::of(Store::get())
    }

    fn of(store: Store) -> Self {
        if let Link::Running(library, _) = LINK.get() {
            return library;
        }
        let library = lasting(|| Self {
            store,
            state: RwSignal::new(Library::new(browser::entropy(), &browser::now())),
            reader: Reader::new(),
            other_tabs: database::OtherTabs::new(),
        });
        LINK.set(Link::Running(library, |library| library.apply(Action::StoreChanged)));
        library.other_tabs.listen(move || library.dispatch(Action::WrittenElsewhere));
        library.recover();
        library
    }

    fn recover(self) {
        self.apply(Action::Recovered(Journal::read().unwrap_or_default()));
    }

    /// A part of the library. Whatever reads it runs again only when that part changes.
    pub fn select<T>(self, part: impl Fn(&Library) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.state.with(&part))
    }

    pub fn dispatch(self, action: Action) {
        self.store.catch_up();
        self.apply(action);
    }

    fn apply(self, action: Action) {
        let effects = self.store.peek(|it| self.state.write().update(action, it, &browser::now()));
        for effect in effects {
            self.run(effect);
        }
        self.report();
    }

    fn report(self) {
        let (library, safety) = (self.state.read_untracked(), self.store.safety);
        let on_press = |store| Self::of(store).dispatch(Action::Retry);
        let failure = |text| Failure { text, button: msg!("button-retry"), on_press };
        report(safety.games, library.write_failure().map(failure));
        report(safety.is_exposed, library.has_exposed_changes());
    }

    fn run(self, effect: Effect<Vec<Blob>>) {
        let answered = move |reply| self.dispatch(Action::Answered(reply));
        let progress = || ProgressStore::of(self.store);
        match effect {
            Effect::Store(action) => self.store.dispatch(action),
            Effect::Load => self.answer(async { Action::Loaded(database::load().await) }),
            Effect::Fetch(keys) => {
                self.answer(async move { Action::Fetched(database::fetch(&keys).await) })
            }
            Effect::LoadIndex => {
                self.answer(async { Action::IndexLoaded(database::index().await) })
            }
            Effect::Write(games) => self.answer(async move {
                Action::Written(database::write(&games).await.inspect(|()| self.other_tabs.tell()))
            }),
            Effect::Journal(games) => {
                if Journal::update(|text| journal::with(text, &games)) {
                    self.apply(Action::Journaled(games.iter().map(Stored::key).collect()));
                }
            }
            Effect::ReadJournal => self.recover(),
            Effect::Unjournal(games) => {
                _ = Journal::update(|text| Some(journal::without(text, &games)))
            }
            Effect::ForgetReviews(games) => {
                progress().forget(&games);
                spawn_local(database::forget_reviews(games));
            }
            Effect::ReadProgress => self.dispatch(Action::ProgressRead(progress().backup())),
            Effect::MergeProgress { text, cards, erased } => {
                let (news, is_stored) = progress().restore(text.as_deref(), &cards, &erased);
                self.dispatch(Action::ProgressMerged { news, is_stored });
            }
            Effect::RetryAfter(pause) => set_timeout(move || self.dispatch(Action::Waited), pause),
            Effect::AskPersistence => persistence::ask(),
            Effect::ReadText(text) => self.reader.read(vec![transfer::blob_of(&text)], answered),
            Effect::ReadFiles(files) => self.reader.read(files, answered),
            Effect::Ask(request) => self.reader.ask(&request),
            Effect::StopReading => self.reader.stop(),
            Effect::Navigate(href) => self.store.go(href),
            Effect::Download { name, text } => transfer::save_file(&name, &text),
        }
    }

    fn answer(self, answer: impl Future<Output = Action> + 'static) {
        spawn_local(async move { self.dispatch(answer.await) });
    }
}

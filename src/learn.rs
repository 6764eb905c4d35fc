//! The Learn screen's loop, beside the store's. Only that screen's module holds it.

use std::cell::Cell;

use leptos::prelude::*;
use reversi_learn::{Action, Context, DataError, Effect, Learn, Material, Progress};

use crate::browser::later::fetched_text;
use crate::browser::preferences::HAS_BEGUN;
use crate::browser::{self, Analysts, Bookmark};
use crate::lasting::lasting;
use crate::progress::ProgressStore;
use crate::store::Store;

thread_local! {
    static OPENED: Cell<Option<LearnStore>> = const { Cell::new(None) };
}

/// A handle on the Learn screen's state, for components to read and to dispatch to.
#[derive(Clone, Copy)]
pub struct LearnStore {
    store: Store,
    state: RwSignal<Learn>,
    progress: Memo<Progress>,
    /// Tells what depends on the time that some has passed.
    clock: Trigger,
    analysts: Analysts,
}

impl LearnStore {
    /// Reads the puzzles, the first time, and makes this the handle of the components below.
    pub fn provide() -> Result<Self, DataError> {
        let learn = OPENED.get().map_or_else(|| Self::open(Store::get()), Ok)?;
        OPENED.set(Some(learn));
        provide_context(learn);
        on_cleanup(move || learn.analysts.shut_down_idle());
        Ok(learn)
    }

    fn open(store: Store) -> Result<Self, DataError> {
        let material = Material::read(&fetched_text("puzzles.tsv"), &fetched_text("themes.tsv"))?;
        Ok(lasting(|| Self {
            store,
            state: RwSignal::new(Learn::new(material, browser::entropy(), &Bookmark::LEARN.read())),
            progress: ProgressStore::of(store).select(Progress::clone),
            clock: Trigger::new(),
            analysts: Analysts::new(),
        }))
    }

    /// The handle that was [provided](Self::provide).
    pub fn get() -> Self {
        expect_context()
    }

    /// A part of the state. Whatever reads it runs again only when that part changes.
    pub fn select<T>(self, part: impl Fn(&Learn) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.state.with(&part))
    }

    /// The same for what also depends on the save, the progress or the time.
    pub fn derive<T>(self, part: impl Fn(&Learn, Context) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.store.select(move |store| {
            self.clock.track();
            let (progress, now) = (&*self.progress.read(), &browser::now());
            part(&self.state.read(), Context::new(store, progress, now))
        })
    }

    /// Brings what was [derived](Self::derive) up to the present time.
    pub fn tick(self) {
        self.clock.notify();
    }

    pub fn dispatch(self, action: Action) {
        self.store.catch_up();
        let now = &browser::now();
        let effects = self.store.peek(|store| {
            ProgressStore::get().peek(|progress| {
                self.state.write().update(action, Context::new(store, progress, now))
            })
        });
        for effect in effects {
            self.run(effect);
        }
    }

    fn run(self, effect: Effect) {
        match effect {
            Effect::Analyse(query) => {
                self.analysts
                    .ask(query, drop, move |it| self.dispatch(Action::Analysed(query, it)));
            }
            Effect::Pause(id, time) => set_timeout(move || self.dispatch(Action::Paused(id)), time),
            Effect::Navigate(href) => self.store.go(href),
            Effect::Store(action) => self.store.dispatch(action),
            Effect::Record(entry) => {
                HAS_BEGUN.set(&true);
                ProgressStore::get().record(entry);
            }
            Effect::Bookmark(text) => Bookmark::LEARN.write(&text),
        }
    }
}

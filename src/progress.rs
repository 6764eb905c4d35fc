//! The player's progress in Learn, which is saved apart from the live game. None of this is in the
//! first download.

use std::cell::Cell;

use leptos::prelude::*;
use reversi_engine::Game;
use reversi_learn::progress::{StoredProgress, Warning};
use reversi_learn::{Entry, Progress};
use reversi_messages::{Message, msg};
use reversi_store::{Action, OldCard};

use crate::browser::{self, ProgressStorage, persistence};
use crate::lasting::lasting;
use crate::safety::{Failure, report, take_update};
use crate::store::{RETRY_DELAY, Store};

thread_local! {
    static OPENED: Cell<Option<ProgressStore>> = const { Cell::new(None) };
}

/// A handle on the progress, for components to read and to record to.
#[derive(Clone, Copy)]
pub struct ProgressStore {
    store: Store,
    state: RwSignal<StoredProgress>,
    retry: StoredValue<Option<TimeoutHandle>>,
}

impl ProgressStore {
    /// The tab's one progress, which follows every other tab's.
    pub fn get() -> Self {
        OPENED.get().unwrap_or_else(|| Self::of(Store::get()))
    }

    /// The same, outside a component.
    pub fn of(store: Store) -> Self {
        if let Some(progress) = OPENED.get() {
            return progress;
        }
        let progress =
            lasting(|| Self { store, state: RwSignal::default(), retry: StoredValue::new(None) });
        OPENED.set(Some(progress));
        progress.catch_up();
        ProgressStorage::watch(move || progress.catch_up());
        progress
    }

    /// A part of the progress. Whatever reads it runs again only when that part changes.
    pub fn select<T>(self, part: impl Fn(&Progress) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.state.with(|stored| part(stored.progress())))
    }

    /// A part of the progress as it is now.
    pub fn peek<T>(self, part: impl FnOnce(&Progress) -> T) -> T {
        self.state.with_untracked(|stored| part(stored.progress()))
    }

    /// Notes what the player has done, and saves it.
    pub fn record(self, entry: Entry) {
        self.update(|progress| progress.record(entry, browser::now().time));
    }

    /// Removes the figures of games that were erased.
    pub fn forget(self, games: &[Game]) {
        self.update(|progress| progress.forget(games, browser::now().time));
    }

    /// The text for a backup, which is an error if it may lack what is stored.
    pub fn backup(self) -> Result<String, String> {
        self.state.write().backup(&mut ProgressStorage)
    }

    /// Takes in a backup's progress. Returns what to say of that, and whether it is saved.
    pub fn restore(
        self,
        text: Option<&str>,
        cards: &[OldCard],
        erased: &[Game],
    ) -> (Vec<Message>, bool) {
        let news = self.update(|progress| progress.restore(text, cards, erased, &browser::now()));
        (news, self.is_stored())
    }

    pub fn is_damaged(self) -> Memo<bool> {
        Memo::new(move |_| self.state.with(StoredProgress::warning) == Some(Warning::Damaged))
    }

    pub fn dismiss_damage(self) {
        self.state.update(StoredProgress::dismiss_damage);
    }

    /// Takes in what another tab has saved and the cards of an earlier save, and tries again a write
    /// that failed.
    fn catch_up(self) {
        let cards = self.store.peek(|state| state.saved().old_cards().to_vec());
        self.update(|progress| progress.add_old_cards(&cards, &browser::now()));
        if !cards.is_empty() && self.is_stored() {
            self.store.dispatch(Action::CardsMoved);
        }
    }

    fn is_stored(self) -> bool {
        self.state.with_untracked(StoredProgress::is_stored)
    }

    fn update<T>(self, change: impl FnOnce(&mut Progress) -> T) -> T {
        let result = self.state.write().update(&mut ProgressStorage, change);
        let warning = self.state.with_untracked(StoredProgress::warning);
        if let Some(retry) = self.retry.write_value().take() {
            retry.clear();
        }
        if warning == Some(Warning::NotSaved) {
            self.retry
                .set_value(set_timeout_with_handle(move || self.catch_up(), RETRY_DELAY).ok());
        }
        report(self.store.safety.progress, warning.and_then(failure));
        if self.peek(|progress| *progress != Progress::default()) {
            persistence::ask();
        }
        result
    }
}

fn failure(warning: Warning) -> Option<Failure> {
    let (button, on_press): (_, fn(Store)) = match warning {
        Warning::NotSaved => (msg!("button-retry"), |store| ProgressStore::of(store).catch_up()),
        Warning::Newer => (msg!("update-take"), |_| take_update()),
        Warning::Damaged => return None,
    };
    Some(Failure { text: warning.message(), button, on_press })
}

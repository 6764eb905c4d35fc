//! The player's progress in Learn, which is saved apart from the live game. None of this is in the
//! first download.

use std::cell::OnceCell;

use leptos::prelude::*;
use reversi_engine::Game;
use reversi_learn::progress::{StoredProgress, Warning};
use reversi_learn::{Entry, Progress};
use reversi_messages::Message;

use crate::browser::{self, ProgressStorage};
use crate::lasting::lasting;

thread_local! {
    static OPENED: OnceCell<ProgressStore> = const { OnceCell::new() };
}

/// A handle on the progress, for components to read and to record to.
#[derive(Clone, Copy)]
pub struct ProgressStore(RwSignal<StoredProgress>);

impl ProgressStore {
    /// The tab's one progress, which follows every other tab's.
    pub fn get() -> Self {
        OPENED.with(|opened| *opened.get_or_init(Self::open))
    }

    fn open() -> Self {
        lasting(|| {
            let progress = Self(RwSignal::default());
            progress.catch_up();
            ProgressStorage::watch(move || progress.catch_up());
            progress
        })
    }

    /// A part of the progress. Whatever reads it runs again only when that part changes.
    pub fn select<T>(self, part: impl Fn(&Progress) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.0.with(|stored| part(stored.progress())))
    }

    /// A part of the progress as it is now.
    pub fn peek<T>(self, part: impl FnOnce(&Progress) -> T) -> T {
        self.0.with_untracked(|stored| part(stored.progress()))
    }

    /// Notes what the player has done, and saves it.
    pub fn record(self, entry: Entry) {
        self.update(|progress| progress.record(entry, browser::now().time));
    }

    /// Takes in what another tab has saved, and tries again a write that failed.
    pub fn catch_up(self) {
        self.update(|_| ());
    }

    /// Removes the figures of games that were deleted.
    pub fn forget(self, games: &[Game]) {
        self.0.write().forget(&mut ProgressStorage, games, browser::now().time);
    }

    pub fn bring_back(self, games: &[Game]) {
        self.0.write().bring_back(&mut ProgressStorage, games, browser::now().time);
    }

    /// The text for a backup.
    pub fn backup(self) -> String {
        self.0.write().backup(&mut ProgressStorage)
    }

    /// Takes in a backup's text. Returns what to say of that, and whether it is saved.
    pub fn restore(self, text: &str, deleted: &[Game]) -> (Vec<Message>, bool) {
        let news = self.update(|progress| progress.restore(text, deleted));
        (news, self.0.with_untracked(StoredProgress::is_stored))
    }

    pub fn warning(self) -> Memo<Option<Warning>> {
        Memo::new(move |_| self.0.with(StoredProgress::warning))
    }

    pub fn dismiss_damage(self) {
        self.0.update(StoredProgress::dismiss_damage);
    }

    fn update<T>(self, change: impl FnOnce(&mut Progress) -> T) -> T {
        self.0.write().update(&mut ProgressStorage, change)
    }
}

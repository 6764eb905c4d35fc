//! The save, and the progress in Learn, in local storage.

use gloo_storage::{LocalStorage, Storage as _};
use leptos::ev::{self, Custom};
use leptos::prelude::{GetValue, SetValue, StoredValue, WithValue, window, window_event_listener};
use reversi_learn::progress;

const SAVE: &str = "reversi";
const DAMAGED_SAVE: &str = "reversi.damaged";
const PROGRESS: &str = "reversi.progress";
const DAMAGED_PROGRESS: &str = "reversi.progress.damaged";

/// Reads and writes the save, and can tell this tab's writes from another's.
#[derive(Clone, Copy)]
pub struct Storage {
    last_seen: StoredValue<Option<String>>,
}

impl Storage {
    pub fn new() -> Self {
        Self { last_seen: StoredValue::new(None) }
    }

    /// The save, unless it is the one that this tab last read or wrote.
    pub fn read_if_changed(self) -> Option<String> {
        let text = local_storage()?.get_item(SAVE).ok()??;
        if self.last_seen.with_value(|seen| seen.as_ref() == Some(&text)) {
            return None;
        }
        self.last_seen.set_value(Some(text));
        self.last_seen.get_value()
    }

    /// Returns false if storage is blocked or full.
    pub fn write(self, text: String) -> bool {
        let written = local_storage().is_some_and(|storage| storage.set_item(SAVE, &text).is_ok());
        if written {
            self.last_seen.set_value(Some(text));
        }
        written
    }

    /// Keeps a copy of a damaged save, if there is room.
    pub fn keep_damaged(text: &str) {
        if let Some(storage) = local_storage() {
            _ = storage.set_item(DAMAGED_SAVE, text);
        }
    }

    /// Calls `check` whenever another tab may have saved. A frozen tab misses `storage` events, so
    /// that includes coming back into view.
    pub fn watch(check: impl Fn() + Copy + 'static) {
        for name in ["storage", "pageshow", "visibilitychange"] {
            window_event_listener(Custom::<ev::Event>::new(name), move |_| check());
        }
    }
}

/// Reads and writes the progress in Learn.
pub struct ProgressStorage;

impl ProgressStorage {
    /// Calls `check` whenever another tab may have changed it, but not for that tab's every move.
    pub fn watch(check: impl Fn() + Copy + 'static) {
        window_event_listener(ev::storage, move |event| {
            if event.key().is_some_and(|key| key == PROGRESS) {
                check();
            }
        });
        for name in ["pageshow", "visibilitychange"] {
            window_event_listener(Custom::<ev::Event>::new(name), move |_| check());
        }
    }
}

impl progress::Storage for ProgressStorage {
    fn read(&self) -> Option<String> {
        local_storage()?.get_item(PROGRESS).ok()?
    }

    fn write(&mut self, text: &str) -> bool {
        local_storage().is_some_and(|storage| storage.set_item(PROGRESS, text).is_ok())
    }

    /// Any earlier copy stays, on the lines before.
    fn keep_damaged(&mut self, text: &str) -> bool {
        local_storage().is_some_and(|storage| {
            let earlier = storage.get_item(DAMAGED_PROGRESS).ok().flatten().unwrap_or_default();
            let line = format!("{text}\n");
            earlier.ends_with(&line)
                || storage.set_item(DAMAGED_PROGRESS, &(earlier + &line)).is_ok()
        })
    }
}

fn local_storage() -> Option<web_sys::Storage> {
    // gloo-storage throws where storage is blocked.
    window().local_storage().ok()?.map(|_| LocalStorage::raw())
}

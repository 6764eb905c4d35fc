//! The save, the progress in Learn and the library's journal, in local storage.

use gloo_storage::{LocalStorage, Storage as _};
use leptos::ev::{self, Custom};
use leptos::prelude::{GetValue, SetValue, StoredValue, WithValue, window, window_event_listener};
use reversi_reducer::Unreadable;

const SAVE: &str = "reversi";
const DAMAGED_SAVE: &str = "reversi.damaged";
const JOURNAL: &str = "reversi.journal";
const PROGRESS: &str = "reversi.progress";
const DAMAGED_PROGRESS: &str = "reversi.progress.damaged";

/// Reads and writes the save, and can tell this tab's writes from another's.
#[derive(Clone, Copy)]
pub struct SaveSlot {
    last_seen: StoredValue<Option<String>>,
    is_unread: StoredValue<bool>,
}

impl SaveSlot {
    pub fn new() -> Self {
        Self { last_seen: StoredValue::new(None), is_unread: StoredValue::new(false) }
    }

    /// The save, unless it is the one that this tab last read or wrote.
    pub fn read_if_changed(self) -> Option<String> {
        let text = read(SAVE);
        self.is_unread.set_value(text.is_err());
        let text = text.ok()??;
        if self.last_seen.with_value(|seen| seen.as_ref() == Some(&text)) {
            return None;
        }
        self.last_seen.set_value(Some(text));
        self.last_seen.get_value()
    }

    /// Returns false if storage is blocked or full, or holds a save that could not be read.
    pub fn write(self, text: String) -> bool {
        let written = !self.is_unread.get_value() && write(SAVE, &text);
        if written {
            self.last_seen.set_value(Some(text));
        }
        written
    }

    /// Keeps a copy of a damaged save, if there is room.
    pub fn keep_damaged(text: &str) {
        write(DAMAGED_SAVE, text);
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
pub struct ProgressSlot;

impl ProgressSlot {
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

    pub fn read() -> Result<Option<String>, Unreadable> {
        read(PROGRESS)
    }

    /// Returns false if storage is blocked or full, or cannot keep a copy of the `damaged` text.
    pub fn write(text: &str, damaged: Option<&str>) -> bool {
        damaged.is_none_or(Self::keep_damaged) && write(PROGRESS, text)
    }

    /// Any earlier copy stays, on the lines before.
    fn keep_damaged(text: &str) -> bool {
        read(DAMAGED_PROGRESS).is_ok_and(|earlier| {
            let (earlier, line) = (earlier.unwrap_or_default(), format!("{text}\n"));
            earlier.ends_with(&line) || write(DAMAGED_PROGRESS, &(earlier + &line))
        })
    }
}

/// The edits that the database has yet to take.
pub struct Journal;

impl Journal {
    /// Nothing if it is empty. One that cannot be read stays for a later visit, and a backup is then
    /// partial for want of the progress.
    pub fn read() -> Option<String> {
        read(JOURNAL).ok()?
    }

    /// Replaces it with what `change` makes of it. Returns whether that was stored.
    pub fn update(change: impl FnOnce(&str) -> Option<String>) -> bool {
        let Ok(old) = read(JOURNAL) else { return false };
        match change(&old.unwrap_or_default()).as_deref() {
            Some("") => local_storage().is_some_and(|it| it.remove_item(JOURNAL).is_ok()),
            Some(text) => write(JOURNAL, text),
            None => false,
        }
    }
}

fn read(key: &str) -> Result<Option<String>, Unreadable> {
    local_storage().ok_or(Unreadable)?.get_item(key).or(Err(Unreadable))
}

fn write(key: &str, text: &str) -> bool {
    local_storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

fn local_storage() -> Option<web_sys::Storage> {
    // gloo-storage throws where storage is blocked.
    window().local_storage().ok()?.map(|_| LocalStorage::raw())
}

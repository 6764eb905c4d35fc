//! Keeping one tab's progress and the browser's the same.

use reversi_messages::{Message, msg};

use super::{Loaded, Progress};

/// Storage would not say what it holds, which is not to say that it holds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

/// Where the text of the progress is kept, for every tab.
pub trait Storage {
    /// The text, if there is one.
    fn read(&self) -> Result<Option<String>, Unreadable>;

    /// Replaces the text. Returns false if storage is blocked or full.
    fn write(&mut self, text: &str) -> bool;

    /// Keeps a copy of a damaged text elsewhere. Returns false if it cannot.
    fn keep_damaged(&mut self, text: &str) -> bool;
}

/// Something wrong with what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// Storage is blocked or full.
    NotSaved,
    /// A later release wrote it, so it is left alone.
    Newer,
    /// Part of it could not be read. A copy is kept.
    Damaged,
}

impl Warning {
    /// What is wrong, and what is not kept.
    pub const fn message(self) -> Message {
        match self {
            Self::NotSaved => msg!("progress-not-saved"),
            Self::Newer => msg!("progress-newer"),
            Self::Damaged => msg!("progress-damaged"),
        }
    }
}

/// The progress as one tab has it, and how that stands to storage.
#[derive(Clone, Debug, Default)]
pub struct StoredProgress {
    progress: Progress,
    warning: Option<Warning>,
}

impl StoredProgress {
    /// All that this tab knows of, saved or not.
    pub const fn progress(&self) -> &Progress {
        &self.progress
    }

    /// What is wrong with storage.
    pub const fn warning(&self) -> Option<Warning> {
        self.warning
    }

    /// Whether storage holds all of it.
    pub const fn is_stored(&self) -> bool {
        matches!(self.warning, None | Some(Warning::Damaged))
    }

    /// Stops reporting damage. The other warnings last as long as their faults do.
    pub fn dismiss_damage(&mut self) {
        self.warning.take_if(|warning| *warning == Warning::Damaged);
    }

    /// The text for a backup, which is an error if it may lack what storage holds. A later
    /// release's goes as it is.
    pub fn backup(&mut self, storage: &mut impl Storage) -> Result<String, String> {
        let ours = self.update(storage, |progress| progress.to_text());
        match storage.read() {
            Ok(text) => Ok(text.filter(|_| self.warning == Some(Warning::Newer)).unwrap_or(ours)),
            Err(Unreadable) => Err(ours),
        }
    }

    /// Takes in what storage holds, makes `change`, and writes back whatever storage lacks. So if
    /// two tabs write at once, the one that was written over puts its entries back.
    pub fn update<T>(
        &mut self,
        storage: &mut impl Storage,
        change: impl FnOnce(&mut Progress) -> T,
    ) -> T {
        let Ok(text) = storage.read() else {
            let result = change(&mut self.progress);
            self.warning = (self.progress != Progress::default()).then_some(Warning::NotSaved);
            return result;
        };
        let text = text.unwrap_or_else(|| Progress::default().to_text());
        let loaded = Progress::from_text(&text);
        if let Loaded::Sound(stored) | Loaded::Damaged(stored) = &loaded {
            self.progress.merge(stored);
        }
        let result = change(&mut self.progress);
        self.warning = match loaded {
            Loaded::Newer => Some(Warning::Newer),
            Loaded::Sound(stored)
                if stored == self.progress || storage.write(&self.progress.to_text()) =>
            {
                self.warning.filter(|&warning| warning == Warning::Damaged)
            }
            Loaded::Damaged(_)
                if storage.keep_damaged(&text) && storage.write(&self.progress.to_text()) =>
            {
                Some(Warning::Damaged)
            }
            _ => Some(Warning::NotSaved),
        };
        result
    }
}

//! The player's progress.

use leptos::prelude::*;
use reversi_learn::Entry;
use reversi_learn::progress::{ProgressAction, ProgressEffect, StoredProgress};
use reversi_store::{self as store};

use super::{App, Event, LibraryAction, ProgressLoop, provided};
use crate::browser::{ProgressSlot, persistence};
use crate::reactive::effect;

impl App {
    pub fn progress(self) -> ProgressLoop {
        self.feature(Self::start_progress)
    }

    /// The names that the player has in imported games. From here on, the library is told of them.
    pub fn own_names(self) -> Memo<Vec<String>> {
        self.feature(|app| {
            let (names, library) =
                (app.progress().select(|it| it.progress().names()), app.library());
            effect(move || library.dispatch(LibraryAction::NamesChanged(names.get())));
            provided(names)
        })
    }

    pub fn record(self, entry: Entry) {
        self.progress().dispatch(ProgressAction::Record(entry));
    }

    fn start_progress(self) -> ProgressLoop {
        let read = move || self.progress().dispatch(ProgressAction::Read(ProgressSlot::read()));
        let run = move |effect| self.run_progress(effect);
        let progress = provided(ProgressLoop::new(StoredProgress::default(), read, run));
        self.sync_progress();
        ProgressSlot::watch(move || self.sync_progress());
        self.safety.watch_progress(progress, move || self.sync_progress());
        progress
    }

    /// Takes in what another tab has saved and the cards of an earlier save, and tries again a write
    /// that failed.
    fn sync_progress(self) {
        let cards = self.store().peek(|state| state.saved().old_cards.clone());
        self.progress().dispatch(ProgressAction::AddOldCards(cards));
    }

    fn run_progress(self, effect: ProgressEffect) {
        let progress = self.progress();
        let is_stored = progress.peek(StoredProgress::is_stored);
        match effect {
            ProgressEffect::Write { text, damaged } => {
                let is_written = ProgressSlot::write(&text, damaged.as_deref());
                progress.dispatch(ProgressAction::Written(is_written));
            }
            ProgressEffect::Changed => {
                persistence::ask();
                self.tell(&Event::ProgressChanged);
            }
            ProgressEffect::CardsAdded(cards) if is_stored => {
                self.store().dispatch(store::Action::CardsMoved(cards))
            }
            ProgressEffect::CardsAdded(_) => {}
            ProgressEffect::Restored(news) => {
                self.library().dispatch(LibraryAction::ProgressMerged { news, is_stored });
            }
        }
    }
}

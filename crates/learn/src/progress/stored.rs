//! The reducer that keeps one tab's progress and the browser's the same.
//!
//! The page tells it what storage holds before each action, and it writes back whatever storage
//! lacks. So if two tabs write at once, the one that was written over puts its entries back.

use std::sync::Arc;

use reversi_engine::Game;
use reversi_messages::{Message, msg};
use reversi_reducer::{Now, Reducer, Unreadable};
use reversi_save::OldCard;

use super::{Edited, Entry, Loaded, Progress, RepertoireEdit};

/// Something to remember, or the result of a [`ProgressEffect`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressAction {
    /// The player has just done this.
    Record(Entry),
    /// Or this.
    Edit(RepertoireEdit),
    /// These games were erased, and their figures go too.
    Forget(Vec<Game>),
    /// An earlier version kept these in its save.
    AddOldCards(Vec<OldCard>),
    /// Take in what a backup holds.
    Restore {
        /// Its progress, if it has any.
        text: Option<String>,
        /// Those of its save.
        cards: Vec<OldCard>,
        /// Its games that have since been erased, whose figures must not come back.
        erased: Vec<Game>,
    },
    /// Stop reporting damage. The other warnings last as long as their faults do.
    DismissDamage,
    /// Storage holds this text, or none.
    Read(Result<Option<String>, Unreadable>),
    /// Whether storage took [`ProgressEffect::Write`].
    Written(bool),
}

/// Work for the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressEffect {
    /// Replace what storage holds.
    Write {
        /// With this.
        text: String,
        /// But only once a copy of this is kept elsewhere.
        damaged: Option<String>,
    },
    /// The progress is not what it was.
    Changed,
    /// It has these old cards.
    CardsAdded(Vec<OldCard>),
    /// [`ProgressAction::Restore`] is done. These say what it added, and what could not be read.
    Restored(Vec<Message>),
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
    progress: Arc<Progress>,
    held: Held,
    warning: Option<Warning>,
    edited: Option<Edited>,
    /// The text of the write under way.
    writing: String,
}

/// What storage was last known to hold.
#[derive(Clone, Debug, Default)]
enum Held {
    #[default]
    Unknown,
    /// With its text, which need not be read again.
    Sound(Arc<Progress>, String),
    Damaged(String),
    Newer(String),
}

impl Reducer<ProgressAction> for StoredProgress {
    type Effect = ProgressEffect;

    fn update(&mut self, action: ProgressAction, now: &Now) -> Vec<ProgressEffect> {
        let before = self.progress.clone();
        let is_answer = matches!(action, ProgressAction::Read(_) | ProgressAction::Written(_));
        let done = self.apply(action, now);
        let write = if is_answer { None } else { self.sync() };
        if let Some(ProgressEffect::Write { text, .. }) = &write {
            self.writing.clone_from(text);
        }
        let changed = (self.progress != before).then_some(ProgressEffect::Changed);
        [write, changed, done].into_iter().flatten().collect()
    }
}

impl StoredProgress {
    /// All that this tab knows of, saved or not.
    pub const fn progress(&self) -> &Arc<Progress> {
        &self.progress
    }

    /// What came of the last edit of a repertoire.
    pub const fn edited(&self) -> Option<&Edited> {
        self.edited.as_ref()
    }

    /// What is wrong with storage.
    pub const fn warning(&self) -> Option<Warning> {
        self.warning
    }

    /// Whether storage holds all of it.
    pub const fn is_stored(&self) -> bool {
        matches!(self.warning, None | Some(Warning::Damaged))
    }

    /// The text for a backup. A later release's goes as it is.
    ///
    /// # Errors
    /// The same, if it may lack what storage holds.
    pub fn backup(&self) -> Result<String, String> {
        match &self.held {
            Held::Unknown => Err(self.progress.to_text()),
            Held::Newer(text) => Ok(text.clone()),
            Held::Sound(..) | Held::Damaged(_) => Ok(self.progress.to_text()),
        }
    }

    fn apply(&mut self, action: ProgressAction, now: &Now) -> Option<ProgressEffect> {
        match action {
            ProgressAction::Record(entry) => self.change().record(entry, now.time),
            ProgressAction::Edit(edit) => {
                let last = self.edited.take();
                self.edited = self.change().edit_repertoire(edit, last, now.time);
            }
            ProgressAction::Forget(games) => self.change().forget(&games, now.time),
            ProgressAction::AddOldCards(cards) => {
                self.change().add_old_cards(&cards, now);
                return (!cards.is_empty()).then_some(ProgressEffect::CardsAdded(cards));
            }
            ProgressAction::Restore { text, cards, erased } => {
                let news = self.change().restore(text.as_deref(), &cards, &erased, now);
                return Some(ProgressEffect::Restored(news));
            }
            ProgressAction::DismissDamage => _ = self.warning.take_if(|it| *it == Warning::Damaged),
            ProgressAction::Read(Ok(Some(text))) if matches!(&self.held, Held::Sound(_, known) if *known == text) =>
                {}
            ProgressAction::Read(text) => {
                self.held = text.map_or(Held::Unknown, |it| self.take_in(it))
            }
            ProgressAction::Written(false) => self.warning = Some(Warning::NotSaved),
            ProgressAction::Written(true) => {
                let held = std::mem::replace(
                    &mut self.held,
                    Held::Sound(self.progress.clone(), std::mem::take(&mut self.writing)),
                );
                let is_damaged =
                    matches!(held, Held::Damaged(_)) || self.warning == Some(Warning::Damaged);
                self.warning = is_damaged.then_some(Warning::Damaged);
            }
        }
        None
    }

    fn change(&mut self) -> &mut Progress {
        Arc::make_mut(&mut self.progress)
    }

    fn take_in(&mut self, text: Option<String>) -> Held {
        let Some(text) = text else { return Held::Sound(Arc::default(), String::new()) };
        match Progress::from_text(&text) {
            Loaded::Sound(stored) => {
                self.change().merge(&stored);
                Held::Sound(Arc::new(stored), text)
            }
            Loaded::Damaged(stored) => {
                self.change().merge(&stored);
                Held::Damaged(text)
            }
            Loaded::Newer => Held::Newer(text),
        }
    }

    /// Returns the write that storage needs, if it needs one and can take it.
    fn sync(&mut self) -> Option<ProgressEffect> {
        let write =
            |damaged| Some(ProgressEffect::Write { text: self.progress.to_text(), damaged });
        self.warning = match &self.held {
            Held::Unknown => (*self.progress != Progress::default()).then_some(Warning::NotSaved),
            Held::Newer(_) => Some(Warning::Newer),
            Held::Sound(stored, _) if *stored == self.progress => {
                self.warning.filter(|&it| it == Warning::Damaged)
            }
            Held::Sound(..) => return write(None),
            Held::Damaged(text) => return write(Some(text.clone())),
        };
        None
    }
}

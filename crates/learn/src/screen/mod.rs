//! The reducer for the Learn screen.

mod bookmark;
mod offers;
mod sitting;
mod topic;
mod update;

use std::time::Duration;

use reversi_analysis::Query;
use reversi_engine::Analysis;
use reversi_store::{self as store, EngineFault, Now, State};

use crate::{Entry, Lesson, Material, Place, PlayerAction, Progress, Stage};
use bookmark::Bookmark;
pub use offers::{Offer, Suggestion, Summary};
pub use sitting::Sitting;
pub use topic::Topic;

/// Something the player did, or the result of an [`Effect`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The address names this place.
    Visited(Place),
    /// Another screen shows.
    Left,
    /// Something done at the board.
    Player(PlayerAction),
    /// Go on to the next task, solved or not.
    Next,
    /// Begin the sitting afresh, with other positions if its place has more.
    Again,
    /// Go to an ending near the player's rating.
    NextPuzzle,
    /// Drop the card on the board from the deck, and go on.
    Remove,
    /// Put that card back, in the deck and on the board.
    UndoRemove,
    /// Start a game against Easy, asking first if that would cut one short.
    PlayEasy,
    /// Go on with the analysis after an [`EngineFault`].
    RetryAnalysis,
    /// The answer to [`Effect::Analyse`].
    Analysed(Query, Result<Analysis, EngineFault>),
    /// The end of [`Effect::Pause`].
    Paused(u32),
}

/// Work for the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Ask the engine for the value of every move. There is one such question at a time.
    Analyse(Query),
    /// Send [`Action::Paused`] with this number after this long.
    Pause(u32, Duration),
    /// Follow a link with this `href`.
    Navigate(String),
    /// Send this to the store.
    Store(store::Action),
    /// Add this to the player's progress.
    Record(Entry),
    /// Keep this text for [`Learn::new`], should the tab be reloaded.
    Bookmark(String),
}

/// What the reducer reads and does not own.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    /// For the record and the game under review.
    pub store: &'a State,
    /// What the player has done so far.
    pub progress: &'a Progress,
    /// The time.
    pub now: &'a Now,
}

impl<'a> Context<'a> {
    /// A context with these fields.
    pub const fn new(store: &'a State, progress: &'a Progress, now: &'a Now) -> Self {
        Self { store, progress, now }
    }
}

/// The state of the Learn screen. Only [`update`](Self::update) changes it.
#[derive(Clone, Debug)]
pub struct Learn {
    material: Material,
    place: Place,
    sitting: Option<Sitting>,
    bookmark: Option<Bookmark>,
    /// How many sittings have begun, counting from the tab's own random number.
    seed: u32,
    /// The number of the only pause that still counts.
    pause: u32,
    running: Option<Query>,
    fault: Option<EngineFault>,
}

impl Learn {
    /// The screen as it opens, with the text of the tab's last [`Effect::Bookmark`].
    pub fn new(material: Material, entropy: u32, bookmark: &str) -> Self {
        Self {
            material,
            place: Place::Home,
            sitting: None,
            bookmark: serde_json::from_str(bookmark).ok(),
            seed: entropy,
            pause: 0,
            running: None,
            fault: None,
        }
    }

    /// The lessons and the puzzles.
    pub const fn material(&self) -> &Material {
        &self.material
    }

    /// What shows.
    pub const fn place(&self) -> &Place {
        &self.place
    }

    /// The tasks of that place. It has none if it is a list, or if its link names nothing.
    pub const fn sitting(&self) -> Option<&Sitting> {
        self.sitting.as_ref()
    }

    /// The number of the task on the board, and how many there are, unless it is the only one. The
    /// lessons of the rules follow each other, and so are counted together.
    pub fn count(&self) -> Option<(usize, usize)> {
        let sitting = self.sitting.as_ref()?;
        let (mut behind, mut all) = sitting.progress();
        if let Topic::Lesson(lesson @ Lesson { stage: Stage::Rules, .. }) = sitting.topic() {
            let rules = || self.material.lessons().iter().filter(|it| it.stage == Stage::Rules);
            behind += rules().take_while(|it| it.id != lesson.id).flat_map(|it| &it.tasks).count();
            all = rules().flat_map(|it| &it.tasks).count();
        }
        (all > 1).then_some((behind + 1, all))
    }

    /// Why an answer cannot be judged.
    pub const fn fault(&self) -> Option<EngineFault> {
        self.fault
    }
}

//! The reducer for the Learn screen.

mod bookmark;
mod drills;
mod offers;
mod sitting;
mod suggestion;
mod today;
mod topic;
mod update;

use std::sync::Arc;
use std::time::Duration;

use reversi_analysis::Query;
use reversi_engine::{Analysis, Color, Game, Level};
use reversi_messages::{Message, msg};
use reversi_reducer::{EngineFault, Now};
use reversi_save::{Results, Settings};

use crate::player::joined;
use crate::progress::{History, RepertoireEdit};
use crate::{Entry, Lesson, Material, PlayerAction, Progress, Stage, WonPosition};
use bookmark::Bookmark;
pub use drills::Opponents;
pub use offers::{Offer, Summary};
use reversi_route::{Place, Route};
pub use sitting::Sitting;
pub use suggestion::Suggestion;
pub use today::Daily;
pub use topic::Topic;

/// Something the player did, or the result of an [`Effect`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The address names this place.
    Visited(Place),
    /// Another screen shows.
    Left,
    /// The player's progress now stands so.
    ProgressChanged(Arc<Progress>),
    /// And so do their results against the computer.
    ResultsChanged(Results),
    /// And so do their games.
    HistoryChanged(History),
    /// And so does what is known of their opponents.
    OpponentsChanged(Opponents),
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
    /// Start a game against this level, asking first if that would cut one short.
    Play(Level),
    /// The same from a won position.
    PlayWon(WonPosition),
    /// Add this named line to this side's repertoire, with the book's likely sequels.
    AddOpening(Game, Color),
    /// Start a practice game in which the computer plays into this side's repertoire.
    PlayInto(Color),
    /// Start one from where the drill has come to.
    PlayOn,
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
    /// This search is wanted, or none, in place of any other.
    Analyse(Option<Query>),
    /// The engine is not needed until Learn is next visited.
    StopAnalysing,
    /// Send [`Action::Paused`] with this number after this long.
    Pause(u32, Duration),
    /// Follow this link.
    Navigate(Route),
    /// Go to a game with these settings.
    PlayWith(Settings),
    /// The same from the end of this game, outside the record.
    PlayOn(Game, Settings),
    /// Go to a practice game.
    Practise {
        /// The moves to start from.
        game: Game,
        /// The player's.
        side: Color,
        /// The computer keeps to these for as long as the player does.
        lines: Vec<Game>,
    },
    /// Do this to a repertoire.
    Edit(RepertoireEdit),
    /// Add this to the player's progress.
    Record(Entry),
    /// Keep this text for [`Learn::new`], should the tab be reloaded.
    Bookmark(String),
}

/// What a sitting reads and does not own.
#[derive(Clone, Copy, Debug)]
struct Context<'a> {
    progress: &'a Progress,
    now: &'a Now,
}

/// The state of the Learn screen.
#[derive(Clone, Debug)]
pub struct Learn {
    material: Material,
    progress: Arc<Progress>,
    results: Results,
    /// Nothing until the library has been read.
    history: Option<History>,
    opponents: Opponents,
    place: Place,
    sitting: Option<Sitting>,
    bookmark: Option<Bookmark>,
    /// How many sittings have begun, counting from the tab's own random number.
    seed: u32,
    /// The number of the only pause that still counts.
    pause: u32,
    wanted: Option<Query>,
    /// Whether a search has been wanted during this visit.
    has_searched: bool,
    fault: Option<EngineFault>,
}

impl Learn {
    /// The screen as it opens, with the text of the tab's last [`Effect::Bookmark`].
    pub fn new(material: Material, entropy: u32, bookmark: &str) -> Self {
        Self {
            material,
            progress: Arc::default(),
            results: Results::default(),
            history: None,
            opponents: Opponents::default(),
            place: Place::Home,
            sitting: None,
            bookmark: serde_json::from_str(bookmark).ok(),
            seed: entropy,
            pause: 0,
            wanted: None,
            has_searched: false,
            fault: None,
        }
    }

    /// The lessons and the puzzles.
    pub const fn material(&self) -> &Material {
        &self.material
    }

    /// What the player has done so far.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Whether there is anything to chart.
    pub fn has_history(&self) -> bool {
        *self.progress != Progress::default() || self.results.overall().games > 0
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

    /// What is new, as one message for a screen reader.
    pub fn news(&self, now: &Now) -> Option<Message> {
        let sitting = self.sitting.as_ref()?;
        let removal = sitting.can_undo_removal().then(|| msg!("card-removed"));
        let task = sitting.news(&self.progress).or_else(|| Some(self.summary(now)?.text));
        joined(removal.into_iter().chain(task))
    }

    /// Why an answer cannot be judged.
    pub const fn fault(&self) -> Option<EngineFault> {
        self.fault
    }
}

//! What the library knows, and what a screen reads of it.

use std::collections::BTreeSet;
use std::sync::Arc;

use reversi_messages::{Message, msg};
use reversi_store::{GameId, Round, Saved};

use crate::collection::Collection;
use crate::protocol::{Candidate, Listing, Reply};
use crate::update::Reviewed;
use crate::{Filter, Index, Outcome, Restored, StorageFault, StoredGame};

/// The library as one tab has it. Only [`update`](Self::update) changes it.
///
/// It outlasts the Games screen, so that Back returns to that as it was left.
#[derive(Clone, Debug, Default)]
pub struct Library {
    pub(crate) games: Collection,
    pub(crate) storage: Storage,
    pub(crate) list: List,
    pub(crate) import: Import,
    /// What each Delete removed, the latest last.
    pub(crate) deleted: Vec<Vec<Arc<StoredGame>>>,
    /// Whether a backup is to be exported, as soon as every game is loaded.
    pub(crate) wants_backup: bool,
    /// The round that the database was last asked for.
    pub(crate) fetched: Option<GameId>,
    pub(crate) reviewed: Option<Reviewed>,
    /// Nothing until a review has needed it.
    pub(crate) index: Option<Arc<Index>>,
}

/// How the games in memory stand to those in the database.
#[derive(Clone, Debug, Default)]
pub(crate) struct Storage {
    /// Whether a load has ever ended, well or not.
    pub(crate) has_loaded: bool,
    pub(crate) is_loading: bool,
    /// Whether no other tab has written since the last load began.
    pub(crate) is_current: bool,
    pub(crate) load_failed: bool,
    pub(crate) is_loading_index: bool,
    pub(crate) is_index_current: bool,
    /// How many fetches have yet to be answered.
    pub(crate) fetches: usize,
    /// How many stored games could not be read. They are left as they are.
    pub(crate) damaged: usize,
    /// The store's outbox, as last seen.
    pub(crate) outbox: Vec<Round>,
    /// The games that no write has taken yet.
    pub(crate) unwritten: BTreeSet<GameId>,
    pub(crate) writes: Writes,
    /// Why the last write failed.
    pub(crate) fault: Option<StorageFault>,
    pub(crate) is_waiting: bool,
    pub(crate) persistence: Persistence,
}

/// One write at a time is under way.
#[derive(Clone, Debug, Default)]
pub(crate) enum Writes {
    #[default]
    Ready,
    /// Of these games, among which are these rounds of the outbox.
    UnderWay(BTreeSet<GameId>, Vec<Round>),
    /// The last failed. The next waits for a change, a pause or the player.
    Held,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Persistence {
    #[default]
    NotAsked,
    /// Or granted.
    Asked,
    Refused,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct List {
    /// The round on the board when `all` was worked out. Nothing if that has to be done again.
    pub(crate) live: Option<Round>,
    pub(crate) all: Vec<Row>,
    /// The places in `all` of the games that pass the filter.
    pub(crate) found: Vec<usize>,
    pub(crate) filter: Filter,
    pub(crate) page: usize,
    pub(crate) selection: Option<BTreeSet<GameId>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Import {
    pub(crate) typed: String,
    /// Whether the import is of `typed`, which is cleared once all of it is kept.
    pub(crate) is_of_typed: bool,
    pub(crate) phase: Phase,
    pub(crate) outcome: Option<Outcome>,
    /// The games of a short import that go wrong.
    pub(crate) faulty: Vec<Candidate>,
    /// The games of a long one.
    pub(crate) listing: Option<Listing>,
    pub(crate) ticked: BTreeSet<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Phase {
    #[default]
    Idle,
    Reading,
    /// Only the loaded library can tell which of these games are new.
    AwaitingLoad(Reply),
    /// The rest of a backup is in, and the page has its progress to merge.
    AwaitingProgress(Restored),
    /// Nothing is called kept until it is.
    AwaitingWrite(Outcome),
}

/// One game of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// What actions know it by.
    pub key: GameId,
    /// The game.
    pub game: Arc<StoredGame>,
    /// The game in progress can be resumed and exported, but not edited or deleted.
    pub is_on_board: bool,
}

/// The part of the list that shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// How many games the library has.
    pub total: usize,
    /// How many of them pass the filter.
    pub found: usize,
    /// From 0.
    pub number: usize,
    /// At most [`LENGTH`](Self::LENGTH).
    pub rows: Vec<Row>,
}

impl Page {
    /// How many games show at a time.
    pub const LENGTH: usize = 20;
}

/// Something wrong with the library's storage. It lasts as long as the fault does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// There is no database.
    Unavailable,
    /// It took no more.
    Full,
    /// This many of its games cannot be read.
    Damaged(usize),
}

impl Warning {
    /// What is wrong, and what is not kept.
    pub fn message(self) -> Message {
        match self {
            Self::Unavailable => msg!("library-unavailable", limit = Saved::OUTBOX_LIMIT),
            Self::Full => msg!("library-full"),
            Self::Damaged(count) => msg!("library-damaged", count),
        }
    }
}

impl Library {
    /// The games to show, once they are loaded.
    pub fn page(&self) -> Option<Page> {
        let List { all, found, page, .. } = &self.list;
        let rows = found.iter().skip(page * Page::LENGTH).take(Page::LENGTH);
        let rows = rows.map(|&at| all[at].clone()).collect();
        let page = Page { total: all.len(), found: found.len(), number: *page, rows };
        self.storage.has_loaded.then_some(page)
    }

    /// Every game, whatever the filter, newest first, once they are loaded.
    pub fn rows(&self) -> Option<&[Row]> {
        self.storage.has_loaded.then_some(&self.list.all)
    }

    /// Which games are listed.
    pub const fn filter(&self) -> &Filter {
        &self.list.filter
    }

    /// The games chosen, if the player is choosing.
    pub const fn selection(&self) -> Option<&BTreeSet<GameId>> {
        self.list.selection.as_ref()
    }

    /// How many games [`Action::UndoDelete`](crate::Action::UndoDelete) would bring back.
    pub fn last_deleted(&self) -> usize {
        self.deleted.last().map_or(0, Vec::len)
    }

    /// What is wrong with storage.
    pub const fn warning(&self) -> Option<Warning> {
        match self.storage {
            Storage { load_failed: true, .. }
            | Storage { fault: Some(StorageFault::Unavailable), .. } => Some(Warning::Unavailable),
            Storage { fault: Some(StorageFault::Refused), .. } => Some(Warning::Full),
            Storage { damaged: 0, .. } => None,
            Storage { damaged, .. } => Some(Warning::Damaged(damaged)),
        }
    }

    /// Whether the database took the last write.
    pub const fn is_stored(&self) -> bool {
        self.storage.fault.is_none()
    }

    /// Whether the browser has declined to promise that it will keep the library.
    pub fn may_be_erased(&self) -> bool {
        self.storage.persistence == Persistence::Refused
    }

    /// The text in the import box.
    pub fn typed(&self) -> &str {
        &self.import.typed
    }

    /// Whether an import is being read or stored.
    pub fn is_importing(&self) -> bool {
        self.import.phase != Phase::Idle
    }

    /// What came of the last import.
    pub const fn outcome(&self) -> Option<&Outcome> {
        self.import.outcome.as_ref()
    }

    /// The games that go wrong, of an import whose others were kept at once.
    pub fn faulty(&self) -> &[Candidate] {
        &self.import.faulty
    }

    /// The games of an import too long to keep without asking.
    pub const fn listing(&self) -> Option<&Listing> {
        self.import.listing.as_ref()
    }

    /// The numbers of those that are ticked.
    pub const fn ticked(&self) -> &BTreeSet<usize> {
        &self.import.ticked
    }
}

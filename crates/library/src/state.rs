//! What the library knows, and what a screen reads of it.

use std::collections::BTreeSet;
use std::sync::Arc;

use reversi_engine::Game;
use reversi_records::BadRecord;
use reversi_reducer::Unreadable;
use reversi_save::{GameId, OldCard, Round};

use crate::database::Database;
use crate::finding::Facts;
use crate::game_set::GameSet;
use crate::protocol::{Candidate, Listing, Omissions};
use crate::update::Reviewed;
use crate::{
    Catalogue, Collection, Filter, Index, Outcome, OwnNames, Packed, Restored, Row, Stored,
};

/// The library as one tab has it.
///
/// It outlasts the Games screen, so that Back returns to that as it was left.
#[derive(Clone, Debug)]
pub struct Library {
    /// What tells this tab's edits from any other's.
    pub(crate) writer: GameId,
    /// The round on the board.
    pub(crate) live: Round,
    /// False while local storage refuses the save.
    pub(crate) is_save_stored: bool,
    pub(crate) need: Need,
    pub(crate) games: GameSet,
    pub(crate) database: Database,
    pub(crate) list: List,
    pub(crate) import: Import,
    pub(crate) export: Option<Export>,
    pub(crate) reviewed: Option<Reviewed>,
    /// Nothing until a review has needed it.
    pub(crate) index: Option<Index>,
    pub(crate) explorer: Exploration,
    pub(crate) names: OwnNames,
}

#[derive(Clone, Debug)]
pub(crate) struct Exploration {
    pub(crate) filter: Filter,
    pub(crate) is_showing: bool,
    /// Whether the rows have been made since the review opened. Its edits do not call for that.
    pub(crate) is_current: bool,
}

/// What the place that shows needs of the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// Every game. It may stand in for a link that goes wrong.
    Games(Option<BadRecord>),
    /// Every game, for a chart, a player's page or the repertoire.
    Figures,
    /// The one that is [reviewed](Library::reviewed).
    Review,
    Other,
}

/// What is known of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents<T> {
    /// Nothing yet.
    Loading,
    /// This is of every game.
    Whole(T),
    /// The database cannot be read, so this is of those that the tab happens to have.
    Partial(T),
}

/// How far the last backup has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// It waits for the games.
    Wanted,
    /// It waits for the save and the progress in Learn.
    Reading,
    /// It holds everything.
    Whole,
    /// It lacks what could not be read.
    Partial,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct List {
    /// The revision of the games, and the round on the board, that the rows were worked out from.
    pub(crate) source: Option<(usize, Round)>,
    /// Whether the save has been counted again from them.
    pub(crate) is_counted: bool,
    pub(crate) all: Vec<Row>,
    /// The same, with the collections.
    pub(crate) catalogue: Catalogue,
    /// The games that pass the filter.
    pub(crate) found: Vec<Arc<Facts>>,
    pub(crate) filter: Filter,
    pub(crate) page: usize,
    /// Only ever of games that are found, so that nothing unseen is deleted.
    pub(crate) selection: Option<BTreeSet<GameId>>,
    /// The latest deleted first.
    pub(crate) deleted: Vec<Row>,
    pub(crate) deleted_collections: Vec<Collection>,
    /// The key of a game that was filed from its board, and so has no names yet.
    pub(crate) filed: Option<GameId>,
    pub(crate) deleted_page: usize,
    /// What each deletion in this tab removed, the latest last.
    pub(crate) deletions: Vec<Vec<GameId>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Import {
    pub(crate) typed: String,
    /// Whether the import is of `typed`, which is cleared once all of it is kept.
    pub(crate) is_of_typed: bool,
    pub(crate) phase: Phase,
    pub(crate) outcome: Option<Outcome>,
    /// Whether storage has taken it. No later failure changes that.
    pub(crate) is_kept: bool,
    /// The games and collections of a backup that were deleted here.
    pub(crate) deleted_here: Vec<Stored>,
    /// For a collection.
    pub(crate) name: String,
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
    /// Only the database can tell which of these games are new.
    AwaitingLoad(Arrival),
    /// A backup's games are in, and the page has its save to merge. Its progress comes next.
    AwaitingSave(Restored, Box<BackupProgress>),
    /// The page has that to merge.
    AwaitingProgress(Restored),
    /// Nothing is called kept until it is.
    AwaitingWrite(Outcome),
}

/// What a backup has for Learn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BackupProgress {
    pub(crate) text: Option<String>,
    pub(crate) cards: Vec<OldCard>,
    pub(crate) erased: Vec<Game>,
}

/// What an import has to take in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Backup(String),
    /// A game that came alone, and so opens its review.
    Single(Box<Candidate>),
    Several(Vec<Candidate>),
    Collection(Arc<Packed>, Omissions),
}

/// The part of the list that shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// How many games the shelf has.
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

impl Library {
    /// A tab's library, before anything is read, while `live` is on the board.
    pub fn new(entropy: u64, live: Round) -> Self {
        Self {
            writer: GameId::of(&[&entropy.to_string()]),
            live,
            is_save_stored: true,
            need: Need::Other,
            games: GameSet::default(),
            database: Database::default(),
            list: List::default(),
            import: Import::default(),
            export: None,
            reviewed: None,
            index: None,
            explorer: Exploration {
                filter: Filter::everything(),
                is_showing: false,
                is_current: false,
            },
            names: OwnNames::default(),
        }
    }

    /// The games to show.
    pub fn page(&self) -> Contents<Page> {
        let List { catalogue, filter, found, page, .. } = &self.list;
        let rows = found.iter().skip(page * Page::LENGTH).take(Page::LENGTH);
        let (total, rows) =
            (catalogue.shelf(filter.shelf).len(), rows.map(|it| it.row()).collect());
        self.contents(Page { total, found: found.len(), number: *page, rows })
    }

    /// All that can be searched, once it has been read.
    pub fn catalogue(&self) -> Option<Catalogue> {
        self.database
            .games
            .outcome
            .and(self.list.source.as_ref())
            .map(|_| self.list.catalogue.clone())
    }

    /// The game that has just been filed from its analysis board, for the player to name.
    pub fn just_filed(&self) -> Option<Row> {
        let key = self.list.filed?;
        self.list.all.iter().find(|row| row.keys().any(|it| it == key)).cloned()
    }

    /// Which games the explorer counts.
    pub const fn explorer_filter(&self) -> &Filter {
        &self.explorer.filter
    }

    /// The collections in Recently deleted.
    pub fn deleted_collections(&self) -> &[Collection] {
        &self.list.deleted_collections
    }

    /// The name for a collection of the import's games.
    pub fn import_name(&self) -> &str {
        &self.import.name
    }

    /// Every game, whatever the filter, newest first.
    pub fn rows(&self) -> Contents<&[Row]> {
        self.contents(&self.list.all)
    }

    fn contents<T>(&self, known: T) -> Contents<T> {
        match self.database.games.outcome {
            None => Contents::Loading,
            Some(Ok(())) => Contents::Whole(known),
            Some(Err(Unreadable)) => Contents::Partial(known),
        }
    }

    /// Those of the same games that are in Recently deleted.
    pub fn deleted_rows(&self) -> &[Row] {
        &self.list.deleted
    }

    /// The part of them that shows. It waits for the list, under which it stands.
    pub fn deleted_page(&self) -> Page {
        let deleted = match self.contents(&self.list.deleted[..]) {
            Contents::Loading => &[],
            Contents::Whole(rows) | Contents::Partial(rows) => rows,
        };
        let total = deleted.len();
        let number = self.list.deleted_page.min(total.saturating_sub(1) / Page::LENGTH);
        let rows = deleted.iter().skip(number * Page::LENGTH).take(Page::LENGTH);
        Page { total, found: total, number, rows: rows.cloned().collect() }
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
        self.list.deletions.last().map_or(0, |keys| self.games_under(keys))
    }

    /// How many games have these keys, or are in a collection that has one.
    pub fn games_under(&self, keys: &[GameId]) -> usize {
        keys.iter().map(|&key| self.games.collection(key).map_or(1, Collection::count)).sum()
    }

    /// How far the last backup has got, if one has been asked for.
    pub const fn export(&self) -> Option<Export> {
        self.export
    }

    /// What is wrong with the link that has led to the list, if one has.
    pub const fn bad_link(&self) -> Option<&BadRecord> {
        match &self.need {
            Need::Games(bad) => bad.as_ref(),
            _ => None,
        }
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

    /// Whether storage has taken it.
    pub const fn is_import_kept(&self) -> bool {
        self.import.is_kept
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

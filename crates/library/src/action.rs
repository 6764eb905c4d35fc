//! What can happen to the library, and what the page is asked to do about it.
//!
//! `F` is whatever the page knows a set of files by. They may be huge, so only the worker opens them.

use std::sync::Arc;
use std::time::Duration;

use reversi_engine::Game;
use reversi_messages::Message;
use reversi_records::{BadRecord, GameRecord};
use reversi_route::{Linked, Route};
use reversi_save::{GameId, Labels, OldCard, Recount, Round, Saved, SavedRounds};

use crate::protocol::{Query, Reply, Request};
use crate::{Filter, Format, StorageFault, Stored, StoredGame};

/// Something the player did, or the result of an [`Effect`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action<F> {
    /// List other games, from the first page.
    Filter(Filter),
    /// Explore other games.
    FilterExplorer(Filter),
    /// The explorer has come into view, or has gone.
    Exploring(bool),
    /// Show this page, from 0.
    TurnTo(usize),
    /// Put this game back on the board.
    Resume(GameId),
    /// Change a game's names, date, event and note.
    Edit {
        /// As it was listed. The edit brings it back if it has been deleted since.
        game: Arc<StoredGame>,
        /// What the player started from. Only what differs from this is changed.
        shown: Labels,
        /// What they made of it.
        typed: Labels,
    },
    /// Make a played game of the analysis with this key.
    File(GameId),
    /// The game that was [just filed](crate::Library::just_filed) has been offered for naming.
    FiledSeen,
    /// Give the collection with this key this name.
    Rename(GameId, String),
    /// Move these games or collections to Recently deleted.
    Delete(Vec<GameId>),
    /// Bring back the games that were deleted last.
    UndoDelete,
    /// Stop offering to.
    AcceptDelete,
    /// Bring these back from Recently deleted.
    Restore(Vec<GameId>),
    /// Remove them from there, with their moves.
    Erase(Vec<GameId>),
    /// Show this page of it, from 0.
    TurnDeletedTo(usize),
    /// Start to choose games, or stop.
    Selecting(bool),
    /// Choose a game, or leave it.
    Select(GameId, bool),
    /// Choose every game that the filter finds, or none.
    SelectAll(bool),
    /// Save these games as one file.
    Export(Vec<GameId>, Format),
    /// Save the collection with this key as one.
    ExportCollection(GameId, Format),
    /// Save one game under labels that are not kept.
    ExportAs(GameId, Labels, Format),
    /// Save everything as one file.
    ExportBackup,
    /// Try again what storage refused.
    Retry,

    /// The import box now holds this.
    Typed(String),
    /// Read games or a backup, in place of any earlier import.
    Import(Input<F>),
    /// Stop reading, and put the import's list and message away.
    CloseImport,
    /// Show other games of the import.
    Browse(Query),
    /// Tick the import's game with this number, or clear it.
    Tick(usize, bool),
    /// This is the name for a collection that is made of them.
    Named(String),
    /// Keep games of the import's list.
    Keep(Keep),
    /// Keep the import's game with this number, as corrected.
    Correct(usize),
    /// Bring back the games that the backup holds, and that were deleted here.
    RestoreFromBackup,

    /// The save has these rounds.
    RoundsChanged(Box<SavedRounds>),
    /// These names are the player's.
    NamesChanged(Vec<String>),
    /// This is the place that shows.
    Navigated(Route),
    /// The list shows in place of the review of a link, which goes wrong so.
    LinkFailed(BadRecord),
    /// A review shows this record, as its link has it.
    Reviewing(Linked, Box<GameRecord>),
    /// Its reader has changed it.
    KeepEdit {
        /// As it was.
        before: Box<GameRecord>,
        /// As it is.
        after: Box<GameRecord>,
    },
    /// The [journal](crate::journal) holds this.
    Recovered(String),
    /// The journal has taken the games with these keys.
    Journaled(Vec<GameId>),
    /// Another tab has written to the database.
    WrittenElsewhere,
    /// The answer to [`Effect::Load`]: the stored texts, a line each.
    Loaded(Result<String, StorageFault>),
    /// The answer to [`Effect::Fetch`]: those of the texts that are there, a line each.
    Fetched(Result<String, StorageFault>),
    /// The answer to [`Effect::LoadIndex`].
    IndexLoaded(Result<String, StorageFault>),
    /// The answer to [`Effect::Write`], once its transaction is over.
    Written(Result<(), StorageFault>),
    /// The end of [`Effect::RetryAfter`].
    Waited,
    /// The answer to [`Effect::GatherBackup`].
    Gathered {
        /// The save.
        saved: Box<Saved>,
        /// The progress as JSON, and an error if it may lack a part.
        progress: Result<String, String>,
    },
    /// The answer to [`Effect::MergeSave`].
    SaveMerged {
        /// How many games the record has gained.
        results: usize,
        /// Whether it has turned visit counting off.
        stops_counting: bool,
        /// Whether storage took it.
        is_stored: bool,
    },
    /// The answer to [`Effect::MergeProgress`].
    ProgressMerged {
        /// What that added, and what could not be read.
        news: Vec<Message>,
        /// Whether storage took it.
        is_stored: bool,
    },
    /// The reader has answered, or else has crashed or failed to load.
    Answered(Option<Reply>),
}

/// What there is to import.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input<F> {
    /// The text in the import box.
    Typed,
    /// Files, or text too long for the box.
    Files {
        /// For [`Effect::ReadFiles`].
        files: F,
        /// Their size together.
        bytes: usize,
        /// The name of the file, if there is just one.
        name: String,
    },
}

/// Which games of a long import to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// All that the search finds.
    Found,
    /// Those that are ticked.
    Ticked,
}

/// Work for the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect<F> {
    /// These rounds of the outbox are stored.
    Copied(Vec<Round>),
    /// Bring the save up to the stored games.
    Recount(Recount),
    /// The same, and take in this save of a backup.
    MergeSave(Box<Saved>, Recount),
    /// Put this round on the board. It has ended elsewhere under these keys.
    Resume(Box<Round>, Vec<GameId>),
    /// The game under review is this round.
    Recognised(Box<Round>),
    /// This is what is stored of the game under review, if anything is.
    RecordFound(Option<Box<GameRecord>>),
    /// Read every stored game.
    Load,
    /// Read the games stored under these keys.
    Fetch(Vec<GameId>),
    /// Read every shard of the [`Index`](crate::Index).
    LoadIndex,
    /// In one transaction, store each game as [`Stored::over`] has it, and index it.
    Write(Vec<Stored>),
    /// Add these to the [journal](crate::journal), at once.
    Journal(Vec<Stored>),
    /// Send [`Action::Recovered`] at once, for the edits that other tabs have yet to write.
    ReadJournal,
    /// Take these out of it.
    Unjournal(Vec<Stored>),
    /// Remove the stored results of these games' reviews, and their figures from the progress.
    ForgetReviews(Vec<Game>),
    /// Read the save and the progress in Learn, for a backup.
    GatherBackup,
    /// Take in the progress that a backup holds.
    MergeProgress {
        /// The library never looks inside it. Version 1 had none.
        text: Option<String>,
        /// Those that an earlier version kept in its save.
        cards: Vec<OldCard>,
        /// The backup's games that have since been erased, whose figures must not come back.
        erased: Vec<Game>,
    },
    /// Send [`Action::Waited`] after this long.
    RetryAfter(Duration),
    /// Ask the browser not to erase this site's data.
    AskPersistence,
    /// Hand this text to a new reader.
    ReadText(String),
    /// Hand these files to a new reader.
    ReadFiles(F),
    /// Ask the reader about its games.
    Ask(Request),
    /// The reader and its games are no longer needed.
    StopReading,
    /// Follow this link.
    Navigate(Route),
    /// Hand the browser a file to save.
    Download {
        /// Such as `reversi-backup-2025-03-01.json`.
        name: String,
        /// What it holds.
        text: String,
    },
}

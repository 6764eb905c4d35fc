//! What came of an import.

use reversi_messages::{Message, msg};
use reversi_route::ReviewLink;

use crate::protocol::{Candidate, Omissions};

/// The end of the last import.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Why the input gave no game at all.
    Refused(Message),
    /// Its one game goes wrong.
    Faulty(Candidate),
    /// Its sound games were taken in.
    Kept(Kept),
    /// It was a backup.
    Restored(Restored),
}

/// What became of the sound games of an import.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Kept {
    pub(crate) added: usize,
    /// How many were in the library already.
    pub(crate) known: usize,
    /// How many of those have gained variations or notes on moves.
    pub(crate) extended: usize,
    pub(crate) omissions: Omissions,
    /// Whether they are a collection.
    pub(crate) is_collection: bool,
    /// The link to the game, if there was just one.
    pub(crate) link: Option<ReviewLink>,
}

/// What a backup added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub(crate) games: usize,
    /// How many games here were edited, deleted or played on there.
    pub(crate) changed: usize,
    /// How many of those have gone to Recently deleted.
    pub(crate) deleted_there: usize,
    /// How many of its games were deleted here.
    pub(crate) deleted_here: usize,
    pub(crate) results: usize,
    /// What it added to the progress in Learn.
    pub(crate) progress: Vec<Message>,
    /// Whether storage refused that.
    pub(crate) is_progress_lost: bool,
    /// Whether one of its games is now on the board.
    pub(crate) on_board: bool,
    /// Whether it turned visit counting off.
    pub(crate) stops_counting: bool,
    /// Whether part of the file could not be read.
    pub(crate) damaged: bool,
    /// Whether it was made while something could not be read.
    pub(crate) partial: bool,
}

impl Kept {
    /// The link to the game, if there was just one.
    pub const fn link(&self) -> Option<&ReviewLink> {
        self.link.as_ref()
    }

    fn message(&self, is_stored: bool) -> Message {
        let first = match (self.added, self.known) {
            (added, known) if !is_stored => msg!("import-not-kept", count = added + known),
            (0, 0) => msg!("import-none-sound"),
            (0, _) if self.is_collection => msg!("import-collection-known"),
            (count, _) if self.is_collection => msg!("import-collected", count),
            (0, count) => msg!("import-known", count),
            (count, 0) => msg!("import-kept", count),
            (count, known) => {
                msg!("import-kept", count).then([msg!("import-known", count = known)])
            }
        };
        let extended = (self.extended > 0).then(|| msg!("import-extended", count = self.extended));
        let omission = match self.link {
            Some(_) => self.omissions.first.clone().map(|(_, cause)| cause),
            None => self.omissions.message(),
        };
        first.then(extended.into_iter().chain(omission))
    }
}

impl Outcome {
    /// What to tell the player, given whether storage holds all that the page does.
    pub fn message(&self, is_stored: bool) -> Message {
        match self {
            Self::Refused(cause) => msg!("import-failed").then([cause.clone()]),
            Self::Faulty(game) => msg!("import-failed").then(game.flaw.clone().map(|it| it.cause)),
            Self::Kept(kept) => kept.message(is_stored),
            Self::Restored(restored) => restored.message(is_stored),
        }
    }
}

impl Restored {
    /// Whether [`Action::RestoreFromBackup`](crate::Action::RestoreFromBackup) has games to bring back.
    pub const fn offers_restore(&self) -> bool {
        self.deleted_here > 0
    }

    fn message(&self, is_stored: bool) -> Message {
        let Self { games, changed, deleted_there, deleted_here, results, on_board, .. } = *self;
        let is_news =
            games + changed + deleted_here + results > 0 || on_board || !self.progress.is_empty();
        let sentences = [
            (!is_news, msg!("restored-nothing")),
            (games > 0, msg!("restored-games", count = games)),
            (changed > 0, msg!("restored-changes", count = changed)),
            (deleted_there > 0, msg!("restored-deleted-there", count = deleted_there)),
            (results > 0, msg!("restored-results", count = results)),
            (on_board, msg!("restored-on-board")),
            (self.stops_counting, msg!("restored-stops-counting")),
            (self.damaged, msg!("restored-damaged")),
            (self.partial, msg!("restored-partial")),
        ];
        let is_stored = is_stored && !self.is_progress_lost;
        let first = if is_stored { msg!("restored") } else { msg!("restored-not-kept") };
        let sentences = sentences.into_iter().filter_map(|(applies, it)| applies.then_some(it));
        let offer =
            self.offers_restore().then(|| msg!("restored-deleted-here", count = deleted_here));
        first.then(sentences).then(self.progress.iter().cloned()).then(offer)
    }
}

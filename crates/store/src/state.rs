//! What a tab knows of the live game.

use reversi_engine::{Ply, SquareSet};
use reversi_reducer::EngineFault;
use reversi_save::{GameId, Round, Saved, SavedRounds, Settings};

use crate::computer::Computer;

/// Something the player should know about their save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Storage is blocked or full.
    NotSaved,
    /// Part of the save could not be read.
    Damaged,
    /// A later release wrote the save, so this one leaves it alone.
    NewerSave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveStatus {
    Working,
    /// The last write failed, and the player has been told.
    Failing,
    /// It holds a later release's save.
    Newer,
}

/// The last thing worth saying aloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Played(Ply),
    TookBack(Ply),
    Redid(Ply),
    /// Went back or forward to the position on the board.
    WentTo,
    Started,
    BroughtBack,
    /// Two people changed colours in the middle of a game.
    Swapped,
}

/// What the player is asked to agree to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    /// Leaving this game unfinished, for another.
    NewGame,
    /// Reviewing this game, which takes it out of the record.
    Review,
}

/// What happens if the player agrees.
#[derive(Clone, Debug)]
pub(crate) enum Proposal {
    Switch(Box<Round>),
    Review,
}

/// The live game as one tab has it.
#[derive(Clone, Debug)]
pub struct State {
    pub(crate) saved: Saved,
    pub(crate) computer: Computer,
    pub(crate) proposed: Option<Proposal>,
    /// The last move of a practice game that was let stand, until the next change to the board.
    pub(crate) released: Option<Ply>,
    /// The round that New game cut short, until the player moves in the next.
    pub(crate) abandoned: Option<Round>,
    /// The last round finished in this tab, until another tab has finished a later one.
    pub(crate) finished_here: Option<Round>,
    /// The key of the round on the board, if this tab made its last move.
    pub(crate) played_here: Option<GameId>,
    /// The keys of the rounds that this tab put in the outbox, and so answers for.
    pub(crate) posted_here: Vec<GameId>,
    /// The seed of the last round reported as started, so that Undo does not start it again.
    pub(crate) reported_start: Option<u32>,
    pub(crate) status: SaveStatus,
    pub(crate) notice: Option<Notice>,
    pub(crate) news: Option<News>,
    last_seed: u32,
}

impl State {
    /// A first visit. The seeds of this tab's games follow on from `entropy`.
    pub fn new(entropy: u32) -> Self {
        Self {
            saved: Saved::new(entropy),
            computer: Computer::default(),
            proposed: None,
            released: None,
            abandoned: None,
            finished_here: None,
            played_here: None,
            posted_here: Vec::new(),
            reported_start: None,
            status: SaveStatus::Working,
            notice: None,
            news: None,
            last_seed: entropy,
        }
    }

    /// All that outlasts the tab.
    pub const fn saved(&self) -> &Saved {
        &self.saved
    }

    /// The part of it that the library needs.
    pub fn rounds(&self) -> SavedRounds {
        let Saved { round, outbox, .. } = &self.saved;
        SavedRounds { live: round.clone(), outbox: outbox.clone(), is_stored: !self.is_unsaved() }
    }

    /// The game on the board.
    pub const fn round(&self) -> &Round {
        &self.saved.round
    }

    /// Whether a game is under way, or one against the computer has been finished.
    pub fn has_played(&self) -> bool {
        self.round().is_worth_keeping() || self.saved.results().overall().games > 0
    }

    /// The squares that a tap would play.
    pub fn playable(&self) -> SquareSet {
        let round = self.round();
        let is_open = round.awaits_person() && self.held().is_none();
        if is_open { round.position().legal_moves() } else { SquareSet::EMPTY }
    }

    /// The player's move that a practice game waits on, until it is
    /// [released](crate::Action::Release) or taken back. The computer thinks meanwhile.
    pub fn held(&self) -> Option<Ply> {
        self.round().move_to_judge().filter(|&ply| Some(ply) != self.released)
    }

    /// The settings of a new game, or those that wait for the player to agree to leave this one.
    pub fn proposed_settings(&self) -> Settings {
        match &self.proposed {
            Some(Proposal::Switch(round)) if !round.is_played_on() => round.settings(),
            _ => self.saved.settings(),
        }
    }

    /// What the player is being asked, if anything.
    pub fn confirmation(&self) -> Option<Confirmation> {
        self.proposed.as_ref().map(|proposal| match proposal {
            Proposal::Switch(_) => Confirmation::NewGame,
            Proposal::Review => Confirmation::Review,
        })
    }

    /// Whether [`Action::BringBack`](crate::Action::BringBack) has a game to return to.
    pub const fn can_bring_back(&self) -> bool {
        self.abandoned.is_some()
    }

    /// Why the computer is not moving, if it should be.
    pub const fn fault(&self) -> Option<EngineFault> {
        self.computer.fault()
    }

    /// What to say about the save.
    pub const fn notice(&self) -> Option<Notice> {
        self.notice
    }

    /// Whether the last write failed, so that storage is behind.
    pub fn is_unsaved(&self) -> bool {
        self.status == SaveStatus::Failing
    }

    /// Whether a game or a result is in this tab alone, and would not outlast it.
    pub fn has_unsaved_game(&self) -> bool {
        self.status != SaveStatus::Working
            && (self.round().is_worth_keeping()
                || self.finished_here.is_some()
                || !self.saved.outbox.is_empty())
    }

    /// Puts a round in the outbox, and answers for it until the library has it.
    pub(crate) fn post(&mut self, round: Round) {
        self.posted_here.push(round.key());
        self.saved.post(round);
    }

    pub(crate) const fn next_seed(&mut self) -> u32 {
        self.last_seed = self.last_seed.wrapping_add(1);
        self.last_seed
    }
}

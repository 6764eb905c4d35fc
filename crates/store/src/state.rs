//! What the page knows.

use reversi_engine::{Ply, SquareSet};
use reversi_records::GameRecord;

use crate::computer::Computer;
use crate::perspective::Perspective;
use crate::{EngineFault, GameId, Round, Route, Saved, Settings, Study};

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
pub(crate) enum Storage {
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

/// The whole state of one tab. Only [`update`](Self::update) changes it.
#[derive(Clone, Debug)]
pub struct State {
    pub(crate) saved: Saved,
    pub(crate) route: Route,
    pub(crate) fragment: String,
    /// The game that the route names, with all that its link says.
    pub(crate) linked: GameRecord,
    pub(crate) review_href: String,
    pub(crate) perspective: Perspective,
    pub(crate) wanted_round: Option<GameId>,
    pub(crate) computer: Computer,
    pub(crate) study: Study,
    pub(crate) proposed: Option<Proposal>,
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
    pub(crate) storage: Storage,
    pub(crate) notice: Option<Notice>,
    pub(crate) news: Option<News>,
    pub(crate) update_found: bool,
    last_seed: u32,
}

impl State {
    /// A first visit. The seeds of this tab's games follow on from `entropy`.
    pub fn new(entropy: u32) -> Self {
        Self {
            saved: Saved::new(entropy),
            route: Route::default(),
            fragment: String::new(),
            linked: GameRecord::default(),
            review_href: String::new(),
            perspective: Perspective::default(),
            wanted_round: None,
            computer: Computer::default(),
            study: Study::default(),
            proposed: None,
            abandoned: None,
            finished_here: None,
            played_here: None,
            posted_here: Vec::new(),
            reported_start: None,
            storage: Storage::Working,
            notice: None,
            news: None,
            update_found: false,
            last_seed: entropy,
        }
    }

    /// All that outlasts the tab.
    pub const fn saved(&self) -> &Saved {
        &self.saved
    }

    /// Which screen shows.
    pub const fn route(&self) -> &Route {
        &self.route
    }

    /// The address's fragment without its `#`, for the details that a [`Route`] has no place for.
    pub fn fragment(&self) -> &str {
        &self.fragment
    }

    /// The game on the board.
    pub const fn round(&self) -> &Round {
        &self.saved.round
    }

    /// The squares that a tap would play.
    pub fn playable(&self) -> SquareSet {
        let round = self.round();
        if round.awaits_person() { round.position().legal_moves() } else { SquareSet::EMPTY }
    }

    /// The settings of a new game that waits for the player to agree to leave this one.
    pub fn proposal(&self) -> Option<Settings> {
        self.proposed_round().map(Round::settings)
    }

    /// What the player is being asked, if anything.
    pub fn confirmation(&self) -> Option<Confirmation> {
        self.proposed.as_ref().map(|proposal| match proposal {
            Proposal::Switch(_) => Confirmation::NewGame,
            Proposal::Review => Confirmation::Review,
        })
    }

    pub(crate) fn proposed_round(&self) -> Option<&Round> {
        match &self.proposed {
            Some(Proposal::Switch(round)) => Some(round),
            _ => None,
        }
    }

    /// Whether the review is of the game on the board, which can be resumed.
    pub fn is_reviewing_live_game(&self) -> bool {
        let (live, reviewed) = (self.round(), &self.study.review().record().game);
        live.details.reviewed
            && self.study.review().analysis().is_none()
            && !live.position().is_over()
            && live.game.start() == reviewed.start()
            && live.game.moves().starts_with(reviewed.moves())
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
        self.storage == Storage::Failing
    }

    /// Whether a newer release is ready. Taking it reloads the page.
    pub const fn offers_update(&self) -> bool {
        self.update_found
    }

    /// Whether a game or a result is in this tab alone, and would not outlast it.
    pub fn has_unsaved_game(&self) -> bool {
        self.storage != Storage::Working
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

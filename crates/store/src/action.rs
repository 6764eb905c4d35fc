//! What can happen, and what the page is asked to do about it.

use std::time::Duration;

use reversi_engine::{Analysis, Color, Game, Level, Position, Progress, Square};
use reversi_records::GameRecord;

use crate::{EngineFault, Handicap, Query, ReviewAction, Round, Saved, Settings, TurnId};

/// Something the player did, or the result of an [`Effect`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A tap on a square, legal or not.
    Play(Square),
    /// Take back the player's last move and every reply since.
    Undo,
    /// Play an undone move again, with the replies that it had.
    Redo,
    /// Go back or forward until this many moves are on the board.
    GoTo(usize),
    /// Start again with the player's [choices](crate::State::choices).
    NewGame,
    /// After the end: the same again. Two people swap colours, and a game that was played on from
    /// a position starts from there.
    Rematch,
    /// Open the review of the unfinished game, asking first if that takes it out of the record.
    StopAndReview,
    /// Start a game with this handicap, asking first if that would cut one short.
    ChooseHandicap(Option<Handicap>),
    /// Name one of two people, by the colour that they have now.
    Name(Color, String),
    /// Let the two change colours: in this game if it has begun, and otherwise in a new one.
    SwapColors,
    /// Count their match from now on.
    ResetMatch,
    /// Count it as before.
    UndoReset,
    /// Return to the game that [`NewGame`](Self::NewGame) cut short.
    BringBack,
    /// Return to a round from the library, where the present one then goes.
    Resume(Box<Round>),
    /// Start a game with other settings, asking first if that would cut one short.
    Choose(Settings),
    /// Play on from the end of `game`, outside the record, asking first likewise.
    Continue {
        /// The moves to start from, which cannot be taken back.
        game: Game,
        /// Who plays on.
        settings: Settings,
    },
    /// Yes to the [`Confirmation`](crate::Confirmation).
    Confirm,
    /// No, keep playing.
    Cancel,
    /// Ask the computer again after a [`EngineFault`].
    Retry,
    /// Close the [`Notice`](crate::Notice).
    Dismiss,
    /// Allow or forbid visit counting.
    CountVisits(bool),
    /// The player has been told that the browser may erase what is kept.
    BackupAdvised,
    /// Something done on the review screen.
    Review(ReviewAction),
    /// Put these moves of the reviewed game, or of one of its variations, on the board.
    ShowMoves(Vec<Square>),
    /// The note on the [review's move](crate::Review::current_moves) now reads so.
    Annotate(String),
    /// Go on with the analysis after a [`EngineFault`].
    RetryAnalysis,

    /// The page has opened, and found this in storage.
    Opened(Option<String>),
    /// The URL now has this fragment.
    Navigated(String),
    /// Another tab has saved this.
    SavedElsewhere(String),
    /// Storage is blocked or full.
    SaveFailed,
    /// A write has gone through, after one that did not.
    SaveSucceeded,
    /// It is time to try a failed write again. So does every other action.
    RetrySave,
    /// The library has safely stored these rounds of the [outbox](Saved::outbox).
    Copied(Vec<Round>),
    /// The progress in Learn has safely stored the [old cards](Saved::old_cards).
    CardsMoved,
    /// The library has made this of the present save.
    #[doc(hidden)]
    Amended(Box<Saved>),
    /// The library has the [round that was wanted](crate::State::wanted_round).
    Recognised(Box<Round>),
    /// The answer to [`Effect::Think`].
    Thought(TurnId, Result<Square, EngineFault>),
    /// The engine that answers it has started or finished a download.
    EngineDownloading(bool),
    /// The page can run this many [`Effect::Analyse`] at once. Until it says so, it is given one.
    AnalystsReady(usize),
    /// News of an [`Effect::Analyse`] under way.
    AnalysisProgressed(Query, Progress),
    /// The game under review was reviewed before, and this was kept: its
    /// [`Review::to_text`](crate::Review::to_text).
    ReviewRecalled(String),
    /// The library holds this for the game under review. Its variations replace the review's, and on
    /// an analysis board so do its moves.
    StudyRecalled(Box<GameRecord>),
    /// The answer to [`Effect::Analyse`].
    Analysed(Query, Result<Analysis, EngineFault>),
    /// The end of [`Effect::Pause`].
    Paused(TurnId),
    /// A newer release of the site has been downloaded.
    UpdateFound,
}

/// Work for the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Ask the engine for a move, in place of any earlier question.
    Think {
        /// To be sent back in [`Action::Thought`].
        id: TurnId,
        /// The position to move in.
        position: Position,
        /// How well to play.
        level: Level,
        /// The game's seed.
        seed: u32,
    },
    /// The last question no longer needs an answer.
    StopThinking,
    /// Ask a second engine, which leaves the first free, for the value of every move.
    Analyse(Query),
    /// No analysis under way is wanted any longer.
    StopAnalysing,
    /// Send [`Action::Paused`] after this long.
    Pause(TurnId, Duration),
    /// Add a step with this fragment to the browser's history.
    Navigate(String),
    /// Write the save.
    Save(String),
    /// Set aside a save that could not all be read, before it is overwritten.
    KeepDamaged(String),
    /// Tell the embedding page about a game that counted.
    SubmitScore {
        /// The player's discs after a win, otherwise 0.
        score: u32,
        /// The level played.
        level: Level,
    },
    /// Count a milestone, if visits are counted.
    Track(Milestone),
}

/// All that visit counting is ever told about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// The player made a first move.
    GameStarted,
    /// The player beat the computer.
    GameWon,
}

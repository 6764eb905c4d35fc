//! What can happen, and what the page is asked to do about it.

use std::time::Duration;

use reversi_engine::{Color, Game, Level, Ply, Position, Square};
use reversi_reducer::EngineFault;
use reversi_save::{GameId, OldCard, Recount, Round, Saved, SavedRounds, Settings};

use crate::TurnId;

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
    /// Start again with the player's [settings](Saved::settings).
    NewGame,
    /// After the end: the same again. Two people swap colours, and a game that was played on from
    /// a position starts from there.
    Rematch,
    /// Open the review of the unfinished game, asking first if that takes it out of the record.
    StopAndReview,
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
    /// Start a game with other settings, asking first if that would cut one short.
    Choose(Settings),
    /// Go to a game with these settings: the one on the board if it will do, and otherwise a new one.
    PlayWith(Settings),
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

    /// The page has opened, and found this in storage.
    Opened(Option<String>),
    /// The library lists the game that was cut short and may edit it, so the copy here must go.
    ForgetAbandoned,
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
    /// The progress in Learn has safely stored these of the [old cards](Saved::old_cards).
    CardsMoved(Vec<OldCard>),
    /// The answer to [`Effect::Think`].
    Thought(TurnId, Result<Square, EngineFault>),
    /// The engine that answers it has started or finished a download.
    EngineDownloading(bool),
    /// The coach or the player lets this [held](crate::State::held) move stand.
    Release(Ply),
    /// The end of [`Effect::Pause`].
    Paused(TurnId),
}

/// What the library brings to the save. As a type apart from [`Action`], the code that applies it
/// is downloaded with the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merge {
    /// This is what the stored games come to.
    Recount(Recount),
    /// The same, once they include those of the backup that had this save.
    Backup(Box<Saved>, Recount),
    /// Return to this round, which may have ended elsewhere under these keys.
    Resume(Box<Round>, Vec<GameId>),
}

/// [`Action::Continue`], with the computer keeping to `lines` for as long as the player does. As a
/// type apart, its code is downloaded with Learn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayInto {
    /// The moves to start from.
    pub game: Game,
    /// Who plays on.
    pub settings: Settings,
    /// Each from the same start.
    pub lines: Vec<Game>,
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
    /// Send [`Action::Paused`] after this long.
    Pause(TurnId, Duration),
    /// Go to the board, from whichever screen shows.
    ShowBoard,
    /// Go to the review of this round.
    ShowReview(Box<Round>),
    /// Write the save.
    Save(String),
    /// The rounds, or whether they are stored, have changed.
    RoundsChanged(Box<SavedRounds>),
    /// The answer to [`Merge::Backup`].
    BackupMerged {
        /// How many games the record has gained.
        results: usize,
        /// Whether it has turned visit counting off.
        stops_counting: bool,
    },
    /// Set aside a save that could not all be read, before it is overwritten.
    KeepDamaged(String),
    /// Tell the embedding page about a game that counted.
    SubmitScore {
        /// The game, of which only one tab may tell.
        key: GameId,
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

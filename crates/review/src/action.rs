//! What can happen to a review, and what the page is asked to do about it.

use reversi_analysis::{GameValues, Query};
use reversi_engine::{Analysis, Color, Game, Level, Ply, Progress, Square};
use reversi_records::GameRecord;
use reversi_reducer::EngineFault;
use reversi_route::{Linked, ReviewLink};

use crate::{Command, Open, Perspective};

/// Something the reader did, or the result of an [`Effect`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A button, a key or a tap on the board.
    Do(Command),
    /// Put these moves of the game, or of one of its variations, on the board.
    ShowMoves(Vec<Square>),
    /// The note on the [current move](crate::Review::current_moves) now reads so.
    Annotate(String),
    /// The typing has paused, or the tab may close. Keeping a note costs more in a large tree, so
    /// that waits for this or for the reader's next step.
    Keep,
    /// Go on with the analysis after an [`EngineFault`].
    Retry,

    /// The address names this game. If that is the one open, it is as it was left.
    Open(Box<Open>),
    /// Another screen shows.
    Left,
    /// The game was played in this browser.
    Recognised(Perspective),
    /// This is what is stored of the game, if anything is. Its variations replace the review's, and
    /// on an analysis board so do its moves.
    RecordFound(Option<Box<GameRecord>>),
    /// The reader once said that they played this side of the game, or neither.
    SideFound(Option<Color>),
    /// This game was reviewed before, and [`Effect::KeepResults`] had this text.
    ResultsFound(Game, String),
    /// News of a search under way.
    Progressed(Query, Progress),
    /// The end of one.
    Analysed(Query, Result<Analysis, EngineFault>),
}

/// Work for the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// These searches are wanted in place of any others, the most pressing first.
    Analyse(Vec<Query>),
    /// Not even those that are under way are wanted.
    StopAnalysing,
    /// The review now shows this. Whatever is stored of it should be [sent](Action::RecordFound).
    Opened(Linked, Box<GameRecord>),
    /// Look for the results of this game's review, and for the reader's side in it.
    LookUp(Game),
    /// The reader has changed the record.
    KeepEdit {
        /// As it was.
        before: Box<GameRecord>,
        /// As it is.
        after: Box<GameRecord>,
    },
    /// Keep this text, so that opening the game again takes no search.
    KeepResults(Game, String),
    /// The finished review is of a game that the reader played from its start.
    KeepFigures {
        /// The game.
        game: Game,
        /// How many of its moves were dealt.
        given: usize,
        /// What each was worth.
        values: GameValues,
    },
    /// The reader says that they played this side of the game, or neither.
    KeepSide(Game, Option<Color>),
    /// The reader did not find a better move than this one, which belongs in their deck.
    KeepMiss(Ply),
    /// Go to the board, for another game.
    PlayAgain,
    /// Go to a practice game, as the side that is to move at the end of this one.
    /// The level is the reviewed game's, if it had one.
    Practise(Game, Option<Level>),
    /// Add a step with this link to the history.
    Navigate(ReviewLink),
    /// Put it in the address, without a step.
    Relink(ReviewLink),
    /// Keep this text for [`Review::new`](crate::Review::new), should the tab be reloaded.
    Bookmark(String),
}

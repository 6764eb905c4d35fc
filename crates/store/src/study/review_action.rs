use reversi_engine::{Color, Scoring, Square};

/// Something done on the review screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Show the game after this many moves.
    GoTo(usize),
    /// Show the start of the game.
    First,
    /// Show the position before this one.
    Previous,
    /// Show the next position of the game, or of the moves tried.
    Next,
    /// Show the end of the game.
    Last,
    /// A tap on a square, legal or not. A new move joins the variations, or at the end of an
    /// analysis board its main line.
    Try(Square),
    /// Take back a move that was tried. [`Next`](Self::Next) plays it again.
    Undo,
    /// Try the best move in place of the one remarked on, with the best play that follows.
    ShowBetterLine,
    /// Try the best play that follows the move remarked on.
    ShowPlayedLine,
    /// Return to the mistake whose line is on show, or else to where the game was left.
    BackToGame,
    /// Say which side the reader played, if just one.
    TakeSide(Option<Color>),

    /// As [`Next`](Self::Next), but stop before a mistake to explain it.
    Forward,
    /// The reverse of [`Forward`](Self::Forward).
    Back,
    /// Show the game's move with this number: from the position before it, if it fell short.
    ShowMove(usize),
    /// Explain the last move, from the position before it.
    Explain,
    /// Explain the reader's next mistake, or after the last the first.
    NextMistake,
    /// Give the finished review's lesson and its first key moment, unless the reader has moved.
    OpenLesson,
    /// It is time for the next move of a line that [plays itself](crate::Review::is_playing).
    Advance,

    /// Put the variation on the board before its siblings.
    Promote,
    /// Make the line on the board the main one. A game stays as it was played, so this turns its
    /// review into a new analysis board.
    MakeMainLine,
    /// Remove the last move on the board and all that follows it, unless it is a played game's.
    Delete,
    /// Bring back what was just deleted.
    Restore,

    /// Search the position on the board until it is exact, another is shown, or this is stopped.
    ThinkLonger,
    /// Stop that search, and keep what it has found.
    StopThinking,
    /// Choose the rule by which that search, and any exact value on the board, scores.
    ScoreBy(Scoring),
}

//! Reasons as plain data, for programs that word them themselves.

use reversi_engine::{Square, SquareSet};

/// Something that the move played did, or failed to do. "The line" is the best play after it, and
/// `instead` is the same figure for the better move.
///
/// An [`Explanation`](crate::Explanation) has reasons that are not among these, and never gives
/// `FewerMoves`, `LostAccess`, `LeftKeySquare` or `LosesEdge`, which teach a beginner nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Reason {
    /// The line ends with none of the mover's discs left.
    Wipeout,
    /// The opponent can take this corner at once, and could not after the better move.
    GaveCorner(Square),
    /// The better move was a corner.
    MissedCorner,
    /// The move is diagonally next to this empty corner.
    XSquare(Square),
    /// The move is on the edge next to this empty corner.
    CSquare(Square),
    /// The opponent takes this corner in the line, this many moves later.
    LosesCorner { corner: Square, later: usize },
    /// The mover takes this corner in the better line.
    ForgoesCorner(Square),
    /// In the line the mover has to pass after the opponent plays here.
    ForcedPass(Square),
    /// The better move would have made the opponent pass.
    MissedPass,
    /// The moves that each side had on the board afterwards.
    FewerMoves { played: Mobility, instead: Mobility },
    /// The opponent has this many replies.
    MoreReplies { replies: usize, instead: usize },
    /// The mover has this many moves after the best reply.
    Cramped { moves: usize, instead: usize },
    /// After the better move, every reply is next to an empty corner.
    MissedSqueeze,
    /// It turned this many discs that touch an empty square.
    Frontier { turned: usize, instead: usize },
    /// The best reply goes on the edge between two of the mover's discs.
    Wedge(Square),
    /// The best reply, here, turns the disc just placed on an edge.
    EdgeRetaken(Square),
    /// The best reply is on a square that the move opened, and the better move does not.
    OpenedSquare(Square),
    /// The best reply is on a square that was open before, and that the better move closes.
    LeftReply(Square),
    /// After the best reply, here, the better move is no longer legal.
    LostAccess(Square),
    /// After the better move the opponent cannot play on this square, and the mover later does.
    CouldWait,
    /// The best reply is on the better move's square.
    LeftKeySquare,
    /// It entered this even region, and in the line the opponent fills its last square.
    Parity(SquareSet),
    /// After the better move at least this many of the mover's discs can never be turned.
    MissedStable(usize),
    /// At the end of the line the mover holds this many squares of an edge.
    LosesEdge { edge: Edge, kept: usize, instead: usize },
    /// The best reply turns this many discs, late in the game.
    Sweep { reply: Square, turned: usize },
    /// It turned this many discs, with the game all but over.
    FewerDiscs { turned: usize, instead: usize },
}

/// A side of the board, with its two corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// Row 1.
    Top,
    /// Row 8.
    Bottom,
    /// Column a.
    Left,
    /// Column h.
    Right,
}

/// How many legal moves each side has on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mobility {
    /// The side that has just moved.
    pub own: usize,
    /// Its opponent.
    pub other: usize,
}

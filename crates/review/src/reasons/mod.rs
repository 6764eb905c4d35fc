//! Facts on the board that set a move apart from a better one.
//!
//! A reason is given only if it holds after the move played and not after the better move, so it is
//! both true and to the point.

mod comparison;
mod corners;
mod ending;
mod room;
mod wording;

use reversi_engine::{Square, SquareSet};

pub(crate) use comparison::Comparison;
pub use ending::Edge;
pub use room::Mobility;

/// More than two reasons bury the one that matters.
const MOST_REASONS: usize = 2;

/// Something that the move played did, or failed to do. "The line" is the best play after it, and
/// `instead` is the same figure for the better move.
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
    /// The move is on the edge next to this empty corner, which the opponent takes in the line.
    CSquare(Square),
    /// The opponent takes this corner in the line.
    LosesCorner(Square),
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
    /// After the better move, every reply is next to an empty corner.
    MissedSqueeze,
    /// It turned this many discs that touch an empty square.
    Frontier { turned: usize, instead: usize },
    /// The best reply goes on the edge between two of the mover's discs.
    Wedge(Square),
    /// The best reply is on a square that the move opened, and the better move does not.
    OpenedSquare(Square),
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

type Finder = fn(&Comparison) -> Option<Reason>;

/// The weightiest topic first. Each gives at most one reason, its most direct.
const TOPICS: &[&[Finder]] = &[
    &[ending::wipeout],
    &[
        corners::missed,
        corners::gave,
        corners::x_square,
        corners::c_square,
        corners::loses,
        corners::forgoes,
    ],
    &[room::forced_pass, room::missed_pass],
    &[ending::parity],
    &[corners::wedge],
    &[room::frontier],
    &[room::missed_squeeze, room::fewer_moves, room::more_replies],
    &[ending::loses_edge, ending::missed_stable],
    &[room::left_key_square, room::opened_square, ending::sweep, ending::fewer_discs],
];

pub(crate) fn find(comparison: &Comparison) -> Vec<Reason> {
    let first_of = |topic: &&[Finder]| topic.iter().find_map(|finder| finder(comparison));
    TOPICS.iter().filter_map(first_of).take(MOST_REASONS).collect()
}

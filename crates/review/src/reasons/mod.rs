//! Facts on the board that set a move apart from a better one.
//!
//! A reason is given only if it holds after the move played and not after the better move, so it is
//! both true and to the point. The order of the reasons and their thresholds come from reading the
//! reviews of twenty tournament games and six between the lower levels.

mod comparison;
mod corners;
mod edges;
mod ending;
mod lessons;
mod room;
mod timing;
mod wording;

use reversi_engine::{Square, SquareSet};

pub(crate) use comparison::Comparison;
pub use edges::Edge;
pub use room::Mobility;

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

type Finder = fn(&Comparison) -> Option<Reason>;

/// What the move did, the weightiest topic first. Each topic gives at most one reason.
const CAUSES: &[&[Finder]] = &[
    &[ending::wipeout],
    &[corners::missed, corners::gave, corners::x_square, corners::costly_c_square],
    &[room::forced_pass, room::missed_pass],
    &[ending::parity, timing::corner_could_wait],
    &[edges::wedge, edges::retaken, timing::left_key_square],
    &[room::frontier],
    &[room::missed_squeeze, room::far_fewer_moves, room::more_replies],
    &[ending::sweep, ending::fewer_discs],
];

/// What it comes to with best play.
const CONSEQUENCES: &[Finder] =
    &[corners::loses, edges::loses, corners::forgoes, ending::missed_stable];

/// Slighter differences, which are worth saying only when there is no cause.
const CLUES: &[Finder] = &[
    timing::allowed_reply,
    corners::needless_c_square,
    room::fewer_moves,
    room::cramped,
    timing::lost_access,
    timing::could_wait,
    room::missed_quiet_move,
];

/// A cause and its consequence teach more than two of either.
pub(crate) fn find(comparison: &Comparison) -> Vec<Reason> {
    let first_of = |finders: &[Finder]| finders.iter().find_map(|finder| finder(comparison));
    let mut causes = CAUSES.iter().filter_map(|topic| first_of(topic));
    let cause = causes.next().or_else(|| first_of(CLUES));
    cause.into_iter().chain(first_of(CONSEQUENCES).or_else(|| causes.next())).collect()
}

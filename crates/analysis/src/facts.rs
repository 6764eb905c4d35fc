//! Facts about a position or a move that players have names for, and that need no search.
//!
//! The review's reasons and Learn's ideas and refutations are all built from these, so that the two
//! never disagree about a board.

use reversi_engine::{Color, Game, Ply, Position, Square, SquareSet};

/// A shorter run of frontier discs is not seen as a wall.
const WALL_DISCS: usize = 6;

/// The opponent's answer to the first move of `line`, unless it has to pass or the line stops.
pub fn reply(line: &Game) -> Option<Ply> {
    line.plies().nth(1).filter(|reply| reply.color() != line.start().turn())
}

/// The replies to a move that the opponent did not have before it.
pub fn new_replies(ply: Ply) -> SquareSet {
    ply.replies() & !ply.before.moves_for(ply.color().opponent())
}

/// The positions in which the mover is next on the move, or in which a reply made it pass.
pub fn sequels(ply: Ply) -> Vec<Position> {
    if ply.replies().is_empty() {
        return vec![ply.after];
    }
    ply.after.legal_plies().map(|reply| reply.after).collect()
}

/// Whether `square` is a1, h1, a8 or h8.
pub const fn is_corner(square: Square) -> bool {
    SquareSet::CORNERS.contains(square)
}

/// The corners that `color` could take if it were its turn.
pub fn open_corners(position: Position, color: Color) -> SquareSet {
    position.moves_for(color) & SquareSet::CORNERS
}

/// The corners that the opponent can take in answer to a move.
pub fn corners_given(ply: Ply) -> SquareSet {
    open_corners(ply.after, ply.color().opponent())
}

/// Those of them that it could not take after the move `instead`.
pub fn corners_opened(ply: Ply, instead: Ply) -> SquareSet {
    corners_given(ply) & !corners_given(instead)
}

/// Whether the mover could take no corner before, and can after any reply.
pub fn wins_corner(ply: Ply) -> bool {
    let offers_one = |position| !open_corners(position, ply.color()).is_empty();
    !offers_one(ply.before) && sequels(ply).into_iter().all(offers_one)
}

/// The empty corner that `square` touches, by a side or diagonally.
pub fn empty_corner_by(position: Position, square: Square) -> Option<Square> {
    let corners = SquareSet::CORNERS & position.empties();
    (SquareSet::from(square).neighbours() & corners).into_iter().next()
}

/// The empty corner that `square` touches diagonally.
pub fn corner_of_x_square(position: Position, square: Square) -> Option<Square> {
    empty_corner_by(position, square).filter(|_| edge_of(square).is_none())
}

/// Whether a move leaves replies, and only next to empty corners.
pub fn is_squeeze(ply: Ply) -> bool {
    let is_risky = |reply| empty_corner_by(ply.after, reply).is_some();
    !ply.replies().is_empty() && ply.replies().into_iter().all(is_risky)
}

/// The edge that a square other than a corner is on, from corner to corner.
pub fn edge_of(square: Square) -> Option<SquareSet> {
    let (column, row) = (square.column(), square.row());
    match (matches!(column, 0 | 7), matches!(row, 0 | 7)) {
        (true, false) => Some(Square::all().filter(|it| it.column() == column).collect()),
        (false, true) => Some(Square::all().filter(|it| it.row() == row).collect()),
        _ => None,
    }
}

/// The two squares next to `square` along its [edge](edge_of), if it has one.
pub fn beside_on_edge(square: Square) -> SquareSet {
    SquareSet::from(square).neighbours() & edge_of(square).unwrap_or_default()
}

/// The discs that a move turns along its [edge](edge_of).
pub fn edge_turned(ply: Ply) -> SquareSet {
    ply.flips() & edge_of(ply.square).unwrap_or_default()
}

/// Whether a move goes on an edge between two of the other side's discs, and turns neither.
pub fn is_wedge(ply: Ply) -> bool {
    (beside_on_edge(ply.square) & ply.after.discs(ply.color().opponent())).len() == 2
}

/// The discs that a move turns and that then touch an empty square. Safe ones give nobody a move,
/// and are left out.
pub fn frontier_turned(ply: Ply) -> SquareSet {
    ply.flips() & ply.after.frontier(ply.color()) & !ply.after.stable(ply.color())
}

/// Whether a move turns no such disc.
pub fn is_quiet(ply: Ply) -> bool {
    frontier_turned(ply).is_empty()
}

/// The longest run of frontier discs of the side that is not to move, if it is long.
pub fn wall(position: Position) -> SquareSet {
    let frontier = position.frontier(position.turn().opponent());
    let runs = frontier.into_iter().map(|disc| SquareSet::from(disc).grown_within(frontier));
    runs.max_by_key(|run| run.len()).filter(|run| run.len() >= WALL_DISCS).unwrap_or_default()
}

/// `square` and the empty squares joined to it, by sides or corners.
pub fn pocket(position: Position, square: Square) -> SquareSet {
    SquareSet::from(square).grown_within(position.empties())
}

/// Every group of empty squares that is joined to no other.
pub(crate) fn pockets(position: Position) -> impl Iterator<Item = SquareSet> {
    let first_of = move |square| {
        Some(pocket(position, square)).filter(|it| it.into_iter().next() == Some(square))
    };
    position.empties().into_iter().filter_map(first_of)
}

/// The long diagonal that ends in `corner`.
pub(crate) fn diagonal_to(corner: Square) -> SquareSet {
    let is_on_it =
        |it: &Square| it.column().abs_diff(corner.column()) == it.row().abs_diff(corner.row());
    Square::all().filter(is_on_it).collect()
}

/// Whether a move is on an X-square, and leaves the opponent no disc on that diagonal and no corner.
pub fn holds_diagonal(ply: Ply) -> bool {
    corner_of_x_square(ply.before, ply.square).is_some_and(|corner| {
        (ply.after.discs(ply.color().opponent()) & diagonal_to(corner)).is_empty()
            && corners_given(ply).is_empty()
    })
}

/// The wedge that wins another corner, if the opponent takes the one next to the move.
pub fn wedge_for_corner(ply: Ply) -> Option<Ply> {
    let corner =
        empty_corner_by(ply.before, ply.square).filter(|&it| corners_given(ply).contains(it))?;
    let taken = ply.after.ply(corner).filter(|it| !it.forced_pass())?;
    let shares_edge = |it: &Ply| edge_of(it.square).is_some_and(|edge| edge.contains(corner));
    taken.after.legal_plies().filter(shares_edge).find(|&it| is_wedge(it) && wins_corner(it))
}

/// Each unbalanced edge of `color`: the gap at one end, and the five discs between empty corners.
fn unbalanced_edges(position: Position, color: Color) -> impl Iterator<Item = (Square, SquareSet)> {
    (SquareSet::CORNERS.neighbours() & position.empties()).into_iter().filter_map(move |gap| {
        let edge = edge_of(gap)?;
        let five = edge & !SquareSet::CORNERS & !SquareSet::from(gap);
        (edge & !position.empties() == five && edge & position.discs(color) == five)
            .then_some((gap, five))
    })
}

/// The unbalanced edge that a move attacks, by offering the corner from the X-square at its gap.
pub fn edge_attacked(ply: Ply) -> Option<SquareSet> {
    corner_of_x_square(ply.before, ply.square)?;
    let wedge = wedge_for_corner(ply).filter(|it| it.square.distance(ply.square) == 1)?;
    let mut edges = unbalanced_edges(ply.before, ply.color().opponent());
    edges.find(|&(gap, _)| gap == wedge.square).map(|(_, five)| five)
}

/// The discs that a move on `square` turns, and the mover's own that close the trap on them.
pub(crate) fn line_to(position: Position, square: Square) -> SquareSet {
    let flips = position.flips(square);
    let far_end = |first: Square| {
        let step = |from: u8, to: u8| to as i8 - from as i8;
        let (across, down) =
            (step(square.column(), first.column()), step(square.row(), first.row()));
        let mut ray = std::iter::successors(Some(first), |it| it.offset(across, down));
        ray.find(|&it| !flips.contains(it))
    };
    let firsts = SquareSet::from(square).neighbours() & flips;
    flips | firsts.into_iter().filter_map(far_end).collect()
}

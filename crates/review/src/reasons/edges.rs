//! The four edges: gaps in them, and who holds them in the end.

use reversi_engine::{Position, Square};

use super::{Comparison, Reason};

/// With fewer empty squares than this, a gap is just one of the last squares to fill.
const GAP_EMPTIES: usize = 8;

/// The fewest discs that make an edge lost, and not just shared.
const MARKED_DISCS: usize = 4;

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

impl Edge {
    const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    fn holds(self, square: Square) -> bool {
        match self {
            Self::Top => square.row() == 0,
            Self::Bottom => square.row() == 7,
            Self::Left => square.column() == 0,
            Self::Right => square.column() == 7,
        }
    }
}

pub(super) fn on_edge(square: Square) -> bool {
    Edge::ALL.into_iter().any(|edge| edge.holds(square))
}

pub(super) fn wedge(it: &Comparison) -> Option<Reason> {
    let gap = it.played.reply()?.square;
    let (across, down) = if matches!(gap.row(), 0 | 7) { (1, 0) } else { (0, 1) };
    let sides = [gap.offset(across, down)?, gap.offset(-across, -down)?];
    let flanked = sides.iter().all(|&side| it.played.after().at(side) == Some(it.mover));
    (it.empties() >= GAP_EMPTIES && on_edge(gap) && flanked && sides.contains(&it.played.square()))
        .then_some(Reason::Wedge(gap))
}

/// A disc on an edge can only be turned along it.
pub(super) fn retaken(it: &Comparison) -> Option<Reason> {
    let (square, reply) = (it.played.square(), it.played.reply()?);
    let turned = on_edge(square) && reply.before.flips(reply.square).contains(square);
    // If the mover turns it back again, the edge was not lost.
    let stays = it.played.plies().last()?.after.at(square) == Some(it.opponent);
    (turned && stays).then_some(Reason::EdgeRetaken(reply.square))
}

pub(super) fn loses(it: &Comparison) -> Option<Reason> {
    let (played, better) = (it.played.end()?, it.better.end()?);
    let held = |end: Position, edge: Edge| {
        end.discs(it.mover).into_iter().filter(|&square| edge.holds(square)).count()
    };
    let lost = |edge| held(better, edge).saturating_sub(held(played, edge));
    let edge = Edge::ALL.into_iter().max_by_key(|&edge| lost(edge))?;
    // One edge traded for another explains nothing.
    let rim = |end| Edge::ALL.into_iter().map(|edge| held(end, edge)).sum::<usize>();
    (lost(edge) >= MARKED_DISCS && rim(better) > rim(played) + 1).then(|| Reason::LosesEdge {
        edge,
        kept: held(played, edge),
        instead: held(better, edge),
    })
}

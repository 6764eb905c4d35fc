//! Corners, and the squares that lead to them.

use reversi_engine::{Color, Effort, Position, Square, SquareSet};
use reversi_messages::msg;

use super::comparison::{Line, SOON};
use super::markers::{CORNER, LINE, REPLY};
use super::{Cause, Comparison, kinds};
use crate::facts::{
    beside_on_edge, corners_opened, edge_of, empty_corner_by, is_corner, line_to, open_corners,
};

/// With fewer empty squares, a line is long enough to show the corner fall if it is going to.
const EARLY_EMPTIES: usize = Effort::EXACT_EMPTIES + 1;

/// A corner that falls later than this has other causes.
const STEPPING_HORIZON: usize = 8;

/// Where less is lost, a corner that the better move would win is one that the opponent can spare.
const CORNER_LOSS: i32 = 10;

pub(super) fn missed(it: &Comparison) -> Option<Cause> {
    let corner = it.better.square();
    let is_lost = is_corner(corner) && !claimed(&it.played, it.mover).contains(corner);
    (is_lost && !is_corner(it.played.square())).then(|| passed_up(it))
}

/// The corner is still to be had, but not at the next move.
pub(super) fn put_off(it: &Comparison) -> Option<Cause> {
    let corner = it.better.square();
    let is_late = it.played.index_of(it.mover, corner).is_none_or(|index| index > 2);
    (is_corner(corner) && !is_corner(it.played.square()) && is_late).then(|| passed_up(it))
}

fn passed_up(it: &Comparison) -> Cause {
    let corner = it.better.square();
    Cause::new(kinds::MISSED_CORNER, &|_| msg!("reason-missed-corner", corner))
        .marks(CORNER, corner)
        .marks(LINE, line_to(it.before, corner))
        .marks_better(CORNER, corner)
}

/// The move takes a corner that the better move does not give up.
pub(super) fn could_wait(it: &Comparison) -> Option<Cause> {
    let (corner, mover, better) = (it.played.square(), it.mover, it.better.square());
    (claimed(&it.better, mover).contains(corner) && !is_corner(better)).then(|| {
        Cause::new(kinds::TOO_SOON, &|you| msg!("reason-corner-could-wait", you, mover, better))
            .marks(CORNER, corner)
            .marks_better(CORNER, corner)
    })
}

/// The opponent does well to take the corner at once.
pub(super) fn gave(it: &Comparison) -> Option<Cause> {
    let (opponent, better) = (it.opponent, it.better.square());
    let at_stake = opened(it) & !claimed(&it.better, opponent) & !claimed(&it.played, it.mover);
    let corner = at_stake.into_iter().find(|&corner| it.is_sound(corner))?;
    if first_taken(&it.better, opponent, SquareSet::CORNERS).is_some() && !costs_a_corner(it) {
        return None;
    }
    let cause = if it.before.moves_for(opponent).contains(corner) {
        Cause::new(kinds::LEFT_CORNER, &|you| {
            msg!("reason-left-corner", you, opponent, corner, better)
        })
    } else if empty_corner_by(it.before, it.played.square()) == Some(corner) {
        Cause::new(kind_by_corner(it), &|you| msg!("reason-opened-corner", you, opponent, corner))
    } else {
        Cause::new(kinds::GAVE_CORNER, &|you| msg!("reason-gave-corner", you, opponent, corner))
    };
    let cause = cause.marks(CORNER, corner);
    let taken = it.played.index_of(opponent, corner).filter(|&index| index < SOON);
    Some(cause.marks(LINE, line_to(it.played.after(), corner)).shown_at(taken.unwrap_or(1)))
}

/// The corner is the opponent's whenever it likes, but another move comes first. If it took the
/// corner in haste, that move is blamed, and so this one is not.
pub(super) fn gave_for_later(it: &Comparison) -> Option<Cause> {
    let corner =
        (opened(it) & conceded(it)).into_iter().find(|&corner| !it.was_answered(corner))?;
    let (opponent, reply) = (it.opponent, it.reply()?.square);
    let beside = empty_corner_by(it.before, it.played.square()) == Some(corner);
    let kind = if beside { kind_by_corner(it) } else { kinds::GAVE_CORNER };
    let cause =
        Cause::new(kind, &|you| msg!("reason-corner-in-hand", you, opponent, reply, beside));
    let line = line_to(it.played.after(), corner);
    Some(cause.marks(CORNER, corner).marks(LINE, line).marks(REPLY, reply))
}

/// The move is next to a corner that falls later, with the disc played on the line to it.
pub(super) fn stepping_stone(it: &Comparison) -> Option<Cause> {
    let (square, opponent) = (it.played.square(), it.opponent);
    let corner =
        empty_corner_by(it.before, square).filter(|&by| conceded_later(it).contains(by))?;
    let leads_over =
        |at: Position| Position::from_fn(opponent, |it| at.at(it)).flips(corner).contains(square);
    let plies = it.played.plies();
    let taken = it.played.index_of(opponent, corner);
    let taken = taken.filter(|&at| at < STEPPING_HORIZON && leads_over(plies[at].before));
    let opens = || plies.iter().take(SOON).position(|ply| leads_over(ply.after));
    let shown = taken.or_else(opens)?;
    let cause = Cause::new(kind_by_corner(it), &|you| {
        msg!("reason-stepping-stone", you, opponent, corner, taken = taken.is_some())
    });
    Some(cause.marks(CORNER, corner).shown_at(shown))
}

pub(super) fn x_square(it: &Comparison) -> Option<Cause> {
    let corner = endangered(it).filter(|_| edge_of(it.played.square()).is_none())?;
    let opponent = it.opponent;
    let cause = Cause::new(kinds::X_SQUARE, &|you| msg!("reason-x-square", you, opponent, corner));
    Some(cause.marks(CORNER, corner))
}

/// With another of the mover's discs beside it on the edge, a C-square is often sound.
pub(super) fn lone_c_square(it: &Comparison) -> Option<Cause> {
    let (square, corner, opponent) = (it.played.square(), endangered(it)?, it.opponent);
    let is_alone = (beside_on_edge(square) & it.played.after().discs(it.mover)).is_empty();
    (edge_of(square).is_some() && is_alone).then(|| {
        Cause::new(kinds::C_SQUARE, &|you| msg!("reason-c-square", you, opponent, corner))
            .marks(CORNER, corner)
    })
}

/// The corner next to an early move, which falls further ahead than a line goes. Where the lines
/// stop, the disc is still exposed, and the better one has done without it.
fn endangered(it: &Comparison) -> Option<Square> {
    let (square, last) = (it.played.square(), it.played.last());
    let corner = empty_corner_by(last, square)?;
    let is_exposed = last.at(square) == Some(it.mover) && !it.played.replies().contains(corner);
    let is_avoidable = it.better.last().at(square) != Some(it.mover)
        && !claimed(&it.better, it.opponent).contains(corner);
    (it.empties() >= EARLY_EMPTIES && is_exposed && is_avoidable).then_some(corner)
}

pub(super) fn loses(it: &Comparison) -> Option<Cause> {
    let (corner, later) = first_taken(&it.played, it.opponent, conceded_later(it))?;
    let (opponent, reply) = (it.opponent, it.reply()?.square);
    let cause = Cause::new(kinds::LOSES_CORNER, &|you| {
        msg!("reason-loses-corner", you, opponent, reply, corner)
    });
    Some(cause.marks(REPLY, reply).marks(CORNER, corner).shown_at(later))
}

/// The same, as what comes of a reply that another sentence has named.
pub(super) fn then_loses(it: &Comparison) -> Option<Cause> {
    let (corner, later) = first_taken(&it.played, it.opponent, conceded_later(it))?;
    let opponent = it.opponent;
    let cause =
        Cause::new(kinds::LOSES_CORNER, &|you| msg!("reason-then-corner", you, opponent, corner));
    Some(cause.marks(CORNER, corner).shown_at(later))
}

pub(super) fn forgoes(it: &Comparison) -> Option<Cause> {
    let is_open = it.before.legal_moves() | it.played.replies();
    let forgone = SquareSet::CORNERS & !claimed(&it.played, it.mover) & !is_open;
    let (corner, _) = first_taken(&it.better, it.mover, forgone)?;
    if it.loss < CORNER_LOSS || !costs_a_corner(it) {
        return None;
    }
    let (mover, better) = (it.mover, it.better.square());
    let cause = Cause::new(kinds::FORGOES_CORNER, &|you| {
        msg!("reason-forgoes-corner", you, mover, better, corner)
    });
    Some(cause.marks(CORNER, corner).marks_better(CORNER, corner))
}

fn kind_by_corner(it: &Comparison) -> kinds::Kind {
    if edge_of(it.played.square()).is_some() { kinds::C_SQUARE } else { kinds::X_SQUARE }
}

/// The corners that `color` takes in `line`, or could take where it stops.
fn claimed(line: &Line, color: Color) -> SquareSet {
    let taken = line.last().discs(color) & line.first().before.empties();
    (taken & SquareSet::CORNERS) | open_corners(line.last(), color)
}

/// One corner traded for another explains nothing.
fn costs_a_corner(it: &Comparison) -> bool {
    let count = |line, color| claimed(line, color).len();
    count(&it.better, it.mover) + count(&it.played, it.opponent)
        > count(&it.played, it.mover) + count(&it.better, it.opponent)
}

/// The corners that the opponent can take at once, and could not after the better move.
fn opened(it: &Comparison) -> SquareSet {
    corners_opened(it.played.first(), it.better.first())
}

/// The corners that go to the opponent only after the move played.
fn conceded(it: &Comparison) -> SquareSet {
    let extra = claimed(&it.played, it.opponent) & !claimed(&it.better, it.opponent);
    if costs_a_corner(it) { extra } else { SquareSet::EMPTY }
}

/// Those of them that it cannot take yet.
fn conceded_later(it: &Comparison) -> SquareSet {
    conceded(it) & !it.played.replies()
}

/// The first of `corners` that `color` soon takes in `line`, and at which index.
fn first_taken(line: &Line, color: Color, corners: SquareSet) -> Option<(Square, usize)> {
    let taken = corners.into_iter().filter_map(|it| Some((it, line.index_of(color, it)?)));
    taken.filter(|&(_, index)| index < SOON).min_by_key(|&(_, index)| index)
}

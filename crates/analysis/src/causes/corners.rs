//! Corners, and the squares that lead to them.

use reversi_engine::{Color, Effort, Position, Square, SquareSet};
use reversi_messages::{Message, msg};

use super::comparison::{Line, SOON};
use super::markers::{CORNER, LINE};
use super::{Cause, Comparison};
use crate::facts::{beside_on_edge, corners_opened, edge_of, empty_corner_by, is_corner, line_to};

/// With fewer empty squares, a line is long enough to show the corner fall if it is going to.
const EARLY_EMPTIES: usize = Effort::EXACT_EMPTIES + 1;

/// A corner that falls later than this has other causes.
const STEPPING_HORIZON: usize = 8;

pub(super) fn missed(it: &Comparison) -> Option<Cause> {
    let better = it.better.square();
    let is_lost = is_corner(better) && !it.played.corners_of(it.mover).contains(better);
    (is_lost && !is_corner(it.played.square())).then(|| {
        Cause::new(msg!("fault-missed-corner"), msg!("merit-corner", better))
            .better_about(CORNER, better)
    })
}

/// The move takes a corner that the better move does not give up, and so loses the better square.
pub(super) fn could_wait(it: &Comparison) -> Option<Cause> {
    let (corner, better) = (it.played.square(), it.better.square());
    let is_kept = it.better.corners_of(it.mover).contains(corner) && !is_corner(better);
    let index = it.played.soon(it.opponent, |ply| ply.square == better).filter(|_| is_kept)?;
    let fault = msg!("fault-corner-could-wait", them = it.them());
    let merit = msg!("merit-corner-waits", us = it.us(), better, corner);
    Some(Cause::new(fault, merit).better_about(CORNER, corner).shown_by(index))
}

/// The move opens a corner from afar, or leaves one open.
pub(super) fn gave(it: &Comparison) -> Option<Cause> {
    let (beside, open) =
        (empty_corner_by(it.before, it.played.square()), it.before.moves_for(it.opponent));
    let corner = given(it).into_iter().find(|&at| Some(at) != beside || open.contains(at))?;
    let (them, was_open) = (it.them(), open.contains(corner));
    Some(giving(it, corner, msg!("fault-gave-corner", them, corner, was_open)))
}

/// The move opens the corner that it touches. Best play may have even better things to do.
pub(super) fn gave_beside(it: &Comparison) -> Option<Cause> {
    let corner = empty_corner_by(it.before, it.played.square())?;
    let is_at_stake = corners_opened(it.played.first(), it.better.first()).contains(corner)
        && !(it.played.corners_of(it.mover) | it.better.corners_of(it.opponent)).contains(corner)
        && !it.before.moves_for(it.opponent).contains(corner)
        && it.corner_gain() >= 0;
    is_at_stake.then(|| giving(it, corner, msg!("fault-opened-corner", them = it.them(), corner)))
}

/// If the opponent should not take the corner yet it says so, since that move may be blamed in turn.
fn giving(it: &Comparison, corner: Square, fault: Message) -> Cause {
    let taken = it.played.index_of(it.opponent, corner);
    let patience = (taken != Some(1)).then(|| msg!("fault-corner-in-hand"));
    let merit = msg!("merit-corner-shut", better = it.better.square());
    Cause::new(fault.then(patience), merit)
        .about(CORNER, corner)
        .marks(1, LINE, line_to(it.played.after(), corner))
        .shown_by(taken.filter(|&index| index < SOON).unwrap_or(0))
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
    let fault = msg!("fault-stepping-stone", them = it.them(), corner);
    Some(Cause::new(fault, None).about(CORNER, corner).shown_by(taken.or_else(opens)?))
}

pub(super) fn x_square(it: &Comparison) -> Option<Cause> {
    let corner = endangered(it).filter(|_| edge_of(it.played.square()).is_none())?;
    Some(Cause::new(msg!("fault-x-square", them = it.them(), corner), None).about(CORNER, corner))
}

/// With another of the mover's discs beside it on the edge, a C-square is often sound.
pub(super) fn lone_c_square(it: &Comparison) -> Option<Cause> {
    let (square, corner) = (it.played.square(), endangered(it)?);
    let is_alone = (beside_on_edge(square) & it.played.after().discs(it.mover)).is_empty();
    (edge_of(square).is_some() && is_alone).then(|| {
        Cause::new(msg!("fault-c-square", them = it.them(), corner), None).about(CORNER, corner)
    })
}

/// The corner next to an early move, which falls further ahead than a line goes. Where the lines
/// stop, the disc is still exposed, and the better one has done without it.
fn endangered(it: &Comparison) -> Option<Square> {
    let (square, last) = (it.played.square(), it.played.last());
    let corner = empty_corner_by(last, square)?;
    let is_exposed = last.at(square) == Some(it.mover) && !it.played.replies().contains(corner);
    let is_avoidable = it.better.last().at(square) != Some(it.mover)
        && !it.better.corners_of(it.opponent).contains(corner)
        && empty_corner_by(it.before, it.better.square()).is_none();
    (it.empties() >= EARLY_EMPTIES && is_exposed && is_avoidable).then_some(corner)
}

pub(super) fn loses(it: &Comparison) -> Option<Cause> {
    let (corner, index) = first_taken(&it.played, it.opponent, conceded_later(it))?;
    let reply = it.played.reply()?.square;
    let fault = msg!("fault-loses-corner", them = it.them(), reply, corner);
    let merit = msg!("merit-corner-shut", better = it.better.square());
    Some(Cause::new(fault, merit).about(CORNER, corner).answered(reply).shown_by(index))
}

pub(super) fn forgoes(it: &Comparison) -> Option<Cause> {
    let (corner, index) = forgone(it)?;
    let merit = msg!("merit-wins-corner", us = it.us(), better = it.better.square(), corner);
    let cause = Cause::new(msg!("fault-forgoes-corner"), merit);
    Some(cause.better_about(CORNER, corner).better_shown_by(index))
}

/// A corner that nobody can take yet and that only the better move soon wins, and at which index.
pub(super) fn forgone(it: &Comparison) -> Option<(Square, usize)> {
    let is_open = it.before.legal_moves() | it.played.replies();
    let corners = SquareSet::CORNERS & !it.played.corners_of(it.mover) & !is_open;
    first_taken(&it.better, it.mover, corners).filter(|_| costs_a_corner(it))
}

/// One corner traded for another explains nothing.
fn costs_a_corner(it: &Comparison) -> bool {
    it.corner_gain() > 0
}

/// The corners that go to the opponent only after the move played, but for one that was missed.
fn conceded(it: &Comparison) -> SquareSet {
    let either_way = it.better.corners_of(it.opponent) | it.better.square().into();
    let extra = it.played.corners_of(it.opponent) & !either_way;
    if costs_a_corner(it) { extra } else { SquareSet::EMPTY }
}

/// Those of them that it can take at once.
fn given(it: &Comparison) -> SquareSet {
    conceded(it) & corners_opened(it.played.first(), it.better.first())
}

/// Those that it cannot take yet.
fn conceded_later(it: &Comparison) -> SquareSet {
    conceded(it) & !it.played.replies()
}

/// The first of `corners` that `color` soon takes in `line`, and at which index.
fn first_taken(line: &Line, color: Color, corners: SquareSet) -> Option<(Square, usize)> {
    let index = line.soon(color, |ply| corners.contains(ply.square))?;
    Some((line.plies()[index].square, index))
}

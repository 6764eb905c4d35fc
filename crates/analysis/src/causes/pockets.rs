//! Groups of empty squares: who can play in them, and who plays last.

use reversi_engine::{Color, Position, SquareSet};
use reversi_messages::msg;

use super::comparison::{Line, SOON};
use super::markers::POCKET;
use super::{Cause, Comparison};
use crate::facts::{pocket, pockets};

/// A larger pocket is not one that a player counts.
const LARGEST_POCKET: usize = 5;

/// Before this, the last move in a pocket is soon turned back.
const PARITY_EMPTIES: usize = 20;

pub(super) fn even(it: &Comparison) -> Option<Cause> {
    let squares = pocket(it.before, it.played.square());
    let (filled, size) = (lost_last_move(it, squares)?, squares.len());
    (size.is_multiple_of(2) && !squares.contains(it.better.square())).then(|| {
        let opener = it.better.plies().iter().find(|ply| squares.contains(ply.square));
        let is_left = opener.is_some_and(|ply| ply.color() == it.opponent);
        let merit = is_left.then(|| msg!("merit-leaves-pocket", better = it.better.square()));
        Cause::new(msg!("fault-even-pocket", them = it.them(), size), merit)
            .about(POCKET, squares)
            .shown_by(filled)
    })
}

pub(super) fn odd(it: &Comparison) -> Option<Cause> {
    let (better, squares) = (it.better.square(), pocket(it.before, it.better.square()));
    let (filled, size) = (lost_last_move(it, squares)?, squares.len());
    let is_apart = !squares.contains(it.played.square());
    (!size.is_multiple_of(2) && is_apart && filled < SOON).then(|| {
        let fault = msg!("fault-odd-pocket", them = it.them());
        Cause::new(fault, msg!("merit-odd-pocket", better, size))
            .better_about(POCKET, squares)
            .shown_by(filled)
    })
}

/// Where in the played line the opponent fills a small pocket that the mover would have filled.
fn lost_last_move(it: &Comparison, pocket: SquareSet) -> Option<usize> {
    let filled_by = |line: &Line, color| {
        let index = line.plies().iter().position(|it| (it.after.empties() & pocket).is_empty())?;
        (line.plies()[index].color() == color).then_some(index)
    };
    let is_counted = pocket.len() <= LARGEST_POCKET && it.empties() <= PARITY_EMPTIES;
    filled_by(&it.better, it.mover).filter(|_| is_counted)?;
    filled_by(&it.played, it.opponent)
}

/// The opponent could not play in a pocket. Now it can, and goes first there in place of the mover.
pub(super) fn let_in(it: &Comparison) -> Option<Cause> {
    let is_opened = |&squares: &SquareSet| {
        let is_open = |position| can_enter(position, it.opponent, squares);
        !is_open(it.before) && !is_open(it.better.after()) && is_open(it.played.after())
    };
    let (squares, index) = untouched(it).filter(is_opened).find_map(|at| entered(it, at))?;
    let merit = msg!("merit-keeps-out", them = it.them(), better = it.better.square());
    let cause = Cause::new(msg!("fault-let-in", them = it.them()), merit);
    Some(cause.about(POCKET, squares).shown_by(index))
}

/// After the reply the mover cannot play in a pocket, and the opponent goes first there instead.
pub(super) fn shut_out(it: &Comparison) -> Option<Cause> {
    let (reply, other) = (it.played.reply()?, it.better.reply()?);
    let is_lost = |&squares: &SquareSet| {
        !can_enter(reply.after, it.mover, squares)
            && can_enter(other.after, it.mover, squares)
            && !squares.contains(reply.square)
    };
    let (squares, _) = untouched(it).filter(is_lost).find_map(|at| entered(it, at))?;
    let fault = msg!("fault-shut-out", us = it.us(), reply = reply.square);
    let merit = msg!("merit-access", us = it.us(), better = it.better.square());
    Some(Cause::new(fault, merit).about(POCKET, squares).answered(reply.square).better_shown_by(1))
}

/// The small pockets that neither move is in.
fn untouched(it: &Comparison) -> impl Iterator<Item = SquareSet> {
    let moves = SquareSet::from(it.played.square()) | it.better.square().into();
    pockets(it.before).filter(move |&it| it.len() <= LARGEST_POCKET && (it & moves).is_empty())
}

fn can_enter(position: Position, color: Color, pocket: SquareSet) -> bool {
    !(position.moves_for(color) & pocket).is_empty()
}

/// The pocket and where the opponent enters it, if it is first there in the played line alone.
fn entered(it: &Comparison, pocket: SquareSet) -> Option<(SquareSet, usize)> {
    let first = |line: &Line| {
        let index = line.plies().iter().position(|ply| pocket.contains(ply.square))?;
        Some((line.plies()[index].color(), index))
    };
    let (color, index) = first(&it.played)?;
    let is_otherwise_ours = first(&it.better).is_none_or(|(color, _)| color == it.mover);
    (color == it.opponent && is_otherwise_ours).then_some((pocket, index))
}

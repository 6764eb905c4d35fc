//! The kinds of task, a file for each.

mod ending;
mod mistake;
mod opening;
mod written;

use reversi_engine::{Game, Ply};
use reversi_messages::{Message, msg};
use reversi_review::Judgement;

pub(crate) use ending::Ending;
pub(crate) use mistake::Mistake;
pub(crate) use opening::OpeningLine;

/// The other side's moves in `line`, from its first move until that side is to move again.
fn defence(line: &Game) -> Vec<Ply> {
    line.plies().skip(1).take_while(|ply| ply.color() != line.start().turn()).collect()
}

/// "c4 loses about 6 discs."
fn cost(it: Judgement) -> Message {
    msg!("try-cost", square = it.ply.square, loss = it.loss(), exact = it.exact)
}

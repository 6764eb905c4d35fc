//! The kinds of task, a file for each.

mod drill;
mod ending;
mod mistake;
mod written;

use reversi_analysis::{Branch, Explanation, GameValues, Voice};
use reversi_engine::{Game, Ply};

use crate::player::Ruling;
pub use drill::Drill;
pub(crate) use ending::Ending;
pub(crate) use mistake::Mistake;

/// The other side's moves in `line`, from its first move until that side is to move again.
fn defence(line: &Game) -> Vec<Ply> {
    line.plies().skip(1).take_while(|ply| ply.color() != line.start().turn()).collect()
}

/// Answers a move that loses discs with the best reply, and says how many.
fn refute(ply: Ply, values: &GameValues) -> Option<Ruling> {
    let why = Explanation::new(ply, values, Voice { you: Some(ply.color()) })?;
    let reply = defence(why.line(Branch::Played)).first().copied();
    Some(Ruling::missed(ply, reply, why.valued.damage()))
}

//! Why a move lost: facts on the board that set it apart from the better move.
//!
//! A finder gives a cause only if it holds after the move played and not after the better move, and
//! if the best play that follows bears it out.

mod cause;
mod comparison;
mod corners;
mod diagonals;
mod edges;
mod ending;
mod faults;
mod kinds;
mod markers;
mod outcome;
mod pockets;
mod risks;
mod room;
mod timing;
mod trial;
mod wedges;

pub(crate) use cause::Cause;
pub(crate) use comparison::Comparison;
pub use faults::Fault;
use kinds::{CAUSES, Kind, SYMPTOMS};
pub(crate) use markers::REPLY;
pub(crate) use risks::defence;
pub use trial::Trial;

/// A reason must be worth one part in so many of the loss. A slighter one is true, and beside the point.
const SHARE: i32 = 3;

/// Beyond this many discs, a loss says only that the game is gone.
const ROUT: i32 = 20;

/// The cause that accounts for most of `loss`, if any accounts for much of it. Of several that
/// account for all of it, the plainest.
pub(crate) fn find(comparison: &Comparison, loss: i32) -> Option<(&'static Fault, Cause)> {
    let (balance, loss) = (comparison.balance(), 10 * loss.min(ROUT));
    let weightiest = |kinds: &'static [Kind]| {
        let found = kinds.iter().rev().filter_map(|kind| {
            let cause = kind.cause(comparison, balance)?;
            Some(((2 * loss / 3).min(kind.worth * cause.size as i32), kind.fault, cause))
        });
        let (worth, fault, cause) = found.max_by_key(|it| it.0)?;
        (SHARE * worth >= loss).then_some((fault, cause))
    };
    weightiest(CAUSES).or_else(|| weightiest(SYMPTOMS))
}

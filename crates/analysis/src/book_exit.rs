//! Where a game leaves the book, the book and the searches after it disagree by a disc or two.
//!
//! The book's values stand, so that they read the same in every game. The estimates that follow are
//! all moved by the gap, which changes no move's loss, and each poor move takes up a little of it. A
//! game too well played to close the gap before it is exact, or back in the book, overrules the value
//! of the move that left.

use reversi_engine::{Basis, Game};

use crate::{GameValues, Lead, MoveValues};

/// A poor move takes up one disc of the gap for about this many that it lost.
const LOSS_PER_DISC: i32 = 4;

/// Makes the `values` of `line` agree from each move to the next, as they already do outside the book.
/// `gap` is what Dark's lead has to rise by at its start.
pub(crate) fn reconcile(line: &Game, gap: i32, values: &mut GameValues) {
    for move_values in shifted(line, gap, values) {
        values.amend(move_values);
    }
    for ply in Vec::from_iter(line.plies()).into_iter().rev() {
        if let Some(joined) = values.get(ply.before).and_then(|it| it.joined(Some(ply), values)) {
            values.amend(joined);
        }
    }
}

/// The estimates that have to move.
fn shifted(line: &Game, mut gap: i32, values: &GameValues) -> Vec<MoveValues> {
    let mut shifted = Vec::from_iter(values.get(line.start()).map(|it| it.shifted(gap)));
    let mut settled = shifted.len();
    for ply in line.plies() {
        let Some((played, next)) = values.judge(ply).zip(values.lead(ply.after)) else { break };
        if played.exact {
            break;
        }
        let after = values.get(ply.after);
        // The book knows better than the search what a move back into it has lost.
        let taken_up = match after.map(MoveValues::basis) {
            Some(Basis::Book) => played.loss(),
            _ => (played.loss() + LOSS_PER_DISC / 2) / LOSS_PER_DISC,
        };
        gap += Lead { discs: played.value, exact: false }.of(ply.color())
            - next.discs
            - gap.clamp(-taken_up, taken_up);
        match after {
            _ if gap == 0 => settled = shifted.len(),
            Some(next) if next.basis() == Basis::Estimate => shifted.push(next.shifted(gap)),
            _ => {
                shifted.truncate(settled);
                gap = 0;
            }
        }
    }
    shifted
}

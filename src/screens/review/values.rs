//! How the engine's values are shown.

use reversi_analysis::{MoveValues, Verdict};
use reversi_board::{Mark, MarkKind};
use reversi_engine::Square;
use reversi_messages::msg;

use crate::components::figures::signed;

/// Each legal move's value, to write on its square. Those that are `solved` are exact, even if the
/// rest are not.
pub(super) fn value_marks(move_values: &MoveValues, solved: &[Square]) -> Vec<Mark> {
    let mark = |square: Square| {
        let valued = move_values.judge(square)?;
        let (sign, discs) = (valued.value.signum(), valued.value.abs());
        let value = msg!("value", sign, discs, exact = valued.exact || solved.contains(&square));
        let (kind, words) = match valued.loss() {
            0 => (MarkKind::Best, msg!("comma-list", list = value, item = Verdict::Best.message())),
            _ => (MarkKind::Value, value),
        };
        Some(Mark { square, kind, text: signed(valued.value), words })
    };
    move_values.position().legal_moves().into_iter().filter_map(mark).collect()
}

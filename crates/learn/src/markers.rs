//! The marks that a task draws, in Learn's words.

use reversi_board::{MarkKind, Marker};
use reversi_messages::msg;

pub const PLAYED: Marker = Marker::new(MarkKind::Played, msg!("task-mark-played"));
pub const BETTER: Marker = Marker::new(MarkKind::Better, msg!("task-mark-better"));
pub const CORNER: Marker = Marker::new(MarkKind::Place, msg!("task-mark-corner"));
pub const LINE: Marker = Marker::new(MarkKind::Disc, msg!("task-mark-line"));
pub const REPLY: Marker = Marker::new(MarkKind::Move, msg!("task-mark-reply"));
pub const FRONTIER: Marker = Marker::new(MarkKind::Disc, msg!("task-mark-frontier"));
pub const THEIR_MOVE: Marker = Marker::new(MarkKind::Move, msg!("task-mark-their-move"));
pub const POCKET: Marker = Marker::new(MarkKind::Place, msg!("task-mark-pocket"));
pub const SAFE: Marker = Marker::new(MarkKind::Safe, msg!("task-mark-safe"));
pub const HINT: Marker = Marker::new(MarkKind::Place, msg!("task-mark-hint"));

/// The one that a lesson's file calls `id`.
pub fn from_id(id: &str) -> Option<Marker> {
    Some(match id {
        "corner" => CORNER,
        "line" => LINE,
        "frontier" => FRONTIER,
        "their-move" => THEIR_MOVE,
        "pocket" => POCKET,
        "safe" => SAFE,
        "hint" => HINT,
        _ => return None,
    })
}

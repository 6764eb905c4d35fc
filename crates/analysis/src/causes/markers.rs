//! The marks that a reason draws, in the review's words.

use reversi_board::{MarkKind, Marker};
use reversi_messages::msg;

pub const CORNER: Marker = Marker::new(MarkKind::Place, msg!("pointer-corner"));
pub const POCKET: Marker = Marker::new(MarkKind::Place, msg!("pointer-pocket"));
pub const LINE: Marker = Marker::new(MarkKind::Disc, msg!("pointer-line"));
pub const FRONTIER: Marker = Marker::new(MarkKind::Disc, msg!("pointer-frontier"));
pub const WALL: Marker = Marker::new(MarkKind::Disc, msg!("pointer-wall"));
pub const SAFE: Marker = Marker::new(MarkKind::Safe, msg!("pointer-safe"));
pub const REPLY: Marker = Marker::new(MarkKind::Move, msg!("pointer-reply"));
pub const MOVE: Marker = Marker::new(MarkKind::Move, msg!("pointer-move"));
pub const NEW_MOVE: Marker = Marker::new(MarkKind::Move, msg!("pointer-new-move"));

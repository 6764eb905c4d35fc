//! The marks that a reason draws, in the review's words.

use reversi_board::{MarkKind, Marker};
use reversi_messages::msg;

pub const CORNER: Marker = Marker::new(MarkKind::Corner, msg!("pointer-corner"));
pub const LINE: Marker = Marker::new(MarkKind::Line, msg!("pointer-line"));
pub const REPLY: Marker = Marker::new(MarkKind::Reply, msg!("pointer-reply"));
pub const FRONTIER: Marker = Marker::new(MarkKind::Frontier, msg!("pointer-frontier"));
pub const OWN_MOVE: Marker = Marker::new(MarkKind::OwnMove, msg!("pointer-own-move"));
pub const THEIR_MOVE: Marker = Marker::new(MarkKind::TheirMove, msg!("pointer-their-move"));
pub const POCKET: Marker = Marker::new(MarkKind::Pocket, msg!("pointer-pocket"));
pub const SAFE: Marker = Marker::new(MarkKind::Safe, msg!("pointer-safe"));

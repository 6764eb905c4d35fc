//! Each kind of cause: its theme, its label, and a rule of thumb to take to the next game.

use reversi_messages::{Message, msg};

use crate::Theme;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Kind {
    pub theme: Theme,
    pub label: Message,
    pub advice: Message,
}

const fn kind(theme: Theme, label: Message, advice: Message) -> Kind {
    Kind { theme, label, advice }
}

pub const WIPEOUT: Kind = kind(Theme::SafeDiscs, msg!("gist-wipeout"), msg!("lesson-wipeout"));
pub const GAVE_CORNER: Kind =
    kind(Theme::Corners, msg!("gist-gave-corner"), msg!("lesson-gave-corner"));
pub const LEFT_CORNER: Kind =
    kind(Theme::Corners, msg!("gist-gave-corner"), msg!("lesson-left-corner"));
pub const LOSES_CORNER: Kind =
    kind(Theme::Corners, msg!("gist-gave-corner"), msg!("lesson-corner-ahead"));
pub const MISSED_CORNER: Kind =
    kind(Theme::Corners, msg!("gist-missed-corner"), msg!("lesson-missed-corner"));
pub const FORGOES_CORNER: Kind =
    kind(Theme::Corners, msg!("gist-missed-corner"), msg!("lesson-corner-ahead"));
pub const X_SQUARE: Kind =
    kind(Theme::NextToCorners, msg!("gist-by-corner"), msg!("lesson-x-square"));
pub const C_SQUARE: Kind =
    kind(Theme::NextToCorners, msg!("gist-by-corner"), msg!("lesson-c-square"));
pub const WEDGE: Kind = kind(Theme::Wedges, msg!("gist-wedge"), msg!("lesson-wedge"));
pub const MISSED_WEDGE: Kind = kind(Theme::Wedges, msg!("gist-missed-wedge"), msg!("lesson-wedge"));
pub const EDGE_RETAKEN: Kind =
    kind(Theme::Edges, msg!("gist-gave-edge"), msg!("lesson-edge-retaken"));
pub const GAVE_EDGE: Kind = kind(Theme::Edges, msg!("gist-gave-edge"), msg!("lesson-edge"));
pub const MISSED_EDGE: Kind = kind(Theme::Edges, msg!("gist-missed-edge"), msg!("lesson-edge"));
pub const EARLY_EDGE: Kind = kind(Theme::Edges, msg!("gist-early-edge"), msg!("lesson-early-edge"));
pub const FRONTIER: Kind = kind(Theme::Frontier, msg!("gist-frontier"), msg!("lesson-frontier"));
pub const QUIET_REPLY: Kind =
    kind(Theme::Frontier, msg!("gist-left-reply"), msg!("lesson-quiet-reply"));
pub const OPENED_SQUARE: Kind =
    kind(Theme::Frontier, msg!("gist-opened-square"), msg!("lesson-opened-square"));
pub const LEFT_REPLY: Kind =
    kind(Theme::Mobility, msg!("gist-left-reply"), msg!("lesson-left-reply"));
pub const MORE_REPLIES: Kind =
    kind(Theme::Mobility, msg!("gist-more-replies"), msg!("lesson-mobility"));
pub const FEWER_MOVES: Kind =
    kind(Theme::Mobility, msg!("gist-fewer-moves"), msg!("lesson-mobility"));
pub const FORCED_PASS: Kind = kind(Theme::Tempo, msg!("gist-forced-pass"), msg!("lesson-pass"));
pub const MISSED_PASS: Kind = kind(Theme::Tempo, msg!("gist-missed-pass"), msg!("lesson-pass"));
pub const TOO_SOON: Kind = kind(Theme::Tempo, msg!("gist-too-soon"), msg!("lesson-could-wait"));
pub const PARITY: Kind = kind(Theme::Parity, msg!("gist-parity"), msg!("lesson-parity"));
pub const MISSED_SAFE: Kind = kind(Theme::SafeDiscs, msg!("gist-stable"), msg!("lesson-stable"));
pub const GAVE_SAFE: Kind = kind(Theme::SafeDiscs, msg!("gist-gave-stable"), msg!("lesson-stable"));
pub const COUNT: Kind = kind(Theme::Counting, msg!("gist-count"), msg!("lesson-count"));

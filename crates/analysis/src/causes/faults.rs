//! What a mistake comes down to: its theme, its lesson, its label, and a rule of thumb.

use reversi_messages::{Message, msg};

use crate::Theme::{
    self, Corners, Counting, Edges, Frontier, Mobility, NextToCorners, Parity, SafeDiscs, Tempo,
    Wedges,
};

/// What went wrong, apart from any position.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    /// What it is counted under.
    pub theme: Theme,
    /// The id of the lesson that teaches it.
    pub lesson: &'static str,
    /// Its name, in a few words.
    pub label: Message,
    /// A rule of thumb to take to the next game.
    pub advice: Message,
}

const fn fault(theme: Theme, lesson: &'static str, label: Message, advice: Message) -> Fault {
    Fault { theme, lesson, label, advice }
}

pub static WIPEOUT: Fault =
    fault(SafeDiscs, "safe-discs", msg!("gist-wipeout"), msg!("advice-wipeout"));
pub static GAVE_CORNER: Fault =
    fault(Corners, "guarding-corners", msg!("gist-gave-corner"), msg!("advice-gave-corner"));
pub static LOST_CORNER: Fault =
    fault(Corners, "winning-a-corner", msg!("gist-gave-corner"), msg!("advice-corner-ahead"));
pub static MISSED_CORNER: Fault =
    fault(Corners, "corners", msg!("gist-missed-corner"), msg!("advice-missed-corner"));
pub static FORGONE_CORNER: Fault =
    fault(Corners, "winning-a-corner", msg!("gist-missed-corner"), msg!("advice-corner-ahead"));
pub static BY_CORNER: Fault =
    fault(NextToCorners, "next-to-corners", msg!("gist-by-corner"), msg!("advice-by-corner"));
pub static DIAGONAL: Fault =
    fault(NextToCorners, "diagonals", msg!("gist-diagonal"), msg!("advice-diagonal"));
pub static WEDGE: Fault = fault(Wedges, "wedges", msg!("gist-wedge"), msg!("advice-wedge"));
pub static MISSED_WEDGE: Fault =
    fault(Wedges, "wedges", msg!("gist-missed-wedge"), msg!("advice-wedge"));
pub static POISONED_CORNER: Fault =
    fault(Wedges, "giving-a-corner", msg!("gist-wedge"), msg!("advice-corner-wedge"));
pub static SACRIFICE: Fault =
    fault(Wedges, "giving-a-corner", msg!("gist-sacrifice"), msg!("advice-sacrifice"));
pub static UNBALANCED: Fault =
    fault(Wedges, "unbalanced-edges", msg!("gist-unbalanced"), msg!("advice-unbalanced"));
pub static GAVE_EDGE: Fault = fault(Edges, "edges", msg!("gist-gave-edge"), msg!("advice-edge"));
pub static MISSED_EDGE: Fault =
    fault(Edges, "edges", msg!("gist-missed-edge"), msg!("advice-edge"));
pub static WALL: Fault = fault(Frontier, "walls", msg!("gist-wall"), msg!("advice-wall"));
pub static FRONTIER: Fault =
    fault(Frontier, "frontier", msg!("gist-frontier"), msg!("advice-frontier"));
pub static EASY_REPLY: Fault =
    fault(Frontier, "quiet-moves", msg!("gist-easy-reply"), msg!("advice-quiet-reply"));
pub static SQUEEZE: Fault =
    fault(Mobility, "the-squeeze", msg!("gist-more-replies"), msg!("advice-mobility"));
pub static MORE_REPLIES: Fault =
    fault(Mobility, "mobility", msg!("gist-more-replies"), msg!("advice-mobility"));
pub static FEWER_MOVES: Fault =
    fault(Mobility, "mobility", msg!("gist-fewer-moves"), msg!("advice-mobility"));
pub static FORCED_PASS: Fault =
    fault(Tempo, "forcing-a-pass", msg!("gist-forced-pass"), msg!("advice-pass"));
pub static MISSED_PASS: Fault =
    fault(Tempo, "forcing-a-pass", msg!("gist-missed-pass"), msg!("advice-pass"));
pub static HASTY_CORNER: Fault =
    fault(Tempo, "corner-can-wait", msg!("gist-order"), msg!("advice-order"));
pub static ORDER: Fault = fault(Tempo, "tempo", msg!("gist-order"), msg!("advice-order"));
pub static PARITY: Fault = fault(Parity, "parity", msg!("gist-parity"), msg!("advice-parity"));
pub static ACCESS: Fault = fault(Parity, "swindles", msg!("gist-access"), msg!("advice-access"));
pub static MISSED_SAFE: Fault =
    fault(SafeDiscs, "safe-discs", msg!("gist-stable"), msg!("advice-stable"));
pub static GAVE_SAFE: Fault =
    fault(SafeDiscs, "safe-discs", msg!("gist-gave-stable"), msg!("advice-stable"));
pub static COUNT: Fault = fault(Counting, "counting", msg!("gist-count"), msg!("advice-count"));

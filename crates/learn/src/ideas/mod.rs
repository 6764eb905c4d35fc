//! The ideas that lessons teach, each as a test of a move that needs no search.

mod corners;
mod edges;
mod pockets;
mod room;

use reversi_analysis::{Theme, facts};
use reversi_engine::{Ply, Position, SquareSet};
use reversi_messages::{Message, msg};

macro_rules! ideas {
    ($($(#[$doc:meta])* $name:ident: $id:literal, $theme:ident, $test:expr, $advice:expr;)*) => {
        /// What sets the right move of a task apart from the others.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Idea {
            $($(#[$doc])* $name,)*
        }

        impl Idea {
            /// Every idea.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its name in the files of lessons and puzzles.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$name => $id,)* }
            }

            /// The kind of mistake that it guards against.
            pub const fn theme(self) -> Theme {
                match self { $(Self::$name => Theme::$theme,)* }
            }

            fn is_shown_by(self, ply: Ply) -> bool {
                match self { $(Self::$name => $test(ply),)* }
            }

            /// What to look for, said after a wrong move.
            pub(crate) const fn advice(self) -> Message {
                match self { $(Self::$name => $advice,)* }
            }
        }
    };
}

ideas! {
    /// Any legal move.
    Trap: "trap", Counting, |_| true, msg!("task-advice-trap");
    /// It turns discs in more than one direction.
    SeveralLines: "several-lines", Counting, room::several_lines, msg!("task-advice-several-lines");
    /// It takes a corner.
    TakeCorner: "take-corner", Corners, corners::takes, msg!("task-advice-take-corner");
    /// It leaves the opponent no corner to take.
    DenyCorner: "deny-corner", Corners, corners::denies, msg!("task-advice-deny-corner");
    /// No corner can be taken yet, but after any reply one can.
    WinCorner: "win-corner", Corners, facts::wins_corner, msg!("task-advice-win-corner");
    /// It is not next to an empty corner.
    KeepAway: "keep-away", NextToCorners, corners::keeps_away, msg!("task-advice-keep-away");
    /// It is on an X-square, and leaves the opponent nothing on that long diagonal.
    Diagonal: "diagonal", NextToCorners, facts::holds_diagonal, msg!("task-advice-diagonal");
    /// No move leaves more discs that can never be turned.
    SafeDiscs: "safe-discs", SafeDiscs, corners::most_safe, msg!("task-advice-safe-discs");
    /// No move turns fewer discs.
    FewDiscs: "few-discs", Mobility, room::fewest_discs, msg!("task-advice-few-discs");
    /// No move leaves the opponent fewer moves.
    FewReplies: "few-replies", Mobility, room::fewest_replies, msg!("task-advice-few-replies");
    /// It leaves the opponent only squares next to empty corners.
    Squeeze: "squeeze", Mobility, facts::is_squeeze, msg!("task-advice-squeeze");
    /// It turns no disc that touches an empty square.
    Quiet: "quiet", Frontier, facts::is_quiet, msg!("task-advice-quiet");
    /// No move leaves a smaller frontier.
    SmallFrontier: "small-frontier", Frontier, room::least_frontier, msg!("task-advice-frontier");
    /// It turns no disc of the opponent's wall.
    KeepWall: "keep-wall", Frontier, room::keeps_wall, msg!("task-advice-keep-wall");
    /// It turns discs along an edge, and no reply turns them back.
    TakeEdge: "take-edge", Edges, edges::takes, msg!("task-advice-take-edge");
    /// It is on an edge, between two of the opponent's discs, and turns neither.
    Wedge: "wedge", Wedges, facts::is_wedge, msg!("task-advice-wedge");
    /// It offers a corner, beside which a wedge then wins the next.
    Sacrifice: "sacrifice", Wedges, edges::sacrifices, msg!("task-advice-sacrifice");
    /// It is such a sacrifice, on the X-square by the gap of an unbalanced edge.
    Unbalanced: "unbalanced", Wedges, edges::attacks_unbalanced, msg!("task-advice-unbalanced");
    /// It holds a long diagonal from an X-square, and no reply prevents a Stoner attack.
    StonerTrap: "stoner-trap", Edges, edges::sets_stoner_trap, msg!("task-advice-stoner-trap");
    /// It threatens a corner along an edge, and taking it would turn an X-square.
    StonerAttack: "stoner-attack", Edges, edges::stoner_attack, msg!("task-advice-stoner-attack");
    /// It is on an edge, and gives the opponent no new move.
    FreeMove: "free-move", Tempo, room::is_free, msg!("task-advice-free-move");
    /// The opponent has to pass.
    ForcePass: "force-pass", Tempo, Ply::forced_pass, msg!("task-advice-force-pass");
    /// It takes a square that both sides can play, and keeps a corner in hand.
    CornerWaits: "corner-waits", Tempo, corners::can_wait, msg!("task-advice-corner-waits");
    /// It enters a pocket with an odd number of squares.
    OddPocket: "odd-pocket", Parity, pockets::enters_odd, msg!("task-advice-odd-pocket");
    /// It takes one square of a pair, and shuts the opponent out of the other.
    Swindle: "swindle", Parity, pockets::swindles, msg!("task-advice-swindle");
    /// Any move may be the one: only counting to the end tells.
    Count: "count", Counting, |_| true, msg!("task-advice-count");
}

impl Idea {
    /// The idea that has this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|idea| idea.id() == id)
    }

    /// The legal moves that show it.
    pub fn moves(self, position: Position) -> SquareSet {
        position.legal_plies().filter(|&ply| self.is_shown_by(ply)).map(|ply| ply.square).collect()
    }
}

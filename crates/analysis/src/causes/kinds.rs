//! The table of reasons.

use super::faults::{self, Fault};
use super::{
    Cause, Comparison, corners, diagonals, edges, ending, outcome, pockets, room, timing, wedges,
};

/// A fact that is weighty enough whatever else holds.
const ANY: i32 = i32::MIN;

type Finder = fn(&Comparison) -> Option<Cause>;

pub(super) struct Kind {
    pub id: &'static str,
    find: Finder,
    /// A rule of thumb holds unless other facts outweigh it. This is the least
    /// [balance](Comparison::balance) at which this one was right more than three times in four, with some
    /// to spare, in 160 games.
    needs: i32,
    /// The discs that it costs on average, in tenths, for each thing that it counts. These are from
    /// `reversi-lab reasons`.
    pub worth: i32,
    pub fault: &'static Fault,
}

const fn kind(
    id: &'static str,
    find: Finder,
    needs: i32,
    worth: i32,
    fault: &'static Fault,
) -> Kind {
    Kind { id, find, needs, worth, fault }
}

impl Kind {
    pub fn cause(&self, comparison: &Comparison, balance: i32) -> Option<Cause> {
        (balance >= self.needs).then(|| (self.find)(comparison))?
    }
}

/// The plainest first.
pub(super) static CAUSES: &[Kind] = &[
    kind("wipeout", ending::wipeout, ANY, 642, &faults::WIPEOUT),
    kind("opened-corner", corners::gave_beside, ANY, 132, &faults::BY_CORNER),
    kind("gave-corner", corners::gave, ANY, 195, &faults::GAVE_CORNER),
    kind("missed-corner", corners::missed, ANY, 170, &faults::MISSED_CORNER),
    kind("stepping-stone", corners::stepping_stone, ANY, 122, &faults::BY_CORNER),
    kind("x-square", corners::x_square, ANY, 131, &faults::BY_CORNER),
    kind("c-square", corners::lone_c_square, ANY, 85, &faults::BY_CORNER),
    kind("loses-corner", corners::loses, -2, 122, &faults::LOST_CORNER),
    kind("missed-cut", diagonals::missed_cut, 13, 145, &faults::DIAGONAL),
    kind("forgoes-corner", corners::forgoes, 1, 135, &faults::FORGONE_CORNER),
    kind("corner-could-wait", corners::could_wait, 13, 144, &faults::HASTY_CORNER),
    kind("missed-diagonal", diagonals::missed, 13, 141, &faults::DIAGONAL),
    kind("gave-diagonal", diagonals::gave, 9, 123, &faults::DIAGONAL),
    kind("corner-wedge", wedges::after_corner, 13, 181, &faults::POISONED_CORNER),
    kind("wedge", wedges::allowed, 0, 116, &faults::WEDGE),
    kind("missed-wedge", wedges::missed, 3, 133, &faults::MISSED_WEDGE),
    kind("missed-attack", wedges::missed_attack, 6, 161, &faults::UNBALANCED),
    kind("missed-sacrifice", wedges::missed_sacrifice, 6, 142, &faults::SACRIFICE),
    kind("unbalanced", wedges::unbalanced, 9, 117, &faults::UNBALANCED),
    kind("edge-retaken", edges::retaken, 6, 92, &faults::GAVE_EDGE),
    kind("gave-edge", edges::gave, ANY, 35, &faults::GAVE_EDGE),
    kind("missed-edge", edges::missed, 0, 111, &faults::MISSED_EDGE),
    kind("missed-safe", ending::missed_safe, ANY, 31, &faults::MISSED_SAFE),
    kind("gave-safe", ending::gave_safe, ANY, 28, &faults::GAVE_SAFE),
    kind("forced-pass", timing::forced_pass, -2, 147, &faults::FORCED_PASS),
    kind("missed-pass", timing::missed_pass, 2, 107, &faults::MISSED_PASS),
    kind("wrong-order", timing::wrong_order, -4, 116, &faults::ORDER),
    kind("contested", timing::contested, -4, 91, &faults::ORDER),
    kind("even-pocket", pockets::even, -4, 126, &faults::PARITY),
    kind("odd-pocket", pockets::odd, -10, 145, &faults::PARITY),
    kind("let-in", pockets::let_in, -7, 133, &faults::ACCESS),
    kind("shut-out", pockets::shut_out, -4, 135, &faults::ACCESS),
    kind("missed-squeeze", room::missed_squeeze, ANY, 175, &faults::SQUEEZE),
    kind("breaks-wall", room::breaks_wall, 1, 28, &faults::WALL),
    kind("frontier", room::frontier, -4, 38, &faults::FRONTIER),
    kind("more-replies", room::more_replies, -4, 27, &faults::MORE_REPLIES),
    kind("cramped", room::cramped, -3, 23, &faults::FEWER_MOVES),
    kind("quiet-reply", room::quiet_reply, -10, 100, &faults::EASY_REPLY),
    kind("easy-reply", room::easy_reply, 1, 101, &faults::EASY_REPLY),
    kind("sweep", ending::sweep, -12, 44, &faults::COUNT),
    kind("fewer-discs", ending::fewer_discs, -4, 40, &faults::COUNT),
    kind("corner-later", outcome::corner, -2, 115, &faults::LOST_CORNER),
    kind("edge-later", outcome::edge, ANY, 22, &faults::GAVE_EDGE),
    kind("pass-later", outcome::own_pass, ANY, 137, &faults::FORCED_PASS),
    kind("missed-pass-later", outcome::missed_pass, ANY, 135, &faults::MISSED_PASS),
];

/// Tallies some moves on. They show what a move leads to, but not what in it was wrong, so they
/// serve only where no cause does.
pub(super) static SYMPTOMS: &[Kind] = &[
    kind("cramped-later", outcome::far_fewer_moves, -2, 17, &faults::FEWER_MOVES),
    kind("moves-later", outcome::moves, 1, 19, &faults::FEWER_MOVES),
    kind("safe-later", outcome::safe_discs, -9, 12, &faults::GAVE_SAFE),
    kind("frontier-later", outcome::frontier, -1, 18, &faults::FRONTIER),
];

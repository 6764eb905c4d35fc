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
    /// [balance](Comparison::balance) at which this one was right four times in five.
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
        (balance >= self.needs + *BIAS).then(|| (self.find)(comparison))?
    }
}
static BIAS: std::sync::LazyLock<i32> =
    std::sync::LazyLock::new(|| std::env::var("B").map_or(0, |it| it.parse().unwrap()));

/// The plainest first.
pub(super) static KINDS: &[Kind] = &[
    kind("wipeout", ending::wipeout, ANY, 649, &faults::WIPEOUT),
    kind("opened-corner", corners::gave_beside, ANY, 147, &faults::BY_CORNER),
    kind("gave-corner", corners::gave, ANY, 201, &faults::GAVE_CORNER),
    kind("missed-corner", corners::missed, ANY, 168, &faults::MISSED_CORNER),
    kind("stepping-stone", corners::stepping_stone, ANY, 119, &faults::BY_CORNER),
    kind("x-square", corners::x_square, ANY, 131, &faults::BY_CORNER),
    kind("c-square", corners::lone_c_square, ANY, 89, &faults::BY_CORNER),
    kind("loses-corner", corners::loses, ANY, 115, &faults::LOST_CORNER),
    kind("missed-cut", diagonals::missed_cut, 12, 129, &faults::DIAGONAL),
    kind("forgoes-corner", corners::forgoes, -6, 126, &faults::FORGONE_CORNER),
    kind("corner-could-wait", corners::could_wait, 9, 110, &faults::HASTY_CORNER),
    kind("missed-diagonal", diagonals::missed, 9, 119, &faults::DIAGONAL),
    kind("gave-diagonal", diagonals::gave, 6, 98, &faults::DIAGONAL),
    kind("corner-wedge", wedges::after_corner, 12, 151, &faults::POISONED_CORNER),
    kind("wedge", wedges::allowed, 0, 111, &faults::WEDGE),
    kind("missed-wedge", wedges::missed, 4, 140, &faults::MISSED_WEDGE),
    kind("missed-attack", wedges::missed_attack, -2, 160, &faults::UNBALANCED),
    kind("missed-sacrifice", wedges::missed_sacrifice, 1, 129, &faults::SACRIFICE),
    kind("unbalanced", wedges::unbalanced, 6, 102, &faults::UNBALANCED),
    kind("edge-retaken", edges::retaken, 4, 81, &faults::GAVE_EDGE),
    kind("gave-edge", edges::gave, ANY, 147, &faults::GAVE_EDGE),
    kind("missed-edge", edges::missed, -12, 111, &faults::MISSED_EDGE),
    kind("missed-safe", ending::missed_safe, ANY, 31, &faults::MISSED_SAFE),
    kind("gave-safe", ending::gave_safe, ANY, 28, &faults::GAVE_SAFE),
    kind("forced-pass", timing::forced_pass, -12, 133, &faults::FORCED_PASS),
    kind("missed-pass", timing::missed_pass, -4, 103, &faults::MISSED_PASS),
    kind("wrong-order", timing::wrong_order, -4, 116, &faults::ORDER),
    kind("contested", timing::contested, -6, 86, &faults::ORDER),
    kind("even-pocket", pockets::even, -9, 113, &faults::PARITY),
    kind("odd-pocket", pockets::odd, ANY, 120, &faults::PARITY),
    kind("let-in", pockets::let_in, -9, 134, &faults::ACCESS),
    kind("shut-out", pockets::shut_out, -6, 127, &faults::ACCESS),
    kind("missed-squeeze", room::missed_squeeze, ANY, 165, &faults::SQUEEZE),
    kind("breaks-wall", room::breaks_wall, 0, 28, &faults::WALL),
    kind("frontier", room::frontier, -4, 38, &faults::FRONTIER),
    kind("more-replies", room::more_replies, -4, 27, &faults::MORE_REPLIES),
    kind("cramped", room::cramped, -6, 23, &faults::FEWER_MOVES),
    kind("quiet-reply", room::quiet_reply, -12, 100, &faults::EASY_REPLY),
    kind("easy-reply", room::easy_reply, -4, 92, &faults::EASY_REPLY),
    kind("sweep", ending::sweep, -12, 44, &faults::COUNT),
    kind("fewer-discs", ending::fewer_discs, -4, 40, &faults::COUNT),
    kind("corner-later", outcome::corner, -3, 114, &faults::LOST_CORNER),
    kind("edge-later", outcome::edge, ANY, 22, &faults::GAVE_EDGE),
    kind("fewer-turns", outcome::turns, ANY, 113, &faults::FORCED_PASS),
    kind("cramped-later", outcome::far_fewer_moves, -2, 17, &faults::FEWER_MOVES),
    kind("moves-later", outcome::moves, 1, 19, &faults::FEWER_MOVES),
    kind("safe-later", outcome::safe_discs, -9, 12, &faults::GAVE_SAFE),
    kind("frontier-later", outcome::frontier, -2, 18, &faults::FRONTIER),
];

//! Why a move lost: facts on the board that set it apart from the better move.
//!
//! A finder gives a cause only if it holds after the move played and not after the better move, and
//! if the best play that follows bears it out. Their order and thresholds come from reading
//! explanations against the board, in games between the lower levels.

mod cause;
mod comparison;
mod corners;
mod edges;
mod ending;
mod kinds;
mod markers;
mod room;
mod timing;

pub(crate) use cause::Cause;
pub(crate) use comparison::Comparison;

use reversi_board::MarkKind;

use crate::Theme;

type Finder = fn(&Comparison) -> Option<Cause>;

/// The weightiest and plainest first.
const FINDERS: &[Finder] = &[
    ending::wipeout,
    corners::missed,
    corners::gave,
    corners::gave_for_later,
    edges::wedge,
    corners::stepping_stone,
    timing::missed_pass,
    edges::retaken,
    corners::x_square,
    ending::missed_safe,
    ending::gave_safe,
    timing::wrong_order,
    edges::gave,
    ending::even_pocket,
    timing::forced_pass,
    corners::loses,
    corners::forgoes,
    ending::odd_pocket,
    room::missed_squeeze,
    room::frontier,
    edges::missed_wedge,
    edges::missed_several,
    room::mobility,
    room::quiet_reply,
    room::new_replies,
    edges::missed,
    room::easy_reply,
    ending::sweep,
    ending::fewer_discs,
    corners::put_off,
    timing::strong_reply,
    room::missed_quiet_move,
    corners::lone_c_square,
    edges::early,
    room::cramped_later,
    room::second_outside_disc,
    room::slight_mobility,
    timing::spare_move,
    room::fewer_options,
];

/// The first cause that holds, and what it leads to if that makes it plainer.
pub(crate) fn find(comparison: &Comparison) -> Vec<Cause> {
    let cause = FINDERS.iter().find_map(|finder| finder(comparison));
    // Whoever is blamed for taking a corner must first hear that it was not running away.
    if let Some(haste) = corners::could_wait(comparison) {
        let is_apart =
            |it: &Cause| it.kind.theme != haste.kind.theme && !it.marks_any(MarkKind::Corner);
        let price = cause.filter(is_apart);
        return [haste].into_iter().chain(price).collect();
    }
    let Some(cause) = cause else { return Vec::new() };
    let names_reply = cause.marks_any(MarkKind::Reply);
    let sequel = match cause.kind.theme {
        _ if cause.kind == kinds::EARLY_EDGE => room::slight_mobility(comparison),
        Theme::Frontier if !names_reply => room::mobility(comparison),
        Theme::Edges | Theme::Wedges if names_reply => corners::then_loses(comparison),
        _ => None,
    };
    [cause].into_iter().chain(sequel).collect()
}

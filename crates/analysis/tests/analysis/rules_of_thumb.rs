//! Each kind of reason, tried on pairs of moves whose values it does not know.

use reversi_analysis::Trial;

use crate::fixtures::LOWER_LEVELS;

/// With fewer, the share says little.
const ENOUGH_PAIRS: usize = 1000;

/// These values are only a quick look's. docs/internals/explanations.md has the table for finished
/// reviews, in which the rare kinds have enough pairs too.
#[test]
fn the_move_that_a_reason_blames_is_the_worse_one_three_times_in_four() {
    let games = LOWER_LEVELS.iter().take(50);
    let positions =
        games.flat_map(|(game, values)| game.plies().filter_map(|it| values.get(it.before)));
    let mut trials = Trial::of_all_kinds(positions);
    trials.retain(|it| it.pairs >= ENOUGH_PAIRS);
    assert!(trials.len() >= 25, "only {} kinds came up often", trials.len());
    trials.retain(|it| 4 * it.borne_out < 3 * it.pairs);
    assert_eq!(trials, []);
}

use reversi_learn::Progress;
use reversi_learn::progress::Rating;

use crate::{NOW, puzzle};

/// Each puzzle is as hard as the rating so far. The player solves just the share that Elo's curve
/// expects of `strength`, evenly spread.
fn after(puzzles: u64, strength: f64) -> Progress {
    let (mut progress, mut owed) = (Progress::default(), 0.5);
    for number in 0..puzzles {
        let difficulty = progress.rating();
        owed += 1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - strength) / 400.0));
        let solved = owed >= 1.0;
        owed -= f64::from(solved);
        progress.record(puzzle(number, difficulty, solved), NOW + number);
    }
    progress
}

#[test]
fn thirty_puzzles_place_a_player_of_any_strength() {
    for strength in (400..=2200).step_by(200).map(f64::from) {
        let rating = f64::from(after(30, strength).rating());
        assert!((rating - strength).abs() < 100.0, "{rating} for {strength}");
    }
}

#[test]
fn it_moves_fast_at_first_and_then_slowly() {
    let ratings = after(100, 800.0).ratings();
    assert_eq!(ratings[0].value.abs_diff(Rating::START), 160);
    assert_eq!(ratings[99].value.abs_diff(ratings[98].value), 16);
}

#[test]
fn a_player_who_solves_nothing_stays_near_the_easiest_puzzles() {
    assert_eq!(after(50, -10_000.0).rating(), 300);
}

#[test]
fn tries_keep_their_order_when_the_clock_goes_back() {
    let mut progress = Progress::default();
    progress.record(puzzle("b", 800, true), NOW);
    progress.record(puzzle("a", 800, false), NOW - 5000);
    assert_eq!(Vec::from_iter(progress.ratings().iter().map(|it| it.solved)), [true, false]);
}

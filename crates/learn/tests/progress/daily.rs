use reversi_learn::progress::Difficulty::{self, Easy, Hard};
use reversi_learn::{Entry, Progress};

use crate::NOW;

fn solving(days: &[(Difficulty, &str)]) -> Progress {
    let mut progress = Progress::default();
    days.iter().for_each(|&(it, date)| progress.record(Entry::daily(it, date.to_owned()), NOW));
    progress
}

#[test]
fn either_puzzle_keeps_a_streak_going_over_the_turn_of_a_year() {
    let days =
        [(Easy, "2026-12-29"), (Hard, "2026-12-31"), (Easy, "2027-01-01"), (Hard, "2027-01-01")];
    assert_eq!(solving(&days).streak("2027-01-01"), 2);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let progress = solving(&[(Easy, "2028-02-28"), (Easy, "2028-02-29")]);
    let days = ["2028-02-27", "2028-02-29", "2028-03-01", "2028-03-02", "soon"];
    assert_eq!(days.map(|today| progress.streak(today)), [0, 2, 2, 0, 0]);
}

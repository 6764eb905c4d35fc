use std::collections::HashSet;

use reversi_engine::{Effort, analyse, balanced_opening};

use crate::fixtures::WEIGHTS;

#[test]
fn openings_are_eight_moves_long_and_vary() {
    let games: Vec<_> = (0..5000).map(balanced_opening).collect();
    assert!(games.iter().all(|game| game.moves().len() == 8));
    let positions: HashSet<_> = games.iter().map(|game| game.position().canonical().0).collect();
    assert!(positions.len() > 400, "{}", positions.len());
}

#[test]
fn review_finds_an_opening_within_three_discs_of_even() {
    for game in (0..10).map(balanced_opening) {
        let best = analyse(game.position(), Effort::Full, &WEIGHTS).moves[0].value;
        assert!(best.abs() <= 300, "{}: {best}", game.transcript());
    }
}

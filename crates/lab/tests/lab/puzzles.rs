use std::process::Command;

use reversi_learn::Puzzle;

use crate::program::{LAB, lab};

fn endings(seed: &str, threads: &str) -> String {
    let mut command = Command::new(LAB);
    command.args(["puzzles", "--each", "4", "--seed", seed]).env("RAYON_NUM_THREADS", threads);
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

#[test]
fn the_seed_decides_the_endings_and_the_number_of_threads_does_not() {
    let list = endings("1", "1");
    assert_eq!(Puzzle::endings(&list).unwrap().len(), 4 * 11);
    assert_eq!(list, endings("1", "3"));
    assert_ne!(list, endings("2", "3"));
}

#[test]
fn the_midgame_positions_cover_every_theme() {
    let puzzles = Puzzle::midgames(&lab("puzzles themes --each 1", "").success()).unwrap();
    let mut themes: Vec<_> = puzzles.iter().filter_map(|puzzle| puzzle.theme).collect();
    themes.dedup();
    assert_eq!(themes, reversi_analysis::Theme::ALL);
}

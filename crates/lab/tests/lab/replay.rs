use std::fs;

use crate::program::{Run, lab};

fn replay(contents: &str) -> Run {
    let file = tempfile::NamedTempFile::with_suffix("-games.txt").unwrap();
    fs::write(&file, contents).unwrap();
    lab(&format!("replay {:?}", file.path()), "")
}

#[test]
fn replay_prints_a_line_a_game() {
    let games = "Game 1\nF5 F4 C3 C6 C5 D6 F3 C4 C7\nGame 2\nf5 f6 d3 g5 h5 h4 f7 h6 pass c5";
    let lines = "f5f4c3c6c5d6f3c4c7\t13\t0\tfinished\nf5f6d3g5h5h4f7h6c5\t5\t8\tunfinished\n";
    let run = replay(games);
    assert_eq!(run.errors, "");
    assert_eq!(run.success(), lines);
}

#[test]
fn a_bad_game_goes_to_standard_error_and_the_others_are_still_printed() {
    let run = replay("f5d6c3a1\nf5d6c3");
    assert_eq!(run.output, "f5d6c3\t5\t2\tunfinished\n");
    assert!(run.errors.starts_with("game 1: move 4, a1, is not legal (the sound part is f5d6c3)"));
    run.assert_fails_with("games.txt: 1 of 2");
}

#[test]
fn a_file_that_is_missing_or_has_no_game_is_named() {
    lab("replay absent.txt", "").assert_fails_with("cannot read absent.txt: ");
    replay("See you soon.").assert_fails_with("-games.txt: ");
}

#[test]
fn a_correction_is_offered_below_the_fault_and_not_printed_as_a_game() {
    let run = replay("f5 d6 3c d3 c4");
    let offer = "  The whole game is legal if move 3 is c3, not 3c. f5d6c3d3c4";
    assert_eq!((&*run.output, run.errors.lines().nth(1)), ("", Some(offer)));
}

#[test]
fn games_are_converted_to_each_form_and_back() {
    let pgn =
        "[Event \"Open\"]\n[Date \"2025-03-01\"]\n[Black \"Ann Lee\"]\nf5 d6 *\n[White \"Bo\"]\nd3";
    let links = "#game=f5d6&dark=Ann%20Lee&date=2025-03-01&event=Open\n#game=d3&light=Bo\n";
    for (form, start) in
        [("link", links), ("pgn", "[Event"), ("sgf", "(;GM[2]"), ("ggf", "(;GM[Othello]")]
    {
        let converted = lab(&format!("replay - --to {form}"), pgn).success();
        assert!(converted.starts_with(start), "{converted}");
        assert_eq!(lab("replay - --to link", &converted).success(), links, "{form}");
    }
}

#[test]
fn what_was_left_out_is_a_warning() {
    let run = replay("[Black \"Ann\"]\nf5 d6 (a1) c3");
    assert!(run.errors.starts_with("warning: game 1: A variation goes wrong"), "{}", run.errors);
    assert_eq!(run.success(), "f5d6c3\t5\t2\tunfinished\n");
}

#[test]
fn what_stands_beside_a_bad_game_is_a_warning_too() {
    let run = replay("[Black \"Ann\"]\nf5 a1 *\nd3c5f6");
    assert!(
        run.errors.contains("\nwarning: game 1: \"d3c5f6\" looks like moves"),
        "{}",
        run.errors
    );
}

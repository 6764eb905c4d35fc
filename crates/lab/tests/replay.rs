//! `reversi-lab replay`, run as a user runs it.

use std::fs;
use std::process::Command;

/// Whether it succeeded, its standard output, and its standard error.
fn replay(contents: Option<&str>) -> (bool, String, String) {
    let folder = tempfile::tempdir().unwrap();
    if let Some(contents) = contents {
        fs::write(folder.path().join("games.txt"), contents).unwrap();
    }
    let mut lab = Command::new(env!("CARGO_BIN_EXE_reversi-lab"));
    let output = lab.current_dir(&folder).args(["replay", "games.txt"]).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

#[test]
fn it_prints_a_line_a_game() {
    let games = "Game 1\nF5 F4 C3 C6 C5 D6 F3 C4 C7\nGame 2\nf5 f6 d3 g5 h5 h4 f7 h6 pass c5";
    let lines = "f5f4c3c6c5d6f3c4c7\t13\t0\tfinished\nf5f6d3g5h5h4f7h6c5\t5\t8\tunfinished\n";
    assert_eq!(replay(Some(games)), (true, lines.to_owned(), String::new()));
}

#[test]
fn a_bad_game_goes_to_standard_error_and_the_others_are_still_printed() {
    let (succeeded, out, errors) = replay(Some("f5d6c3a1\nf5d6c3"));
    assert_eq!((succeeded, &*out), (false, "f5d6c3\t5\t2\tunfinished\n"));
    assert_eq!(
        errors,
        "game 1: move 4, a1, is not legal (the sound part is f5d6c3)\n\
         reversi-lab: bad games in games.txt: 1 of 2\n"
    );
}

#[test]
fn a_file_that_is_missing_or_has_no_game_is_named() {
    for contents in [None, Some("See you soon.")] {
        let (succeeded, out, errors) = replay(contents);
        assert_eq!((succeeded, &*out), (false, ""));
        assert!(errors.starts_with("reversi-lab: cannot read games.txt: "), "{errors}");
    }
}

use std::fs;

use crate::program::lab;

const AFTER_F5: &str = "---------------------------OX------XXX-------------------------- O";
const NINE_EMPTIES: &str = "X-O-OOOOXXO-OOOOOXXXOOOOXXOXOOOOXXOXXXXO-XOOOOX---XX-OXX-OXXXOOO O";

/// The moves and values of a line of `book lookup`.
fn moves(line: &str) -> Vec<(&str, i32)> {
    let words = Vec::from_iter(line.split_whitespace());
    words.chunks(2).map(|pair| (pair[0], pair[1].parse().unwrap())).collect()
}

#[test]
fn lookup_prints_each_move_and_its_value_best_first_or_a_dash() {
    let run = lab("book lookup", &format!("{AFTER_F5}; a note\r\n\n{NINE_EMPTIES}\nXO X\n"));
    let [known, "-"] = Vec::from_iter(run.output.lines())[..] else { panic!("{}", run.output) };
    let known = moves(known);
    assert!(known.is_sorted_by_key(|it| -it.1));
    assert_eq!((known.len(), known[2].0), (3, "f4"));
    run.assert_fails_with("line 4");
}

#[test]
fn a_build_that_is_resumed_gives_the_same_book() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, resumed] = ["whole.bin", "resumed.bin"].map(|name| folder.path().join(name));
    for (file, positions) in [(&whole, 100), (&resumed, 40), (&resumed, 100), (&resumed, 7)] {
        lab(&format!("book build {file:?} --positions {positions} --quick"), "").success();
    }
    assert_eq!(fs::read(&whole).unwrap(), fs::read(&resumed).unwrap());
    assert_eq!(moves(&lab(&format!("book lookup --book {whole:?}"), AFTER_F5).success()).len(), 3);
}

#[test]
fn a_file_that_is_no_book_is_refused_and_left_as_it_is() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "notes").unwrap();
    for command in ["book build --positions 3", "book lookup --book"] {
        lab(&format!("{command} {:?}", file.path()), "").assert_fails_with("this is not a book");
    }
    assert_eq!(fs::read(&file).unwrap(), b"notes");
}

#[test]
fn master_keeps_to_the_book_unless_that_is_switched_off() {
    // On this budget a search sees next to nothing.
    let script = "genmove b\ngenmove w\n".repeat(4);
    let game = |options| lab(&format!("gtp {options}"), &script).success();
    assert_eq!(game("--move-time 1"), game("--level master"));
    assert_ne!(game("--move-time 1"), game("--move-time 1 --no-book"));
}

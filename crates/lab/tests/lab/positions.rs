use std::fs;

use crate::program::lab;

const START: &str = "---------------------------OX------XO--------------------------- X";
/// Light has no move. Dark then wins at h8, and a1 stays empty.
const LIGHT_PASSES: &str = "-XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXO- O";
const NINE_EMPTIES: &str = "X-O-OOOOXXO-OOOOOXXXOOOOXXOXOOOOXXOXXXXO-XOOOOX---XX-OXX-OXXXOOO O";
const TWENTY_EMPTIES: &str = "-XXX-OO---XXXOO-XXXXOO-OXXXOOXX-XXXOXOXXOXOOOOOX--XO-O-------O-- X";

#[test]
fn perft_prints_the_count() {
    assert_eq!(lab("perft 9", "").success(), "3005288\n");
}

#[test]
fn bench_prints_the_signature() {
    // A change to the search or the weights changes this; any other change must not.
    assert_eq!(lab("bench", "").success(), "4882687\n");
}

#[test]
fn move_prints_a_square_or_a_pass_for_each_line() {
    let input = format!("{NINE_EMPTIES}; A7:+18;\r\n\n{LIGHT_PASSES}\n");
    for level in ["hard", "Master"] {
        assert_eq!(lab(&format!("move --level {level} --seed 5"), &input).success(), "a7\npass\n");
    }
}

#[test]
fn move_answers_the_sound_lines_and_names_the_bad_one() {
    let run = lab("move --level easy", &format!("{START}\nXO X\n"));
    assert_eq!(run.output.lines().count(), 1);
    run.assert_fails_with("line 2");
}

#[test]
fn an_unknown_level_lists_the_known_ones() {
    lab("move --level brutal", "").assert_fails_with("easy, casual, medium, hard, expert and");
}

#[test]
fn solve_prints_move_score_nodes_and_seconds_by_either_rule() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{NINE_EMPTIES}; A7:+18;\n{LIGHT_PASSES}\n")).unwrap();
    for (scoring, score) in [("discs", "-63"), ("tournament", "-64")] {
        let run = lab(&format!("solve {:?} --scoring {scoring}", file.path()), "");
        assert!(run.errors.starts_with("2 positions, "));
        let rows: Vec<Vec<_>> = run.output.lines().map(|row| row.split('\t').collect()).collect();
        assert_eq!([&rows[0][..2], &rows[1][..2]], [["a7", "18"], ["pass", score]]);
        assert!(rows[0][2].parse::<u64>().is_ok() && rows[0][3].parse::<f64>().is_ok());
    }
}

#[test]
fn solve_takes_a_table_size_within_limits() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, NINE_EMPTIES).unwrap();
    let solve = |megabytes| lab(&format!("solve {:?} --hash {megabytes}", file.path()), "");
    assert!(solve(16384).success().starts_with("a7\t18\t"));
    solve(0).assert_fails_with("1..=16384");
}

#[test]
fn solve_gives_the_same_move_and_score_on_any_number_of_threads() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, TWENTY_EMPTIES).unwrap();
    let solve = |threads| lab(&format!("solve {:?} --threads {threads}", file.path()), "");
    let answer =
        |threads| solve(threads).success().split('\t').take(2).collect::<Vec<_>>().join(" ");
    assert_eq!([0, 2, 16].map(answer), [1; 3].map(answer));
    solve(2000).assert_fails_with("0..=1024");
}

#[test]
fn a_file_that_cannot_be_used_is_named() {
    lab("solve absent.obf", "").assert_fails_with("cannot read absent.obf");
    lab("move --level master --weights Cargo.toml", START)
        .assert_fails_with("cannot use Cargo.toml: this is not a weights file");
}

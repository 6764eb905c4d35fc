use crate::program::lab;

/// The last six moves of a drawn game. With the third, Dark turns a win by 6 into a draw.
const ENDING: &str =
    "#game=a6a5h8g8a8b7&start=OOOOOOOXXXXOOOOXOXOXOXOXOOXOXOOX-OOXOXOX-OXXXOOXO-XXXXOX-XXXXX--X";

#[test]
fn review_prints_a_line_a_move() {
    let run = lab("review -", ENDING);
    assert!(run.errors.ends_with("game 1: reviewed\n"), "{}", run.errors);
    let output = run.success();
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(lines.len(), 6);
    assert_eq!(lines[1], "1\t2\ta5\t-6\ta5\t-6\texact\tbest");
    assert_eq!(lines[2], "1\t3\th8\t0\ta8\t6\texact\tmistake");
    assert_eq!(lines[5], "1\t6\tb7\t0\tb7\t0\texact\tforced");
}

#[test]
fn dealt_moves_are_valued_but_not_judged() {
    let output = lab("review -", &format!("{ENDING}&dealt=3")).success();
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(lines[2], "1\t3\th8\t0\ta8\t6\texact\tdealt");
    assert!(!lines[3].ends_with("dealt"));
}

#[test]
fn a_bad_game_keeps_its_number_and_the_others_are_still_reviewed() {
    let run = lab("review -", "f5d6c3a1\nf5d6c3");
    let rows: Vec<Vec<_>> = run.output.lines().map(|row| row.split('\t').collect()).collect();
    assert_eq!([&rows[0][..3], &rows[1][..3]], [["2", "1", "f5"], ["2", "2", "d6"]]);
    assert_eq!(rows[0][6], "estimate");
    assert_eq!(rows[0][3].parse::<i32>().unwrap(), -rows[1][5].parse::<i32>().unwrap());
    run.assert_fails_with("game 1: move 4, a1, is not legal");
}

#[test]
fn reasons_are_two_more_columns_which_are_empty_where_there_is_none() {
    let output = lab("review --reasons -", ENDING).success();
    let rows: Vec<Vec<_>> = output.lines().map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows[1][7..], ["best", "", ""]);
    let [theme, sentences] = rows[2][8..] else { panic!("{:?}", rows[2]) };
    assert!(!theme.is_empty() && sentences.contains("a8"), "{theme} {sentences}");
}

#[test]
fn each_kind_of_reason_is_tried_on_the_pairs_of_moves_in_the_games() {
    let output = lab("reasons -", ENDING).success();
    assert!(output.starts_with("wipeout\t0\t0\t0\n"), "{output}");
    assert!(output.lines().any(|row| row.split('\t').nth(2) == Some("100")), "{output}");
}

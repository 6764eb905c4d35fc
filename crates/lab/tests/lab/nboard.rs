use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::program::{LAB, lab};

const START: &str = "---------------------------O*------*O--------------------------- *";
const NINE_EMPTIES: &str = "*-O-OOOO**O-OOOOO***OOOO**O*OOOO**O****O-*OOOO*---**-O**-O***OOO O";
/// Light has no move. Dark then wins at h8.
const LIGHT_PASSES: &str = "-*************************************************************O- O";

/// As NBoard writes it.
fn set_game(start: &str, moves: &str) -> String {
    format!(
        "set game (;GM[Othello]PC[NBoard]DT[2026-01-02 10:00:00 GMT]PB[B]PW[W]RE[?]TI[15:00]TY[8]BO[8 {start}]{moves};)"
    )
}

/// The answers to `commands` that start with `word`, without it.
fn answers(commands: &[&str], word: &str) -> Vec<String> {
    let output = lab("nboard", &format!("nboard 2\r\n{}\r\n", commands.join("\r\n"))).success();
    output.lines().filter_map(|line| Some(line.strip_prefix(word)?.trim().to_owned())).collect()
}

/// The move and the value of each answer to `go`.
fn moves(commands: &[&str]) -> Vec<String> {
    answers(commands, "===").iter().map(|it| it.rsplit_once('/').unwrap().0.to_owned()).collect()
}

#[test]
fn it_names_itself_answers_ping_and_learn_and_ignores_the_rest() {
    let script = "nboard 2\n\nset contempt 0\nanalyze\nfly me\nping 7\nlearn\nquit\nping 8\n";
    assert_eq!(lab("nboard", script).success(), "set myname reversi-lab\npong 7\nlearned\n");
}

#[test]
fn go_names_a_move_and_leaves_it_for_the_program_to_play() {
    let game = set_game(NINE_EMPTIES, "");
    let moves = moves(&[&game, "go", "go", "move A7/18.00/0.5", "go"]);
    assert_eq!(moves[..2], ["A7/18.00"; 2]);
    assert!(moves[2].ends_with("/-18.00"), "{moves:?}");
}

#[test]
fn a_game_and_its_moves_one_by_one_come_to_the_same() {
    let whole = moves(&["set depth 6", &set_game(START, "B[F5]W[f6/0.00/1.5]B[E6//2.0]"), "go"]);
    assert_eq!(whole.len(), 1);
    assert_eq!(
        moves(&[
            "set depth 6",
            &set_game(START, ""),
            "move F5",
            "move f6/0.00/1.5",
            "move E6//2.0",
            "go"
        ]),
        whole
    );
}

#[test]
fn hint_gives_so_many_moves_at_each_depth_the_best_first() {
    let hints = answers(&["set depth 5", &set_game(START, "B[F5]W[D6]"), "hint 3"], "search");
    let hints: Vec<Vec<_>> = hints.iter().map(|hint| hint.split(' ').collect()).collect();
    assert_eq!(hints.len(), 5 * 3);
    for (depth, pass) in (1..).zip(hints.chunks(3)) {
        assert!(pass.iter().all(|hint| hint[2..] == ["0", &depth.to_string()]), "{pass:?}");
        assert!(pass.is_sorted_by_key(|hint| -hint[1].parse::<f64>().unwrap()), "{pass:?}");
    }
}

#[test]
fn an_ending_is_solved_by_the_tournament_rule_and_a_pass_is_a_move() {
    let game = set_game(LIGHT_PASSES, "");
    assert_eq!(answers(&[&game, "hint 2"], "search"), ["PAH8 -64.00 0 100%"]);
    let moves_in_turn = moves(&[&game, "go", "move PA", "go", "move H8", "go"]);
    assert_eq!(moves_in_turn, ["PA/-64.00", "H8/64.00", "PA/-64.00"]);
    assert_eq!(moves(&[&set_game(LIGHT_PASSES, "W[PA]"), "go"]), ["H8/64.00"]);
}

#[test]
fn a_bad_command_is_named_and_gets_no_answer_about_another_position() {
    let bad_game = set_game(START, "B[A1]");
    for (bad, cause) in [("move A1", "a1 is not legal"), ("move PA", "pass"), (&bad_game, "a1")] {
        let commands = ["set depth 2", bad, "go", &set_game(START, ""), "go"];
        assert!(answers(&commands, "status")[0].contains(cause), "{bad}");
        assert_eq!(moves(&commands).len(), 1, "{bad}");
    }
    assert!(answers(&["set depth deep"], "status")[0].contains("not `deep`"));
}

#[test]
fn ping_stops_a_search_that_would_never_end() {
    let mut engine = Command::new(LAB)
        .arg("nboard")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "nboard 2\nset depth 60\nhint 1").unwrap();
    assert!(lines.any(|line| line.ends_with(" 0 12")));
    writeln!(input, "ping 1").unwrap();
    assert!(lines.any(|line| line == "pong 1"));
    drop(input);
    assert_eq!(lines.next(), None);
    assert!(engine.wait().unwrap().success());
}

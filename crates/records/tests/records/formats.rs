//! PGN, GGF, SGF, Othello Quest and WTHOR.

use crate::expect::{BOARD, DRAW, WIPEOUT, WITH_PASS, gives, labels, only_game, squares};

const TAGS: &str =
    "[Event \"Table a1\"]\n[Date \"2025.03.??\"]\n[Black \"e6\"]\n[White \"\\\"c4\\\" Bo\"]\n\n";

#[test]
fn pgn_gives_its_names_and_its_main_line() {
    let pgn = format!(
        "From the club:\n{TAGS}1. f5 {{d6 is next}} d6 (1... f6 2. e6) 2. c3 $1 ; c4\nd3 *"
    );
    gives(&pgn, &["f5d6c3d3"]);
    assert_eq!(labels(&only_game(&pgn)), ["e6", "\"c4\" Bo", "2025.03"]);
}

#[test]
fn a_pgn_game_ends_at_its_result() {
    gives(
        format!("{TAGS}1. f5 -2\nd6 0-1\nc3\n\n{TAGS}{DRAW} 1/2-1/2\nSee you at a1 (or"),
        &["f5d6", DRAW],
    );
}

#[test]
fn pgn_may_start_from_a_position() {
    for fen in
        [&format!("{BOARD} O"), "8/8/8/3OX3/3XXX2/8/8/8 O", "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1"]
    {
        gives(format!("[FEN \"{fen}\"]\n1. d6"), &[&format!("{BOARD} O d6")]);
    }
}

#[test]
fn pgn_that_is_not_a_whole_reversi_game_is_refused() {
    gives(format!("{TAGS}1. e4 e5 2. Nf3 Nc6"), &["move 1, e4, is not legal"]);
    gives(format!("{TAGS}*"), &["the record has no moves"]);
    gives(
        format!("{TAGS}1. f5 {{good d6 2. c3"),
        &["the record is damaged: a comment or variation is never closed"],
    );
}

#[test]
fn ggf_may_hold_values_times_passes_and_many_games() {
    let game = "(;GM[Othello]PC[x]DT[2025.03.01_10:00:00.UTC]PB[d3]PW[b2]TY[8]\
                B[F5//0.01]W[f6/-2.00/1.5]B[d3]W[g5]B[h5]W[h4]B[f7]W[h6]B[PA]W[c5];)";
    assert_eq!(labels(&only_game(game)), ["d3", "b2", "2025.03.01"]);
    gives(format!("2 {game}(;GM[Othello]B[d3];)\n1 {game}"), &[WITH_PASS, "d3", WITH_PASS]);
    let board = BOARD.replace('X', "*");
    gives(format!("(;GM[Othello]BO[8 {board} O]W[d6];)"), &[&format!("{BOARD} O d6")]);
}

#[test]
fn sgf_may_use_its_own_coordinates_comments_variations_and_set_up() {
    gives("(;FF[4]GM[2]C[e6 \\] B[d3\\]];B[fe]\n;W[df](;B[cc])(;B[ce];W[fd]))", &["f5d6c3"]);
    gives("(;GM[2]SZ[8]AB[ed][de:fe]AW[dd]PL[W];W[df])", &[&format!("{BOARD} O d6")]);
}

#[test]
fn sgf_may_mark_a_pass_as_chess_programs_do() {
    gives("(;GM[2];B[f5];W[f6];B[d3];W[g5];B[h5];W[h4];B[f7];W[h6];B[@@@@];W[c5])", &[WITH_PASS]);
}

#[test]
fn ggf_and_sgf_that_are_not_a_whole_reversi_game_are_refused() {
    for (input, fault) in [
        ("(;GM[1]SZ[19];B[pd])", "this is a record of Go, not of Reversi"),
        ("(;GM[Othello]TY[8a]B[f5];)", "this is a record of anti-Reversi, not of Reversi"),
        ("(;GM[Othello]TY[s10r20]B[f5];)", "the board size is 10; only 8x8 games can be read"),
        ("(;GM[Othello]B[f5]B[d6];)", "move 2, d6, is not legal: it is not Dark's turn"),
        ("(;GM[Othello]B[f5]W[d6", "the record is cut off"),
        ("(;GM[2];B[f5];AB[a1];W[d6])", "the record is damaged: discs are set up between moves"),
    ] {
        gives(input, &[fault]);
    }
    gives("(;GM[Othello]B[f5]W[d\n(;GM[Othello]B[d3];)", &["the record is cut off", "d3"]);
}

fn quest(moves: &str) -> String {
    let turn = |name: &&str| format!(r#"{{"t":10,"m":"{name}"}}"#);
    let turns = squares(moves).iter().map(turn).collect::<Vec<_>>().join(",");
    format!(
        r#"{{"gtype":"reversi","players":[{{"name":"f5"}},{{"name":"\u5c71"}}],
            "position":{{"moves":[{turns},{{"t":5,"s":"LOSE:RESIGN"}}]}},
            "created":"2025-03-01T10:00:00.000Z"}}"#
    )
}

#[test]
fn othello_quest_games_are_found_alone_in_lists_and_in_messages() {
    assert_eq!(labels(&only_game(quest(DRAW))), ["f5", "山", "2025-03-01"]);
    gives(quest(WITH_PASS).replace(r#""m":"c5""#, r#""m":"-"},{"m":"c5""#), &[WITH_PASS]);
    gives(format!(r#"5:::{{"name":"x","args":[{}]}}"#, quest(DRAW)), &[DRAW]);
    gives(format!("[{},{}]", quest(DRAW), quest(WIPEOUT)), &[DRAW, WIPEOUT]);
    gives(format!(r#"{{"start":"{BOARD} O","moves":"d6"}}"#), &[&format!("{BOARD} O d6")]);
}

#[test]
fn othello_quest_json_that_is_not_a_whole_reversi_game_is_refused() {
    gives(quest(DRAW).replace("reversi", "go9"), &["this is a record of go9, not of Reversi"]);
    gives(&quest(DRAW)[..300], &["the record is cut off"]);
}

pub fn wthor(games: &[&str]) -> Vec<u8> {
    let mut file = vec![20, 25, 3, 1, games.len() as u8, 0, 0, 0, 0, 0, 0xe8, 0x07, 8, 0, 22, 0];
    for game in games {
        let code = |name: &[u8]| (name[1] - b'0') * 10 + name[0] - b'a' + 1;
        let mut record = vec![1, 0, 7, 0, 44, 1, 32, 32];
        record.extend(game.as_bytes().chunks(2).map(code));
        record.resize(68, 0);
        file.extend(record);
    }
    file
}

#[test]
fn wthor_gives_each_game_with_its_year_and_player_numbers() {
    gives(wthor(&[DRAW, WITH_PASS, "f5a1"]), &[DRAW, WITH_PASS, "move 2, a1, is not legal"]);
    assert_eq!(labels(&only_game(wthor(&[WIPEOUT]))), ["Player 7", "Player 300", "2024"]);
}

#[test]
fn wthor_that_is_cut_off_or_of_another_size_says_so() {
    let mut file = wthor(&[WIPEOUT, DRAW]);
    gives(&file[..16 + 68 + 20], &[WIPEOUT, "the record is cut off"]);
    gives(&file[..16 + 68], &[WIPEOUT, "the record is cut off"]);
    file[12] = 10;
    gives(&file, &["the board size is 10; only 8x8 games can be read"]);
}

#[test]
fn egaroucids_boards_give_their_moves() {
    let json = r#"{
        "10": {"board_player": 0, "policy": 34}, "9": {"board_player": 0, "policy": 37},
        "4": {"board_player": 34628173824, "board_opponent": 68853694464, "player": 0, "policy": -1},
        "5": {"board_player": 0, "policy": 26}, "6": {"board_player": 0, "policy": 20},
        "7": {"board_player": 0, "policy": 45}, "8": {"board_player": 0, "policy": 44},
        "black_player": "Ann", "white_player": "Bo", "black_discs": 4, "date": "2025-03-01"}"#;
    gives(json, &["f5d6c3d3c4f4"]);
    assert_eq!(labels(&only_game(json)), ["Ann", "Bo", "2025-03-01"]);
}

use crate::expect::{BOARD, WIPEOUT, gives, only_game};

fn rows(row: impl Fn(usize, Vec<String>) -> String) -> String {
    let cells = |at: usize| BOARD[at * 8..][..8].chars().map(String::from).collect();
    (0..8).map(|at| row(at + 1, cells(at)) + "\n").collect()
}

#[test]
fn a_position_may_be_drawn_in_many_ways() {
    let plain = rows(|_, cells| cells.concat());
    for text in [
        format!("{BOARD} O"),
        format!("{BOARD}O"),
        format!("setboard {} o;", BOARD.to_lowercase()),
        format!("{BOARD} O; d6:+0; f6:-1;"),
        format!("{} W", BOARD.replace('-', ".").replace('X', "B").replace('O', "W")),
        format!("{} White", BOARD.replace('X', "*")),
        format!("Puzzle 3, from table a1\n{plain}O\n"),
        format!("{} O", plain.trim().replace('\n', "/")),
        plain.replace('X', "⚫").replace('O', "⚪").replace('-', "🟩") + "White to play",
        format!(
            "  A B C D E F G H\n{}White to move",
            rows(|n, cells| format!("{n} {} {n}", cells.join(" ")))
        ),
        rows(|n, cells| format!("{n} | {} |\n  +---+---+", cells.join(" | ").replace('-', " ")))
            + "O to move",
    ] {
        gives(text, &[&format!("{BOARD} O")]);
    }
}

#[test]
fn moves_may_follow_a_position_and_may_show_whose_turn_it_is() {
    for moves in [" O d6c3", "Od6c3", "\nO\n1. d6 c3", " d6c3"] {
        gives(format!("{BOARD}{moves}"), &[&format!("{BOARD} O d6c3")]);
    }
}

#[test]
fn a_fen_needs_no_pgn_around_it() {
    let (position, game) = (format!("{BOARD} O"), format!("{BOARD} O d6c3"));
    for fen in ["8/8/8/3OX3/3XXX2/8/8/8 O", "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1"] {
        gives(fen, &[&position]);
        gives(format!("Try this: {fen} d6 c3"), &[&game]);
        gives(format!("{fen}\n1. d6 c3\n{fen}\n"), &[&game, &position]);
    }
    gives("8/8/8/3OX3/3XXX1/8/8/8 O", &["the position has 63 squares that can be read, not 64"]);
}

#[test]
fn a_fen_with_a_pocket_has_dark_in_capitals_and_row_1_first() {
    let board = "8/8/8/3pP3/3PPP2/8/8/8[PPPppp]";
    for (fields, side) in [("b - - 0 1", "O"), ("w - - 0 1", "X"), ("b", "O")] {
        gives(format!("{board} {fields}"), &[&format!("{BOARD} {side}")]);
        gives(format!("[FEN \"{board} {fields}\"]\n*"), &[&format!("{BOARD} {side}")]);
    }
}

#[test]
fn numbers_or_a_description_may_follow_the_side() {
    let (light, dark) = (format!("{BOARD} O"), format!("{BOARD} X"));
    gives(format!("{BOARD} White 43 -2\n{BOARD} Black 7 12\n"), &[&light, &dark]);
    let table = format!("p1;{BOARD};w;Game 3 - 12 AB - d6 +2;\np2;{BOARD};b;Blitz;");
    for separator in [";", ",", "\t", "\";\""] {
        gives(table.replace(';', separator), &[&light, &dark]);
        for moves in ["w;d6 c3", "w;Eve;d6 c3"] {
            gives(format!("{BOARD};{moves}").replace(';', separator), &[&format!("{light} d6c3")]);
        }
    }
}

#[test]
fn a_board_in_a_comment_is_not_another_position() {
    let position = format!("{BOARD} O");
    for margin in ["# ", "# 1 "] {
        let comment = rows(|_, cells| format!("{margin}{}", cells.join(" ")));
        gives(format!("#\n{comment}# Turn: White\n#\n{position}\n#"), &[&position]);
    }
    let corner = BOARD.replacen('-', "X", 1);
    let drawn = rows(|_, cells| cells.join(" ")).replacen('-', "X", 1).replace('X', "#");
    gives(drawn + "O", &[&format!("{corner} O")]);
}

#[test]
fn several_positions_make_a_list() {
    let (light, dark) = (format!("{BOARD} O"), format!("{BOARD} X"));
    gives(format!("{light}; d6:+0;\n{dark};"), &[&light, &dark]);
    gives(format!("{light}; {dark}; {light};"), &[&light, &dark, &light]);
}

#[test]
fn a_picture_of_how_a_game_ended_is_not_another_game() {
    let end = only_game(&WIPEOUT[..16]).game.position();
    gives(format!("{}\n{end}", &WIPEOUT[..16]), &[&WIPEOUT[..16]]);
}

#[test]
fn a_position_is_never_guessed_at() {
    gives(format!("{} O", &BOARD[1..]), &["the position has 63 squares that can be read, not 64"]);
    gives(BOARD, &["the position does not say whose move it is; add X for Dark or O for Light"]);
    let uneven = rows(|n, cells| cells[usize::from(n == 4)..].concat());
    gives(uneven + "O", &["row 4 of the position has 7 squares, not 8"]);
}

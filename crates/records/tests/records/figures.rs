//! Numbered boards, engines' screens, tables and other sites' links.

use reversi_engine::{Color, Square};

use crate::expect::{
    BOARD, DRAW, WIPEOUT, WITH_PASS, gives, links, only_entry, only_game, squares,
};

/// A line for each row, from its number and its cells.
fn numbered(
    game: &str,
    [empty, dark, light]: [&str; 3],
    line: impl Fn(u8, Vec<String>) -> String,
) -> String {
    let cell = |square: Square| match (&*square.to_string(), squares(game)) {
        ("d4" | "e5", _) => light.into(),
        ("e4" | "d5", _) => dark.into(),
        (name, moves) => {
            moves.iter().position(|&it| it == name).map_or(empty.into(), |at| (at + 1).to_string())
        }
    };
    let cells = |row| Square::all().filter(|square| square.row() + 1 == row).map(cell).collect();
    (1..=8).map(|row| line(row, cells(row)) + "\n").collect()
}

fn boxed(game: &str) -> String {
    numbered(game, ["", "##", "()"], |row, cells| {
        format!("{row} |{}", String::from_iter(cells.iter().map(|cell| format!("{cell:>2}|"))))
    })
}

#[test]
fn a_numbered_board_is_a_game() {
    for game in [DRAW, WITH_PASS, "c4"] {
        for text in [
            format!("Ann - Bo\n\n    a  b  c  d  e  f  g  h\n{}", boxed(game)),
            boxed(game).replace('\n', "\n  +--+--+--+--+--+--+--+--+\n"),
            numbered(game, ["", "●", "○"], |row, cells| format!("{row}\t{}", cells.join("\t"))),
            numbered(game, ["", "", ""], |_, cells| cells.join(",")),
            numbered(game, [".", "X", "O"], |row, cells| {
                format!("{row} {} {row}", cells.join("  "))
            }),
            numbered(game, ["--", "##", "()"], |row, cells| {
                format!("<param name=\"L{row}\" value=\"{}\">", cells.join(" "))
            }),
            numbered(game, [" ", "X", "O"], |row, cells| {
                format!("| {row} | {} |", cells.join(" | "))
            }),
            format!("{game}\n\n{}", boxed(game)),
        ] {
            gives(text, &[game]);
        }
    }
    gives(numbered(DRAW, ["", " ", " "], |_, cells| cells.join(" ")), &[DRAW]);
    gives(numbered(DRAW, ["", "0", "0"], |_, cells| cells.join(".0,") + ".0"), &[DRAW]);
    gives(boxed(DRAW) + "\n" + &boxed(WIPEOUT), &[DRAW, WIPEOUT]);
}

#[test]
fn a_number_that_is_missing_unreadable_or_doubled_is_a_fault() {
    let missing = boxed(DRAW).replace("13", "  ");
    gives(&missing, &["moves are missing: the numbering jumps from 12 to 14"]);
    assert_eq!(only_entry(missing).unwrap_err().correction.unwrap().record.game.transcript(), DRAW);
    gives(boxed(DRAW).replace("60", "6O"), &["the record is damaged: cannot read \"6O\""]);
    gives(boxed(DRAW).replace("14", "13"), &["the number 13 stands on both g3 and f7"]);
}

/// The rows of the board after `game`, with a space after each square.
fn rows(game: &str, empty: char) -> Vec<String> {
    let end = only_game(game).game.position();
    let symbol =
        |square| end.at(square).map_or(empty, |disc| if disc == Color::Dark { '*' } else { 'O' });
    let cells = Vec::from_iter(Square::all().map(|square| format!("{} ", symbol(square))));
    cells.chunks(8).map(<[_]>::concat).collect()
}

#[test]
fn a_screen_with_a_board_and_its_numbers_is_one_game() {
    let game = &DRAW[..42];
    let numbers = boxed(game);
    let lines = rows(game, '-').into_iter().zip(numbers.lines()).zip(1..);
    let screen: String = lines
        .map(|((row, numbers), n)| format!("{n} {row}{n}   9 discs   {numbers} {n}\n"))
        .collect();
    gives(format!("  A B C D E F G H    BLACK    A  B  C  D  E  F  G  H\n{screen}"), &[game]);
}

#[test]
fn blanks_under_the_letters_are_empty_squares_and_the_moves_beside_them_are_skipped() {
    let mut screen = String::from("    a b c d e f g h\n\n");
    for (row, n) in rows(&DRAW[..42], ' ').iter().zip(1..) {
        screen += &format!(" {n}  {row}    {}   {n}. c7  c2\n", if n == 7 { "(O)" } else { "   " });
    }
    gives(screen, &[&only_game(&DRAW[..42]).game.position().to_string()]);
}

#[test]
fn a_tables_columns_give_names_events_and_dates() {
    let table = format!(
        "Our games\n\nid,Tournament,blackPlayerId,blackPlayerName,White,Date,Moves\n\
         1,Open,7,\"Lee, Ann\",e6,2025-03-01,{WIPEOUT}\n,,,,,,\n2,,8,Cy,Di,,f5 d6\n"
    );
    for separator in [",", ";", "\t"] {
        let table = table.replace(',', separator).replace(&format!("Lee{separator}"), "Lee,");
        let first = format!("game={WIPEOUT}&dark=Lee%2C%20Ann&light=e6&date=2025-03-01&event=Open");
        assert_eq!(links(&table), [&first, "game=f5d6&dark=Cy&light=Di"]);
    }
    assert_eq!(links("moves,dark,light\nf5d6c3,5,2"), ["game=f5d6c3"]);
    gives("No,Black,White,Remark\n1,f5,d6,\n2,c3,d3,", &["f5d6c3d3"]);
}

#[test]
fn other_sites_links_hold_games_and_positions() {
    for link in [
        format!("https://example.org/view.html?size=M&kifu={DRAW}&mark=1"),
        format!(
            "<iframe src=\"https://example.org/v?a=b&amp;g={}&amp;n=3\"></iframe>",
            DRAW.to_uppercase()
        ),
        format!("(see https://example.org/games/{DRAW})."),
        format!("Opening: f5 f6 e6 f4\nhttps://example.org/?ts={}", squares(DRAW).join("%20")),
        format!("{DRAW}\nhttps://example.org/?moves={DRAW}"),
    ] {
        gives(link, &[DRAW]);
    }
    let link = format!("https://example.org/v?start_board={BOARD}&start_color=white");
    gives(&link, &[&format!("{BOARD} O")]);
    gives(link + "&kifu=d6c3", &[&format!("{BOARD} O d6c3")]);
    gives(format!("{WIPEOUT}\nhttps://example.org/?kifu={DRAW}"), &[WIPEOUT, DRAW]);
    gives("https://example.org/?kifu=f5d6c9", &["move 3, c9, is not a square from a1 to h8"]);
}

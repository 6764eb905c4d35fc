//! Lines that name the players or the side to move, above or below their records.

use reversi_records::{Note, Omission};

use crate::expect::{
    BOARD, DRAW, WIPEOUT, WITH_PASS, entries, gives, links, omissions, only_game, outcomes,
};

fn drawn() -> String {
    (0..8).map(|row| format!("{}\n", &BOARD[row * 8..][..8])).collect()
}

#[test]
fn the_side_to_move_may_stand_above_each_board_or_below_it() {
    let (board, [dark, light]) = (drawn(), ["X", "O"].map(|side| format!("{BOARD} {side}")));
    for [for_dark, for_light] in [
        ["No. 4: Black to move", "No. 5: White to move"],
        ["Black (X) to play:", "White (O) to play:"],
        ["X", "O"],
        ["第1問 黒番", "第2問 白番"],
    ] {
        for gap in ["", "\n"] {
            let captions = [for_dark, for_light, for_light, for_dark];
            let above = captions.map(|caption| format!("{caption}\n{board}"));
            let below = captions.map(|caption| format!("{board}{caption}\n"));
            gives(above.join(gap), &[&dark, &light, &light, &dark]);
            gives(below.join(gap), &[&dark, &light, &light, &dark]);
        }
    }
}

#[test]
fn names_may_stand_above_each_game_or_below_it() {
    let games = [(DRAW, "Eve", "Fay"), ("f5d6c3", "Gus", "Hal"), (WIPEOUT, "Ivy", "Jo")];
    let expected =
        games.map(|(game, dark, light)| format!("game={game}&dark={dark}&light={light}"));
    for layout in
        ["NAMES\nGAME", "GAME\nNAMES", "NAMES\n\nGAME", "GAME\nBoard: 2\nNAMES\nDiscs: 31"]
    {
        for gap in ["\n", "\n\n"] {
            let texts = games.map(|(game, dark, light)| {
                layout
                    .replace("GAME", game)
                    .replace("NAMES", &format!("Black: {dark}\nWhite: {light}"))
            });
            assert_eq!(links(texts.join(gap)), expected, "{layout}");
            assert_eq!(omissions(texts.join(gap)), [None, None, None], "{layout}");
        }
    }
}

#[test]
fn one_game_takes_the_lines_on_both_sides() {
    let text = format!("Event: Town Cup\n{DRAW}\nWhite: Fay\nYear: 2019\nNotes: Why: g7 too soon");
    assert_eq!(links(&text), [format!("game={DRAW}&light=Fay&date=2019&event=Town%20Cup")]);
    assert_eq!(only_game(text).note, Note::new("Why: g7 too soon"));
    assert_eq!(links("Date: 2019-05-04\nYear: 2019\nf5d6"), ["game=f5d6&date=2019-05-04"]);
}

#[test]
fn notes_add_up_and_counts_of_discs_are_no_names() {
    let text = format!("Black: Eve\nNote: Blitz\n{DRAW}\nBlack: 32\nWhite: 32\nNote: Close");
    assert_eq!(links(&text), [format!("game={DRAW}&dark=Eve")]);
    assert_eq!(only_game(text).note, Note::new("Blitz\nClose"));
}

#[test]
fn a_text_too_long_to_keep_gives_each_game_its_caption() {
    let text = String::from_iter((0..50_001).map(|it| format!("Event: E{it}x\nf5d6c3\n\n")));
    let expected = (0..50_001).map(|it| format!("game=f5d6c3&event=E{it}x"));
    assert!(links(text).into_iter().eq(expected));
}

#[test]
fn each_kind_of_line_has_its_own_side() {
    let board = drawn();
    let text = format!("Black: Eve\n{board}White to move\nBlack: Gus\n{board}Black to move");
    let expected = [("O", "Eve"), ("X", "Gus")];
    assert_eq!(
        links(text),
        expected.map(|(side, name)| format!("game=&start={BOARD}{side}&dark={name}"))
    );
}

#[test]
fn blank_lines_decide_where_the_ends_of_the_text_do_not() {
    let [first, second] = [DRAW, WIPEOUT].map(|game| format!("game={game}"));
    let below = format!("{DRAW}\nBlack: Eve\n\n{WIPEOUT}");
    assert_eq!(links(below), [first.clone() + "&dark=Eve", second.clone()]);
    let above = format!("{DRAW}\n\nBlack: Eve\n{WIPEOUT}");
    assert_eq!(links(above), [first, second + "&dark=Eve"]);
}

#[test]
fn a_name_that_could_go_with_either_game_goes_with_neither_and_is_reported() {
    let doubt = Some(Omission::UnclearCaption("Black: Eve".into()));
    for (text, expected) in [
        (format!("{DRAW}\nBlack: Eve\n{WIPEOUT}"), [None, doubt.clone()]),
        (format!("Black: Eve\n{DRAW}\nBlack: Eve\n{WIPEOUT}\nBlack: Jo"), [doubt.clone(), doubt]),
    ] {
        assert_eq!(links(&text), [DRAW, WIPEOUT].map(|game| format!("game={game}")));
        assert_eq!(omissions(text), expected);
    }
}

#[test]
fn a_side_that_could_go_with_either_board_is_a_fault() {
    let board = drawn();
    let told = "it is not clear which position \"White to move\" is about";
    assert!(outcomes(format!("White to move\n{board}Black to move"))[0].starts_with(told));
    for text in [
        format!("{board}White to move\n{board}"),
        format!("White to move\n{board}White to move\n{board}Black to move"),
    ] {
        assert!(entries(&text).unwrap().iter().all(Result::is_err), "{text}");
        assert!(outcomes(&text)[1].starts_with(told), "{text}");
    }
}

#[test]
fn a_side_before_each_move_is_no_name() {
    let text = "Black: f5\nWhite: f6\nBlack: d3\nWhite: g5 (odd)\nBlack: h5\nWhite: h4\nBlack: f7\n\
                White: h6\nBlack: pass\nWhite: c5";
    assert_eq!((links(text), omissions(text)), (vec![format!("game={WITH_PASS}")], vec![None]));
}

#[test]
fn the_words_beside_each_game_of_a_list_name_it() {
    let names = [("f5d6c3d3c4", "Mine"), ("f5f6e6f4g5", "Two wings"), ("f5f4e3f6d3", "虎")];
    for layout in ["GAME     NAME", "NAME\tGAME", "7. NAME: GAME", "GAME,\"NAME\",12"] {
        let rows = names.map(|(game, name)| layout.replace("GAME", game).replace("NAME", name));
        let entries = entries(format!("3\n{}", rows.join("\n"))).unwrap();
        assert_eq!(entries.len(), names.len());
        for (entry, (game, name)) in entries.into_iter().zip(names) {
            let record = entry.unwrap();
            assert_eq!((&*record.game.transcript(), record.omission), (game, None));
            assert!(record.event.unwrap().as_str().contains(name), "{layout}");
        }
    }
    assert_eq!(links("My game: f5d6c3d3c4"), ["game=f5d6c3d3c4"]);
}

#[test]
fn a_problem_keeps_its_title_as_its_note() {
    let board = drawn();
    for (text, title) in [
        (format!("Problem 1: Black to move\n{board}"), Some("Problem 1")),
        (format!("{board}White to play (No. 4)"), Some("No. 4")),
        (format!("第1問 黒番\n{board}"), Some("第1問")),
        (format!("Problem 12\n{board}Black to move"), Some("Problem 12")),
        (format!("study-1;{BOARD};b;Round 2"), Some("study-1")),
        (format!("Player to move: Black\n{board}"), None),
        (format!("Here is the position:\n{board}Black to move"), None),
    ] {
        assert_eq!(only_game(&text).note.as_ref().map(Note::as_str), title, "{text}");
    }
}

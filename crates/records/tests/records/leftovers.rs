//! What looks like moves or names is either used or reported.

use reversi_records::Omission;

use crate::expect::{DRAW, WIPEOUT, gives, omissions, only_entry, squares};

fn unused(text: &str) -> Option<Omission> {
    Some(Omission::Unused(text.into()))
}

const FORMS: [&str; 4] = [
    "[Black \"Eve\"]\n\n1. d3 c5 2. f6 *",
    "(;GM[2];B[dc];W[ce];B[ff])",
    "(;GM[Othello]B[d3]W[c5]B[f6];)",
    r#"{"moves":["d3","c5","f6"]}"#,
];

#[test]
fn moves_or_names_beside_any_form_are_reported() {
    for form in FORMS {
        assert_eq!(omissions(format!("From table a1:\n{form}\n{form}\nWas g7 bad?")), [None, None]);
        for beside in
            ["f5d6c3d3c4", "F5 D6", "White: Fay", "Eve vs Fay", "Eve - Fay Orr", "#game=f5"]
        {
            assert_eq!(omissions(format!("{beside}\n{form}\n{form}")), [unused(beside), None]);
            assert_eq!(omissions(format!("{form}\n{beside}\n{form}")), [None, unused(beside)]);
            assert_eq!(omissions(format!("{form}\n{form}\n\n{beside}")), [None, unused(beside)]);
        }
        assert_eq!(omissions(format!("{form}\n1. f5 d6\n2. c3")), [unused("f5 d6")]);
    }
}

#[test]
fn a_game_in_a_second_form_is_reported() {
    for first in FORMS {
        for second in FORMS.iter().filter(|second| second[..2] != first[..2]) {
            let told = omissions(format!("{first}\n{second}"));
            assert!(matches!(told[..], [Some(Omission::Unused(_))]), "{first} {second}");
        }
    }
}

#[test]
fn squares_in_a_row_that_are_taken_for_talk_are_reported() {
    let game = "f5 d6 c3 d3 c4 f4";
    for (text, told) in [
        (format!("{game}\nBetter: f6 f3 e6"), "f6 f3 e6"),
        (format!("Tiger opening (f5d6c3d3c4)\n{game}"), "f5d6c3d3c4)"),
        ("f5 d6 [or f6 e6 f4] c3".into(), "f6 e6 f4]"),
        ("f5 d6 # or f6 e6 f4\nc3 d3".into(), "f6 e6 f4"),
        (format!("[Black \"Eve\"]\n{game}\nBetter: f6 f3 e6"), "f6 f3 e6"),
        (format!("{DRAW}\n#game=f5d6"), "#game=f5d6"),
        (format!("Eve vs Fay\n{game}"), "Eve vs Fay"),
        (format!("黒: Eve, 白: Fay\n{game}"), "黒: Eve, 白: Fay"),
    ] {
        assert_eq!(omissions(&text), [unused(told)], "{text}");
    }
}

#[test]
fn ordinary_talk_is_not_reported() {
    for talk in [
        " what now?",
        "\nShould I play h8 or a1?",
        " 21-19",
        " (close game)",
        " 黒21 白19",
        "\nhe resigned",
    ] {
        assert_eq!(omissions(format!("Table a1\n{}{talk}", &DRAW[..40])), [None], "{talk}");
    }
    assert_eq!(omissions(format!("{WIPEOUT} gg")), [None]);
}

#[test]
fn headings_and_chat_around_a_game_are_not_reported() {
    for line in [
        "World Championship - Final",
        "Round Two - Table Four",
        "Thanks - Eve",
        "Dark 34 - 30 Light",
        "My game vs the computer",
        "Here is how I did vs Fay, any tips?",
        "I lost the corners a1, h8 early",
        "The a1-h8 diagonal was the problem",
        "Note: I was Dark\nNote: five minutes each",
        "Date: Mon, 3 Mar 2025 10:00\nSubject: last night",
        "Black: 34\nWhite: 30",
        "(I think g7 was the mistake)",
        "Hi Fay,",
        "ok",
        "W +4",
    ] {
        for game in FORMS.into_iter().chain(["f5d6c3d3c4f4"]) {
            for text in [format!("{line}\n{game}"), format!("{game}\n{line}")] {
                assert_eq!(omissions(&text), [None], "{text}");
            }
        }
    }
}

#[test]
fn players_and_moves_among_other_words_are_still_reported() {
    for line in [
        "Round 3: Eve Orr (1500) vs Fay (1620), rapid",
        "eve99 vs. fay",
        "I should have played f6 f3 there",
        "I should have played f6, f3, e6 there",
    ] {
        let told = omissions(format!("{WIPEOUT}\n\n{line}"));
        assert!(matches!(told[..], [Some(Omission::Unused(_))]), "{line}");
    }
}

#[test]
fn a_name_with_no_game_is_reported() {
    let text = format!("Black: Eve\n{DRAW}\n\nBlack: Gus\n{WIPEOUT}\n\nBlack: Jo");
    assert_eq!(omissions(text), [None, unused("Black: Jo")]);
    let text = format!("Black: Eve\nf5 f6 e6\nhttps://example.org/?kifu={DRAW}");
    assert_eq!(omissions(text), [unused("Black: Eve")]);
}

#[test]
fn a_last_move_that_is_not_a_square_is_reported() {
    let moves = squares(&DRAW[..112]);
    let numbered: String = moves.iter().zip(1..).map(|(to, n)| format!("{n}. {to}\n")).collect();
    for word in ["hi", "gg", "zz", "Hi", "z", "い"] {
        for text in [
            format!("{} {word}", moves.join(" ")),
            format!("{} {word}", moves.concat()),
            format!("{}\n{word}", moves.join("\n")),
            format!("{numbered}57. {word}"),
            format!("[Black \"Eve\"]\n{numbered}57. {word} 32-32"),
        ] {
            assert_eq!(omissions(&text), [Some(Omission::LastWord(word.into()))], "{text}");
        }
    }
}

#[test]
fn question_marks_in_the_place_of_a_move_are_a_fault() {
    for (text, marks) in [("f5 f6 ?? e6", "??"), ("f5f6??e6", "??"), ("f5 f6 ? e6", "?")] {
        gives(text, &[&format!("move 3, {marks}, is not a square from a1 to h8")]);
    }
    gives("f5 f6?? e6? f4 ?", &["f5f6e6f4"]);
}

#[test]
fn a_bad_game_reports_what_stood_beside_it() {
    let bad = only_entry("[Black \"Eve\"]\nf5 d6 3c d3 c4 *\nd3 c5 f6").unwrap_err();
    assert_eq!(bad.omission, unused("d3 c5 f6"));
}

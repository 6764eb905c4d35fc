//! Where a game ends: its last moves must not be lost, nor the next game's or a title's taken in.

use crate::expect::{DRAW, WIPEOUT, WITH_PASS, gives, outcomes, squares};

#[test]
fn a_line_may_end_anywhere_in_a_pass_or_the_move_after_it() {
    let (before, last) = WITH_PASS.split_at(16);
    for mark in ["pass", "PASS", "passed", "pa", "ps", "p", "skip", "--"] {
        for gap in ["", " ", ", "] {
            let text = [&squares(before).join(gap), mark, last].join(gap);
            for at in text.rfind(mark).unwrap()..text.len() {
                gives(format!("{}\n{}", &text[..at], &text[at..]), &[WITH_PASS]);
            }
        }
    }
}

#[test]
fn the_end_of_a_pass_and_the_next_lines_number_make_no_square() {
    for mark in ["pa", "PA", "passed", "passe"] {
        for number in ["5.", "5)", "5"] {
            gives(format!("f5 f6 d3 g5 h5 h4 f7 h6 {mark}\n{number} c5"), &[WITH_PASS]);
        }
    }
}

#[test]
fn the_move_after_a_pass_counts_whatever_words_are_beside_it() {
    let (before, last) = WITH_PASS.split_at(16);
    for ending in ["\npass {} and he gave up", "\nBlack passes, {}", " Black passes {}"] {
        gives(format!("{before}{}", ending.replace("{}", last)), &[WITH_PASS]);
    }
}

#[test]
fn a_pass_between_named_moves_loses_none() {
    let turns = squares(WITH_PASS).into_iter().zip(["Black", "White"].into_iter().cycle());
    let lines: Vec<_> = turns.take(8).map(|(square, side)| format!("{side} {square}")).collect();
    for pass in ["Black pass", "pass", "Black passes"] {
        gives(format!("{}\n{pass}\nWhite c5", lines.join("\n")), &[WITH_PASS]);
    }
}

#[test]
fn a_mangled_last_move_is_a_fault() {
    let moves = squares(&DRAW[..24]);
    let numbered: Vec<_> = moves.iter().zip(1..).map(|(to, n)| format!("{n}. {to}")).collect();
    for sound in [
        moves.concat(),
        moves.concat() + " ",
        moves.concat() + "\n",
        moves.join(" ") + " ",
        format!("My game: {}, ", moves.join(", ")),
        moves.join("\n") + "\n",
        numbered.join(" ") + " 13. ",
        numbered.join("\n") + "\n13. ",
    ] {
        for bad in ["ff", "FF", "f9", "i3", "f"] {
            let cause = format!("move 13, {bad}, is not a square from a1 to h8");
            gives(format!("{sound}{bad}"), &[&cause]);
            gives(format!("{sound}{bad}\n\n{WIPEOUT}"), &[&cause, WIPEOUT]);
        }
    }
    gives(format!("{}\ng3ff", &DRAW[..24]), &["move 13, g3ff, is not a square from a1 to h8"]);
}

#[test]
fn a_short_word_after_a_game_is_not_a_mangled_move() {
    for talk in [" gg", " ok", "\nEd", "\n\nff", "\nI tried g7 as\na last hope"] {
        gives(format!("{}{talk}", squares(&DRAW[..24]).join(" ")), &[&DRAW[..24]]);
    }
    gives("f5 [bk] d6 [a]", &["f5d6"]);
    gives(format!("{WIPEOUT} ff"), &[WIPEOUT]);
}

fn unclear(which: &str) -> String {
    format!("{which}, may belong to another game; join the lines, or put a blank one between")
}

/// Each second game could also be played on from the first.
const SHORT_PAIRS: [[&str; 2]; 3] = [["f5f6", "e6f4"], ["f5f6", "e6f4e3"], ["f5f6", "e6f4c3"]];

#[test]
fn a_blank_line_or_a_title_parts_short_games() {
    for [first, second] in SHORT_PAIRS {
        assert_eq!(outcomes(format!("{first}{second}")), [format!("{first}{second}")]);
        for between in ["\n\n", "\nGame 2\n"] {
            for gap in ["", " ", "\n"] {
                let texts = [first, second].map(|game| squares(game).join(gap));
                gives(texts.join(between), &[first, second]);
            }
        }
    }
    gives("f5f6\nCow: e6f4e3", &["f5f6", "e6f4e3"]);
    gives("f5f6\ne6f4\n\nGame 2\nf5d6", &["f5f6e6f4", "f5d6"]);
}

#[test]
fn a_line_that_could_as_well_be_another_game_is_not_guessed_at() {
    gives("f5f6\ne6f4e3", &[&unclear("move 3, e6"), "e6f4e3"]);
    // The lines after it can settle the matter.
    gives("f5f6\ne6f4e3\nc5c4e7", &["f5f6e6f4e3c5c4e7"]);
    gives("f5 f6\n\ne6 f4\n\nc3 d7", &["f5f6e6f4c3d7"]);
    gives("1. f5 f6\n\n2. e6 f4", &["f5f6e6f4"]);
}

#[test]
fn a_square_in_the_next_title_does_not_lengthen_a_game() {
    for title in ["\nd3 opening", "Table d3", "d3 is best"] {
        gives(format!("f5d6c3\n{title}\nf5f6e6f4"), &["f5d6c3", "f5f6e6f4"]);
    }
    gives("f5d6c3\nd3 opening\nf5f6e6f4", &[&unclear("move 4, d3"), "f5f6e6f4"]);
    gives("f5 d6\nc3 resigns", &["f5d6c3"]);
}

#[test]
fn a_square_in_a_title_does_not_open_the_game_below_it() {
    for title in ["Table d3", "d3", "Ann vs d3", "c4 c5"] {
        for game in ["f5d6c3", "f5f6e6f4"] {
            assert_eq!(outcomes(format!("{title}\n{game}")).last().unwrap(), game, "{title}");
        }
    }
}

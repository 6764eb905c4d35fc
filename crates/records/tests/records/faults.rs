use reversi_records::{Label, MAX_INPUT_BYTES, ReadError};

use crate::expect::{DRAW, WIPEOUT, entries, gives, squares};

#[track_caller]
fn stops(input: &str, cause: &str, sound: &str) {
    let [Err(bad)] = &entries(input).unwrap()[..] else { panic!("{input} was read") };
    let kept = bad.sound.as_ref().map(|record| record.to_transcript()).unwrap_or_default();
    assert_eq!((&*bad.to_string(), &*kept), (cause, sound), "from {input}");
}

#[test]
fn a_fault_names_the_move_and_offers_the_moves_before_it() {
    let sound = &DRAW[..24];
    for gap in ["", " ", ", ", "\n"] {
        let (before, after) = (squares(sound).join(gap), squares(&DRAW[26..]).join(gap));
        for (bad, cause) in [
            ("a1", "move 13, a1, is not legal"),
            ("i9", "move 13, i9, is not a square from a1 to h8"),
            ("f55", "move 13, f55, is not a square from a1 to h8"),
        ] {
            stops(&[&before, bad, &after].join(gap), cause, sound);
            stops(&[&before, bad].join(gap), cause, sound);
        }
        stops(&[&before, "g"].join(gap), "move 13, g, is not a square from a1 to h8", sound);
    }
}

#[test]
fn moves_that_are_missing_extra_or_falsely_passed_are_faults() {
    stops("f4 f5 e6", "move 1, f4, is not legal", "");
    stops("f5 pass d6", "the pass before move 2 is not legal: Light has a move", "f5");
    stops(&format!("{WIPEOUT}a1"), "move 10, a1, is not legal: the game is already over", WIPEOUT);
    stops("1. f5 2. d6 4. c3", "moves are missing: the numbering jumps from 2 to 4", "f5d6");
}

#[test]
fn a_bad_game_costs_no_other_in_its_file() {
    gives(format!("{DRAW}\nf5d6c3a1c4\n{WIPEOUT}"), &[DRAW, "move 4, a1, is not legal", WIPEOUT]);
}

#[test]
fn input_with_no_game_says_what_it_is() {
    assert_eq!(entries("\u{feff} \r\n"), Err(ReadError::Empty));
    assert_eq!(entries(b"See you on Thursday, at a 5 minute game."), Err(ReadError::NoGame));
    assert_eq!(entries(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR f5d6c3d3c4"), Err(ReadError::NotText));
    assert_eq!(entries(br"{\rtf1\ansi\f5 f5d6c3}"), Err(ReadError::RichText));
}

#[test]
fn input_is_refused_from_one_byte_over_the_limit() {
    let mut input = vec![0; MAX_INPUT_BYTES + 1];
    assert_eq!(entries(&input), Err(ReadError::TooLarge));
    // A WTHOR header for a 10x10 board is answered without a look at the rest.
    input[12] = 10;
    assert!(entries(&input[..MAX_INPUT_BYTES]).is_ok());
}

#[test]
fn a_name_is_one_short_line_that_cannot_turn_the_text_around_it() {
    let tidied = |text: &str| Label::new(text).map(|label| label.to_string());
    assert_eq!(tidied(" <b>Ann</b>\n\u{202e}Lee\0").unwrap(), "<b>Ann</b> Lee");
    assert_eq!(tidied(&"é".repeat(1000)).unwrap(), "é".repeat(60));
    assert_eq!(tidied(" ? "), None);
}

#[test]
fn damaged_json_costs_no_game_on_a_later_line() {
    let game = r#"{"position":{"moves":[{"m":"f5"},{"m":"d6"}]}}"#;
    let read = entries(format!("{game}\n{}\n{game}", &game[..38])).unwrap();
    let [Ok(first), Err(bad), Ok(last)] = &read[..] else { panic!("{read:?}") };
    let kept = [first, bad.sound.as_ref().unwrap(), last].map(|record| record.to_transcript());
    assert_eq!(kept, ["f5d6", "f5", "f5d6"]);
}

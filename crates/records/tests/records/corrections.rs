use crate::expect::{DRAW, only_entry, only_game};

/// What is offered for `input`: the sentence and the game.
fn offer(input: &str) -> Option<(String, String)> {
    let correction = only_entry(input).unwrap_err().correction?;
    Some((correction.message().to_string(), correction.record.game.transcript()))
}

#[test]
fn one_wrong_missing_extra_or_misplaced_move_is_put_right() {
    for (right, wrong, change) in [
        ("g3", "g9", "if move 13 is g3, not g9"),
        ("g3", "a1", "if move 13 is g3, not a1"),
        ("g3", "", "if g3 is added as move 13"),
        ("g3", "g3g3", "without the g3 at move 14"),
        ("f7b4", "b4f7", "if move 14, b4, and the next, f7, change places"),
    ] {
        let expected = (format!("The whole game is legal {change}."), DRAW.into());
        assert_eq!(offer(&DRAW.replace(right, wrong)), Some(expected));
    }
}

#[test]
fn a_wrong_move_that_was_legal_is_found_from_the_fault_it_causes_later() {
    let legal = only_game(&DRAW[..24]).game.position().legal_moves().into_iter();
    let wrong = legal.map(|square| square.to_string()).filter(|square| square != "g3");
    let mut offers = wrong.filter_map(|wrong| offer(&DRAW.replace("g3", &wrong))).peekable();
    assert!(offers.peek().is_some());
    assert!(offers.all(|(change, game)| change.contains("move 13 is g3") && game == DRAW));
}

#[test]
fn nothing_is_offered_for_two_faults_or_where_several_moves_would_do() {
    assert_eq!(offer(&DRAW.replace("g3", "g9").replace("h6", "h9")), None);
    assert_eq!(offer("f5 d6 z9"), None);
    assert_eq!(offer("(;GM[Othello]B[f5]W[d9]B[c3]W[d3"), None);
}

#[test]
fn a_corrected_game_keeps_its_names() {
    let bad = only_entry("(;GM[Othello]PB[Ann]B[5f]W[d6]B[c3];)").unwrap_err();
    assert_eq!(bad.correction.unwrap().record.to_fragment(), "game=f5d6c3&dark=Ann");
}

//! Moves with words beside them: none is lost, and none is taken from advice.

use crate::expect::{gives, outcomes};

const SIX: &str = "f5 d6 c3 d3 c4 f4";

#[track_caller]
fn stops_at(text: &str, number: usize) {
    let found = outcomes(text);
    let is_named = found.len() == 1 && found[0].starts_with(&format!("move {number},"));
    assert!(is_named, "{found:?} from:\n{text}");
}

#[test]
fn first_moves_beside_words_count_if_the_game_reads_with_them() {
    for start in ["My game: f5 f6\n", "f5 f6 diagonal opening\n", "f5 f6 oops "] {
        let gap = &start[start.len() - 1..];
        gives(format!("{start}e6 f4{gap}e3 d6"), &["f5f6e6f4e3d6"]);
    }
    gives("f5 f6 then e6 f4 e3 d6 c4 f3 g3 c3", &["f5f6e6f4e3d6c4f3g3c3"]);
}

#[test]
fn a_typo_is_counted_from_first_moves_beside_words() {
    for (moves, number) in [
        ("f5 f6\ne6 f4\ne c5\nc4 e7\nc6 d3\nf3 d6", 5),
        ("1. 5f f6\n2. e6 f4\n3. g5 e7\n4. f7 d6\n5. f3 g6\n6. d8 f8", 1),
        ("f5\n6f\ne6\nf4\ng5", 2),
        ("1. f5 -6\n2. f6 +1\n3. 46 -5", 3),
        ("5f f6\ne6 f4\ne3 d6", 1),
        ("f5 6f\ne6 f4\ne3 d6", 2),
    ] {
        stops_at(&format!("Here is my game against Bo: {moves}"), number);
    }
}

#[test]
fn last_moves_count_before_a_new_sentence() {
    for talk in ["Black wins", "what went wrong?", "should I resign?", "どうでしょう"] {
        gives(format!("f5 d6\nc5 f4\ne3 c6 {talk}"), &["f5d6c5f4e3c6"]);
        gives(format!("f5 d6\nc5 f4\ne3 {talk}"), &["f5d6c5f4e3"]);
        gives(format!("f5d6c3d3c4 f4 {talk}"), &["f5d6c3d3c4f4"]);
        let ranges = format!("1-10: {SIX} c5 b3 c2 e6\n11-12: c6 b4 {talk}");
        gives(ranges, &["f5d6c3d3c4f4c5b3c2e6c6b4"]);
    }
}

#[test]
fn legal_moves_that_may_be_talk_are_a_fault() {
    stops_at("f5d6c3d3c4 f4 lost badly", 6);
    stops_at("f5 d6\nc5 f4\ne3 lost badly", 5);
    stops_at("I played \"f5f6e6f4g5 d6\" and lost", 6);
    stops_at("We began with f5 f6 e6. f4 g5 came soon after", 4);
    stops_at("my game (f5 d6\nc3 d3\nc4 f4\nf6 f3\ne6) was bad", 9);
    stops_at(&format!("{SIX}. c5 what a move"), 7);
    stops_at(&format!("{SIX}\nc5 I think was bad"), 7);
    stops_at(&format!("{SIX}\nLater: c5 b3"), 7);
}

#[test]
fn a_mistyped_last_move_is_a_fault_before_words() {
    for ending in ["bt Black wins", "b Black wins", "5 what now?", "b lost badly"] {
        stops_at(&format!("f5 f6 e6 f4 c3 d7 e7 d6 e3 c5 c6 {ending}"), 12);
    }
    for talk in ["a good game", "as Black", "he resigned", "at the club", "5 minutes left", "34石"]
    {
        gives(format!("{SIX} {talk}"), &["f5d6c3d3c4f4"]);
    }
}

#[test]
fn a_labelled_sequel_counts_and_advice_does_not() {
    for label in ["then", "continued:", "続き", "Midgame:"] {
        gives(format!("Opening: {SIX}\n{label} c5 b3"), &["f5d6c3d3c4f4c5b3"]);
        gives(format!("{SIX}\n{label} c5b3c2e6"), &["f5d6c3d3c4f4c5b3c2e6"]);
    }
    for advice in ["f6 f3 e6 would have been better", "Better: f6 f3 e6"] {
        gives(format!("{SIX}\n{advice}"), &["f5d6c3d3c4f4"]);
    }
}

#[test]
fn a_game_in_brackets_is_read_if_there_is_nothing_else() {
    gives("my game (f5d6c4d3c6f6) was bad", &["f5d6c4d3c6f6"]);
    gives("Tiger (f5d6c3d3c4)\nBuffalo (f5f6e6f4c3)", &["f5d6c3d3c4", "f5f6e6f4c3"]);
    gives("Game # 3: f5d6c3d3c4f4c5b3c2", &["f5d6c3d3c4f4c5b3c2"]);
}

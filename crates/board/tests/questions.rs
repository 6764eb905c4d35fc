//! Questions about a board, typed or by key.

use reversi_board::Question;
use reversi_engine::{Game, Position, Square};

/// Dark wins 13-0.
const WIPEOUT: &str = "f5f4c3c6c5d6f3c4c7";

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn after(moves: &str) -> Game {
    let squares = (0..moves.len()).step_by(2).map(|at| square(&moves[at..at + 2]));
    Game::from_moves(Position::START, squares).unwrap()
}

fn parse(text: &str) -> Question {
    Question::parse(text, |words| words.to_string())
}

fn answer(game: &Game, text: &str) -> String {
    parse(text).answer(game.position(), game.plies().last()).to_string()
}

#[test]
fn each_question_is_answered_from_the_board() {
    let game = after("f5");
    for (question, expected) in [
        ("row 5", "Row 5: d5 Dark, e5 Dark, f5 Dark."),
        ("1", "Row 1 is empty."),
        ("Column D", "Column d: d4 Light, d5 Dark."),
        ("c", "Column c is empty."),
        ("dark", "Dark has 4 discs: e4, d5, e5, f5."),
        ("white", "Light has 1 disc: d4."),
        ("legal moves", "Light can play f4, d6, f6."),
        ("f6?", "f6 would turn e5."),
        ("turn d4", "d4 is taken."),
        ("a1 ?", "a1 would turn no discs."),
        ("last", "Dark played f5 and turned e5."),
        ("score?", "Dark 4, Light 1."),
    ] {
        assert_eq!(answer(&game, question), expected, "{question}");
    }
}

#[test]
fn a_japanese_keyboards_vowels_are_columns() {
    for (typed, name) in [("あ3", "a3"), (" え6 ", "e6"), ("F5", "f5")] {
        assert_eq!(Question::square(typed), Some(square(name)));
        assert_eq!(parse(&format!("{typed}?")), Question::Turns(square(name)));
    }
    assert_eq!(parse("え"), Question::Column(square("e1")));
    assert_eq!(Question::square("い3"), None);
}

#[test]
fn the_start_and_the_end_have_answers_of_their_own() {
    assert_eq!(answer(&Game::default(), "last"), "There is no last move to tell.");
    assert_eq!(answer(&after(WIPEOUT), "moves"), "The game is over.");
    assert_eq!(answer(&after(WIPEOUT), "light"), "Light has no discs.");
}

#[test]
fn what_is_not_understood_asks_for_help() {
    for text in ["", "?", "row", "row 9", "i", "z9", "d3 c5", "黒"] {
        assert_eq!(parse(text), Question::Help, "{text}");
    }
}

#[test]
fn a_key_asks_about_the_square_that_it_is_pressed_on() {
    let at = square("e6");
    assert_eq!(Question::of_key("T", at), Some(Question::Turns(at)));
    assert_eq!(Question::of_key("Tab", at), None);
}

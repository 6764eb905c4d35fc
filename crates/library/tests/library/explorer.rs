//! The moves played from the position on the review's board.

use reversi_engine::{Game, Position, Symmetry};
use reversi_review::Command;
use reversi_store::Action as StoreAction;

use crate::browser::{Action, Browser, EARLY_END, WIPEOUT, pgn};

fn game(transcript: &str) -> Game {
    Game::from_moves(Position::START, Game::read_transcript(transcript).flatten()).unwrap()
}

/// Each move with its games, wins, draws and losses.
fn explored(browser: &Browser, position: Position, next: &str) -> Vec<String> {
    let moves = browser.library.explorer().unwrap().continuations(position, next.parse().ok());
    let text = |it: &reversi_library::Continuation| {
        format!("{} {} +{} ={} -{}", it.square, it.games, it.wins, it.draws, it.losses)
    };
    moves.iter().map(text).collect()
}

fn after(browser: &Browser, transcript: &str) -> Vec<String> {
    explored(browser, game(transcript).position(), "")
}

fn with_games(games: &[&str]) -> Browser {
    let mut browser = Browser::new();
    let files = games.iter().enumerate().map(|(at, it)| pgn(&at.to_string(), "Bo", "", it));
    browser.import(&files.collect::<String>());
    browser.reload();
    browser.visit("#game=");
    browser
}

#[test]
fn games_count_in_any_orientation_and_their_moves_are_turned_to_fit() {
    let turned = Symmetry::OF_START.map(|symmetry| {
        String::from_iter(game(WIPEOUT).moves().iter().map(|&it| symmetry.apply(it).to_string()))
    });
    let [a, b, c, d] = turned.each_ref().map(String::as_str);
    let browser = with_games(&[a, b, c, d, EARLY_END, "f5d6"]);
    assert_eq!(after(&browser, "f5"), ["f4 5 +0 =0 -5", "d6 1 +0 =0 -0"]);
    for symmetry in Symmetry::ALL {
        let position = game("f5f4c3").position().transformed(symmetry);
        let [c6, e6] = ["c6", "e6"].map(|name| symmetry.apply(name.parse().unwrap()));
        let expected = [format!("{c6} 4 +0 =0 -4"), format!("{e6} 1 +0 =0 -1")];
        assert_eq!(explored(&browser, position, ""), expected);
    }
    assert_eq!(after(&browser, ""), ["f5 6 +5 =0 -0"]);
    assert_eq!(explored(&browser, Position::START, "d3"), ["d3 6 +5 =0 -0"]);
}

#[test]
fn a_transposition_and_a_set_up_position_count() {
    let position = game("f5d6c3d3c4").position();
    assert_eq!(position, game("f5d6c4d3c3").position());
    let mut browser = with_games(&["f5d6c3d3c4f4", "f5d6c4d3c3f4", "f5d6c3d3c4"]);
    browser.import(&format!("{position} b3"));
    browser.reload();
    browser.visit("#game=");
    assert_eq!(explored(&browser, position, ""), ["f4 2 +0 =0 -0", "b3 1 +0 =0 -0"]);
}

#[test]
fn the_game_under_review_is_not_shown_alone() {
    let mut browser = with_games(&[WIPEOUT, EARLY_END]);
    browser.visit(&format!("#game={WIPEOUT}&dark=0&light=Bo"));
    assert_eq!(after(&browser, "f5f4c3"), ["c6 1 +0 =0 -1", "e6 1 +0 =0 -1"]);
    assert!(after(&browser, "f5f4c3c6").is_empty());
}

#[test]
fn variations_analyses_and_deleted_games_do_not_count_and_a_game_just_ended_does() {
    let mut browser = with_games(&["f5 d6 (f6)", EARLY_END]);
    let key = browser.rows()[1].key;
    browser.send(Action::Delete(vec![key]));
    browser.visit("#game=f5&analysis=new");
    browser.tell_review(reversi_review::Action::Do(Command::Try("f6".parse().unwrap())));
    browser.visit("#play");
    browser.play("f5f6");
    browser.dispatch(StoreAction::NewGame);
    browser.play(WIPEOUT);
    for _ in 0..2 {
        browser.visit("#game=");
        assert_eq!(after(&browser, "f5"), ["f4 1 +0 =0 -1", "d6 1 +0 =0 -0"]);
        browser.reload();
    }
}

#[test]
fn moves_that_were_on_the_board_before_play_began_do_not_count() {
    let mut browser = Browser::new();
    browser.start_two_players();
    let (given, played) = WIPEOUT.split_at(4);
    let settings = browser.store.round().settings();
    browser.dispatch(StoreAction::Continue { game: game(given), settings });
    browser.play(played);
    browser.reload();
    browser.visit("#game=");
    assert!(after(&browser, "f5").is_empty());
    assert_eq!(after(&browser, given), ["c3 1 +1 =0 -0"]);
}

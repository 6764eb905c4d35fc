//! The moves played from the position on the review's board.

use reversi_engine::{Color, Game, Position, Square, Symmetry};
use reversi_library::{Continuation, Explored, Filter, Score, Shelf};
use reversi_review::Command;
use reversi_route::Spot;
use reversi_store::Action as StoreAction;

use crate::browser::{Action, Browser, EARLY_END, WIPEOUT, pgn};

pub fn game(transcript: &str) -> Game {
    Game::from_moves(Position::START, Game::read_transcript(transcript).flatten()).unwrap()
}

impl Browser {
    pub fn explored(&mut self, position: Position, preferred: &[Square]) -> Explored {
        self.send(Action::Exploring(true));
        let explorer = self.library.catalogue().unwrap().explorer(self.library.explorer_filter());
        explorer.at(position, preferred, 3)
    }
}

/// Each move with its games, wins, draws and losses.
fn explored(browser: &mut Browser, position: Position, next: &str) -> Vec<String> {
    let text = |Continuation { square, score: Score { games, wins, draws, losses } }| {
        format!("{square} {games} +{wins} ={draws} -{losses}")
    };
    browser.explored(position, next.parse().ok().as_slice()).moves.into_iter().map(text).collect()
}

fn after(browser: &mut Browser, transcript: &str) -> Vec<String> {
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
    let mut browser = with_games(&[a, b, c, d, EARLY_END, "f5d6"]);
    assert_eq!(after(&mut browser, "f5"), ["f4 5 +0 =0 -5", "d6 1 +0 =0 -0"]);
    for symmetry in Symmetry::ALL {
        let position = game("f5f4c3").position().transformed(symmetry);
        let [c6, e6] = ["c6", "e6"].map(|name| symmetry.apply(name.parse().unwrap()));
        let expected = [format!("{c6} 4 +0 =0 -4"), format!("{e6} 1 +0 =0 -1")];
        assert_eq!(explored(&mut browser, position, ""), expected);
    }
    assert_eq!(after(&mut browser, ""), ["f5 6 +5 =0 -0"]);
    assert_eq!(explored(&mut browser, Position::START, "d3"), ["d3 6 +5 =0 -0"]);
}

#[test]
fn a_transposition_and_a_set_up_position_count() {
    let position = game("f5d6c3d3c4").position();
    assert_eq!(position, game("f5d6c4d3c3").position());
    let mut browser = with_games(&["f5d6c3d3c4f4", "f5d6c4d3c3f4", "f5d6c3d3c4"]);
    browser.import(&format!("{position} b3"));
    browser.reload();
    browser.visit("#game=");
    assert_eq!(explored(&mut browser, position, ""), ["f4 2 +0 =0 -0", "b3 1 +0 =0 -0"]);
}

#[test]
fn the_games_that_reached_a_position_open_there_the_newest_first() {
    let mut browser = Browser::new();
    browser.import(
        &(pgn("Ann", "Bo", "2019", "f5d6c3d3c4f4") + &pgn("Cy", "Di", "2024", "f5d6c4d3c3")),
    );
    browser.visit("#game=&explore");
    let explored = browser.explored(game("f5d6c3d3c4").position(), &[]);
    let games =
        explored.games.iter().map(|(row, link)| (row.game.labels().dark.as_str(), link.spot));
    assert_eq!(
        Vec::from_iter(games),
        [("Cy", Some(Spot::After(5))), ("Ann", Some(Spot::After(5)))]
    );
}

#[test]
fn it_filters_by_player_colour_and_years_and_follows_the_lists_search() {
    let mut browser = Browser::new();
    let games = [
        pgn("Ann Lee", "Bo", "2019.05.01", "f5d6"),
        pgn("Bo", "Ann Lee", "1/2/2022", "f5f6"),
        pgn("Ann Leeson", "Bo", "2024", "f5f4"),
        pgn("Cy", "Di", "", "f5d6"),
    ];
    browser.import(&games.concat());
    browser.send(Action::NamesChanged(vec!["cy".into()]));
    browser.visit("#game=&explore");
    let replies =
        |browser: &mut Browser| String::from_iter(after(browser, "f5").iter().map(|it| &it[..4]));
    let mut filtered = |change: fn(&mut Filter)| {
        let mut filter = Filter { shelf: Shelf::All, ..Filter::default() };
        change(&mut filter);
        browser.send(Action::FilterExplorer(filter));
        replies(&mut browser)
    };
    assert_eq!(filtered(|_| ()), "d6 2f4 1f6 1");
    assert_eq!(filtered(|it| it.player = "ann lee".into()), "d6 1f6 1");
    assert_eq!(filtered(|it| it.player = "lee".into()), "f4 1d6 1f6 1");
    assert_eq!(
        filtered(|it| (it.player, it.color) = ("Ann Lee".into(), Some(Color::Light))),
        "f6 1"
    );
    assert_eq!(filtered(|it| (it.since, it.until) = (Some(2020), Some(2022))), "f6 1");
    assert_eq!(filtered(|it| it.shelf = Shelf::Own), "d6 1");
    browser.filter(|it| it.text = "leeson".into());
    browser.visit("#game=f5");
    assert_eq!(replies(&mut browser), "f4 1");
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
        assert_eq!(after(&mut browser, "f5"), ["f4 1 +0 =0 -1", "d6 1 +0 =0 -0"]);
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
    assert!(after(&mut browser, "f5").is_empty());
    assert_eq!(after(&mut browser, given), ["c3 1 +1 =0 -0"]);
}

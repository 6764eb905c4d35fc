//! Sorting and narrowing the list, filing an analysis, and a player's page.

use reversi_engine::Color;
use reversi_library::{Ending, Filter, Order, Score};

use crate::browser::{Action, Browser, EARLY_END, WIPEOUT, pgn};
use crate::explorer::game;

fn club() -> Browser {
    let games = [
        pgn("Cy", "Ann", "2023.11.02", EARLY_END),
        pgn("Bo", "Cy", "", "c4e3f6e6f5c5"),
        pgn("Ann", "Bo", "2024.3.1", WIPEOUT),
        pgn("Émile", "Bo", "2023.2.10", "f5d6c4d3c3"),
    ];
    let mut browser = Browser::new();
    browser.import(&games.concat());
    browser
}

fn darks(browser: &mut Browser, change: impl FnOnce(&mut Filter)) -> String {
    Vec::from_iter(browser.filter(change).iter().map(|it| it.game.labels().dark.clone())).join(" ")
}

#[test]
fn the_list_sorts_with_what_is_unknown_last() {
    let mut browser = club();
    for (order, expected) in [
        (Order::Added, "Cy Bo Ann Émile"),
        (Order::Newest, "Ann Cy Émile Bo"),
        (Order::Oldest, "Émile Cy Ann Bo"),
        (Order::Name, "Ann Bo Cy Émile"),
        (Order::Margin, "Cy Ann Bo Émile"),
    ] {
        assert_eq!(darks(&mut browser, |it| it.order = order), expected);
    }
}

#[test]
fn colour_and_result_are_of_the_name_searched_for_or_else_the_players_own() {
    let mut browser = club();
    assert_eq!(
        darks(&mut browser, |it| (it.text, it.color) = ("cy".into(), Some(Color::Light))),
        "Bo"
    );
    browser.send(Action::NamesChanged(vec!["ann".into()]));
    assert_eq!(darks(&mut browser, |it| it.color = Some(Color::Light)), "Cy");
    assert_eq!(darks(&mut browser, |it| it.ending = Some(Ending::Won)), "Ann");
    assert_eq!(darks(&mut browser, |it| it.ending = Some(Ending::Lost)), "Cy");
}

#[test]
fn a_whole_name_finds_that_player_alone() {
    let mut browser = Browser::new();
    browser.import(
        &["Player 12", "Player 12", "Player 1", "Player 7"]
            .into_iter()
            .zip(2001..)
            .map(|(name, year)| pgn(name, "Bo", &year.to_string(), WIPEOUT))
            .collect::<String>(),
    );
    assert_eq!(darks(&mut browser, |it| it.text = "player 1".into()), "Player 1");
    assert_eq!(browser.library.explorer_filter().player, "player 1");
    assert_eq!(
        browser.library.catalogue().unwrap().players("player 1", 1),
        [("Player 1".to_owned(), 1)]
    );
    browser.visit("#openings");
    assert_eq!(browser.library.explorer_filter(), &Filter::everything());
}

#[test]
fn an_openings_name_finds_it_however_it_is_turned_or_reached() {
    let mut browser = club();
    for (text, expected) in
        [("Tiger", "Bo Émile"), ("虎", "Bo Émile"), ("emile tige", "Émile"), ("ti", "")]
    {
        let names = ["Tiger", "虎定石"].map(|it| (game("f5d6c3d3c4").position(), it.to_owned()));
        assert_eq!(
            darks(&mut browser, |it| (it.text, it.vocabulary.openings) =
                (text.into(), names.into())),
            expected
        );
    }
}

#[test]
fn an_analysis_that_is_filed_is_a_played_game_with_its_notes() {
    let mut browser = Browser::new();
    browser.visit("#game=&analysis=new");
    browser.annotate(WIPEOUT, "At the club");
    let won = |it: &mut Filter| it.ending = Some(Ending::WonBy(Color::Dark));
    let key = browser.rows()[0].key;
    assert!(browser.filter(won).is_empty());
    browser.send(Action::File(key));
    browser.reload();
    assert_eq!((browser.rows().len(), browser.deleted().len()), (1, 0));
    assert_eq!(browser.filter(won).len(), 1);
    assert_eq!(browser.filter(|it| it.text = "club".into()).len(), 1);
}

#[test]
fn so_is_one_that_came_as_a_link() {
    let mut browser = Browser::new();
    browser.visit(&format!("#game={WIPEOUT}&analysis=00000000000000aa"));
    browser.send(Action::File("00000000000000aa".parse().unwrap()));
    assert_eq!(browser.library.just_filed().unwrap().game.game(), &game(WIPEOUT));
}

#[test]
fn a_profile_has_each_colours_results() {
    let catalogue = club().library.catalogue().unwrap();
    let [dark, light] = catalogue.profile("bo").sides.map(|it| it.score);
    assert_eq!(dark, Score { games: 1, ..Score::default() });
    assert_eq!(
        (light, light.percent()),
        (Score { games: 2, losses: 1, ..Score::default() }, Some(0))
    );
    let [_, light] = catalogue.profile("Bo").sides.map(|it| it.openings());
    assert_eq!(
        Vec::from_iter(light.iter().map(|it| it.0.to_string())),
        ["Parallel", "Perpendicular", "Tiger"]
    );
    assert_eq!(catalogue.players("", 2), [("Bo".to_owned(), 3), ("Ann".to_owned(), 2)]);
}

use reversi_library::{Effect, Input, Keep, Outcome};
use reversi_route::Route;

use crate::browser::{Action, Browser, WIPEOUT, pgn};

fn tournament() -> String {
    (1..=6).map(|board| pgn(&format!("Ann {board}"), "Bo", "2024.03.09", "f5 d6 c3")).collect()
}

#[test]
fn a_few_games_are_kept_at_once_in_their_order_and_only_once() {
    let mut browser = Browser::new();
    assert_eq!(browser.import(&tournament()), "6 games are now in your library.");
    assert_eq!(browser.library.typed(), "");
    browser.reload();
    let again = tournament() + &pgn("Cy", "Bo", "", "d3").repeat(2);
    assert_eq!(
        browser.import(&again),
        "1 game is now in your library. 7 games were in your library already."
    );
    let names = Vec::from_iter(browser.rows().iter().map(|row| row.game.labels().dark.clone()));
    assert_eq!(names, ["Cy", "Ann 1", "Ann 2", "Ann 3", "Ann 4", "Ann 5", "Ann 6"]);
}

#[test]
fn one_game_is_kept_and_opens_its_review() {
    let mut browser = Browser::new();
    browser.import("1. f5 d6");
    browser.assert_reviews("f5d6");
    browser.reload();
    assert_eq!(browser.moves(), ["f5d6"]);
}

#[test]
fn a_deleted_game_can_be_imported_again() {
    let mut browser = Browser::new();
    browser.import("f5 d6");
    let key = browser.rows()[0].key;
    browser.send(Action::Delete(vec![key]));
    browser.import("f5 d6");
    browser.reload();
    assert_eq!(browser.moves(), ["f5d6"]);
}

#[test]
fn a_bad_game_is_not_kept_until_its_correction_is_accepted() {
    let typo = "f5 f4 c3 c6 5c d6 f3 c4 c7";
    let mut browser = Browser::new();
    assert_eq!(
        browser.import(typo),
        "Could not import. Move 5, 5c, is not a square from a1 to h8."
    );
    let Some(Outcome::Faulty(faulty)) = browser.library.outcome() else { panic!("it is faulty") };
    assert_eq!(faulty.game.as_ref().unwrap().link().href(), "#game=f5f4c3c6");
    assert_eq!(browser.route, Route::Games);
    browser.visit("#game=f5f4c3c6");
    assert_eq!((browser.moves().len(), browser.library.typed()), (0, typo));
    browser.send(Action::Correct(1));
    browser.assert_reviews(WIPEOUT);
    assert_eq!(browser.moves(), [WIPEOUT]);
}

#[test]
fn the_bad_games_among_good_ones_are_shown_and_the_text_stays() {
    let mut browser = Browser::new();
    let text = tournament() + &pgn("Cy", "Bo", "", "f5 d6 a1");
    assert_eq!(browser.import(&text), "6 games are now in your library.");
    assert_eq!((browser.library.faulty()[0].number, browser.library.typed()), (7, text.as_str()));
}

#[test]
fn reading_stops_when_it_is_cancelled_or_the_screen_is_left() {
    let ways: [fn(&mut Browser); 2] = [|it| it.send(Action::CloseImport), |it| it.visit("#play")];
    for stop in ways {
        let mut browser = Browser::new();
        browser.is_stalled = true;
        browser.import("f5 d6");
        assert!(browser.library.is_importing());
        stop(&mut browser);
        assert_eq!(browser.effects.last(), Some(&Effect::StopReading));
        browser.is_stalled = false;
        assert_eq!((browser.moves().len(), browser.library.typed()), (0, "f5 d6"));
    }
}

#[test]
fn too_much_input_is_refused_unread_unless_it_may_be_a_backup() {
    for (name, is_read) in [("games.pgn", false), ("backup.json", true)] {
        let mut browser = Browser::new();
        browser.visit("#games");
        browser.send(Action::Import(Input::Files {
            files: (),
            bytes: 17 << 20,
            name: name.to_owned(),
        }));
        assert_eq!(browser.effects.contains(&Effect::ReadFiles(())), is_read);
        assert_eq!(browser.outcome().contains("over 16 MB"), !is_read);
    }
}

#[test]
fn a_long_import_keeps_only_what_is_asked_for() {
    let mut browser = Browser::new();
    let game =
        |number: usize| pgn(&number.to_string(), "Bo", "", if number == 7 { "f5" } else { "d3" });
    browser.import(&String::from_iter((1..=101).map(game)));
    browser.visit("#game=f5");
    assert_eq!(browser.moves().len(), 0);

    browser.send(Action::Tick(7, true));
    browser.send(Action::Keep(Keep::Ticked));
    assert_eq!((browser.moves(), &browser.route), (vec!["f5".into()], &Route::Games));
    assert!(browser.library.listing().is_some());
}

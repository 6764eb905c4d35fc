//! A game that arrives as a file or a link, and in a backup too, is one game.

use reversi_engine::{Color, Position};
use reversi_library::Format;
use reversi_store::Action as StoreAction;

use crate::browser::{Action, Browser, WIPEOUT, pgn};

/// With one finished game, and that game in each form that it can be sent in.
fn sender() -> (Browser, [String; 4]) {
    let mut browser = Browser::new();
    browser.play(WIPEOUT);
    browser.dispatch(StoreAction::NewGame);
    browser.relabel(|it| (it.dark, it.event) = ("Ann [club]".into(), "Open".into()));
    let row = browser.rows().remove(0);
    let [pgn, sgf, ggf] = [Format::Pgn, Format::Sgf, Format::Ggf]
        .map(|format| browser.download(Action::Export(vec![row.key], format)).1);
    (browser, [pgn, sgf, ggf, format!("https://example.org/{}", row.game.link().href())])
}

#[test]
fn it_is_listed_once_with_all_that_was_added_though_it_was_renamed_in_between() {
    let (mut sender, forms) = sender();
    sender.relabel(|it| it.dark = "Ann Lee".into());
    for form in forms {
        let mut receiver = Browser::new();
        receiver.import(&form);
        receiver.annotate("f5", "Noted");
        receiver.relabel(|it| it.date = "2027.01.16".into());
        receiver.import(&sender.backup());
        let labels = receiver.labels();
        assert_eq!(
            [labels.dark, labels.light, labels.date],
            ["Ann Lee", "", "2027.01.16"],
            "{form}"
        );
        assert!(receiver.reopened().starts_with("1. f5 {Noted}"));
        assert_eq!(receiver.review.you(), Some(Color::Dark));
        assert_eq!(
            receiver.import(&format!("{form}\n\n{form}")),
            "2 games were in your library already."
        );
    }
}

#[test]
fn the_explorer_counts_it_once() {
    let ((mut sender, [file, ..]), mut receiver) = (sender(), Browser::new());
    receiver.import(&file);
    receiver.import(&sender.backup());
    receiver.reload();
    receiver.visit("#game=d3");
    assert_eq!(receiver.explored(Position::START, &[]).moves[0].score.games, 1);
}

#[test]
fn it_is_deleted_and_erased_as_one() {
    let ((mut sender, [file, ..]), mut receiver) = (sender(), Browser::new());
    receiver.import(&file);
    receiver.import(&sender.backup());
    let key = receiver.delete_newest();
    assert_eq!((receiver.moves().len(), receiver.deleted().len()), (0, 1));
    receiver.send(Action::Erase(vec![key]));
    assert!(!receiver.backup().contains(WIPEOUT));
}

#[test]
fn two_games_that_were_played_alike_stay_two() {
    let mut browser = Browser::new();
    for _ in 0..2 {
        browser.play(WIPEOUT);
        browser.dispatch(StoreAction::NewGame);
    }
    let key = browser.rows()[0].key;
    let (file, mut receiver) =
        (browser.download(Action::Export(vec![key], Format::Pgn)).1, Browser::new());
    receiver.import(&file);
    receiver.import(&browser.backup());
    assert_eq!(receiver.moves(), [WIPEOUT; 2]);
}

#[test]
fn an_imported_game_that_is_renamed_is_still_the_one_that_its_old_links_open() {
    let mut browser = Browser::new();
    browser.import(&pgn("Ann", "Bo", "", "f5 d6"));
    let with_key = browser.route.href();
    assert!(with_key.ends_with(&format!("&id={}", browser.rows()[0].key)));
    browser.relabel(|it| it.dark = "Cy".into());
    browser.relabel(|it| it.dark = "Di".into());
    for (href, tried) in [(&with_key[..], "d3"), ("#game=f5d6&dark=Cy&light=Bo", "c4")] {
        browser.reload();
        browser.visit(href);
        browser.try_line(tried);
    }
    assert_eq!(browser.labels().dark, "Di");
    assert_eq!(browser.reopened(), "1. f5 (1. d3) (1. c4) 1... d6 *");
}

#[test]
fn a_copy_follows_its_original_when_that_is_erased() {
    let ((mut sender, [file, ..]), mut receiver) = (sender(), Browser::new());
    receiver.import(&file);
    let key = sender.delete_newest();
    sender.send(Action::Erase(vec![key]));
    assert!(sender.import(&receiver.backup()).ends_with("1 game that was deleted here."));
    receiver.import(&sender.backup());
    assert_eq!((sender.moves().len(), receiver.moves().len(), receiver.deleted().len()), (0, 0, 1));
}

#[test]
fn an_analysis_that_comes_to_the_same_moves_is_no_original() {
    let mut browser = Browser::new();
    browser.import("f5 d6");
    browser.visit("#game=&analysis=new");
    browser.try_line("f5d6");
    assert_eq!(browser.moves(), ["f5d6"; 2]);
}

#[test]
fn a_file_of_an_earlier_stage_is_known() {
    let mut browser = Browser::new();
    browser.play(&WIPEOUT[..4]);
    browser.dispatch(StoreAction::NewGame);
    let key = browser.rows()[0].key;
    let file = browser.download(Action::Export(vec![key], Format::Pgn)).1;
    browser.send(Action::Resume(key));
    browser.play(&WIPEOUT[4..]);
    assert_eq!(browser.import(&file.repeat(2)), "2 games were in your library already.");
}

#[test]
fn a_file_that_was_sent_before_the_end_joins_the_finished_game() {
    let (mut sender, mut receiver) = (Browser::new(), Browser::new());
    sender.play(&WIPEOUT[..8]);
    let key = sender.rows()[0].key;
    let file = sender.download(Action::Export(vec![key], Format::Pgn)).1;
    sender.play(&WIPEOUT[8..]);
    receiver.import(&file);
    receiver.annotate("f5", "Noted");
    receiver.import(&sender.backup());
    sender.import(&file);
    assert_eq!([sender.moves(), receiver.moves()], [[WIPEOUT]; 2]);
    assert!(receiver.reopened().starts_with("1. f5 {Noted} 1... f4 2. c3 c6 3. c5 "));
}

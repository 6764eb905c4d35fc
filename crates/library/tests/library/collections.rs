//! Large imports, which are kept and removed as one.

use reversi_engine::{Color, Position};
use reversi_library::{Format, Keep, Shelf, StorageFault};
use reversi_save::GameId;

use crate::browser::{Action, Browser, EARLY_END, WIPEOUT, let_days_pass, pgn};

/// `Player 0` to `Player 119` have Dark against Bo. The first game has a note and a variation.
fn club() -> String {
    let moves = |number| match number {
        0 => "f5 {Mine} d6 (f6 e6) c3",
        _ => [WIPEOUT, EARLY_END][number % 2],
    };
    (0..120).map(|at| pgn(&format!("Player {at}"), "Bo", "2024", moves(at))).collect()
}

impl Browser {
    fn collect(&mut self, name: &str, text: &str) -> String {
        self.import(text);
        self.send(Action::Named(name.to_owned()));
        self.send(Action::Keep(Keep::Found));
        self.outcome()
    }

    fn collections(&mut self) -> Vec<(String, usize)> {
        self.visit("#games");
        let catalogue = self.library.catalogue().unwrap();
        catalogue.collections().iter().map(|it| (it.name().to_owned(), it.count())).collect()
    }
}

fn with_club() -> (Browser, GameId) {
    let mut browser = Browser::new();
    assert_eq!(browser.collect("Club", &club()), "120 games are now a collection.");
    let Shelf::Collection(key) = browser.library.filter().shelf else { panic!("it is listed") };
    (browser, key)
}

fn listed(name: &str) -> [(String, usize); 1] {
    [(name.to_owned(), 120)]
}

#[test]
fn a_large_import_is_one_named_entry_apart_from_the_library() {
    let (mut browser, key) = with_club();
    assert_eq!(browser.collect("Again", &club().repeat(2)), "You have that collection already.");
    browser.reload();
    assert_eq!((browser.collections(), browser.database.len()), (listed("Club").into(), 1));
    assert!(browser.rows().is_empty());
    let rows =
        browser.filter(|it| (it.shelf, it.text) = (Shelf::Collection(key), "player 117".into()));
    assert_eq!(Vec::from_iter(rows.iter().map(|it| it.game.game().transcript())), [EARLY_END]);
}

#[test]
fn it_is_not_called_kept_until_the_database_has_it() {
    let mut browser = Browser::new();
    browser.fault = Some(StorageFault::Refused);
    assert!(browser.collect("Club", &club()).contains("could not be kept"));
    assert!(browser.library.has_exposed_changes());
    browser.mend();
    browser.reload();
    assert_eq!(browser.collections(), listed("Club"));
}

#[test]
fn it_is_deleted_as_one_and_waits_thirty_days() {
    let (mut browser, key) = with_club();
    browser.send(Action::Delete(vec![key]));
    assert_eq!(
        (browser.library.last_deleted(), browser.library.filter().shelf),
        (120, Shelf::Library)
    );
    browser.send(Action::UndoDelete);
    assert_eq!(browser.collections(), listed("Club"));
    browser.send(Action::Delete(vec![key]));
    for (days, waiting) in [(29, 1), (1, 0)] {
        let_days_pass(days);
        browser.reload();
        assert!(browser.collections().is_empty());
        assert_eq!(browser.library.deleted_collections().len(), waiting);
    }
    assert!(!browser.database[&key].contains("Player"));
    browser.collect("Back", &club());
    assert_eq!(browser.collections(), listed("Back"));
}

#[test]
fn backups_carry_it_with_its_latest_name_and_its_deletion() {
    let ((mut phone, key), mut laptop) = (with_club(), Browser::new());
    let first = phone.backup();
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&first).unwrap());
    assert_eq!(laptop.import(&pretty.unwrap()), "Backup imported. It added 120 games.");
    laptop.send(Action::Rename(key, "Our club".into()));
    phone.send(Action::Delete(vec![key]));
    phone.send(Action::Erase(vec![key]));

    assert!(laptop.import(&phone.backup()).contains("120 games went to Recently deleted"));
    laptop.send(Action::Restore(vec![key]));
    assert_eq!(laptop.collections(), listed("Our club"));
    assert!(phone.import(&first).ends_with("It holds 120 games that were deleted here."));
    phone.send(Action::RestoreFromBackup);
    phone.import(&laptop.backup());
    phone.reload();
    assert_eq!(phone.collections(), listed("Our club"));
}

#[test]
fn a_damaged_one_in_a_backup_is_reported() {
    let backup = with_club().0.backup().replace("Player 7", "Playr 7");
    assert!(Browser::new().import(&backup).contains("Part of the file was damaged"));
}

#[test]
fn its_notes_open_from_a_link_and_an_edit_copies_the_game_into_the_library() {
    let (mut browser, key) = with_club();
    let href = browser.rows()[0].link().href();
    browser.reload();
    browser.visit(&href);
    let before = browser.review.variations().clone();
    assert_eq!(before.len(), 3);
    browser.annotate("f5d6", "Theirs");
    let rows = browser.filter(|it| it.text = "mine theirs".into());
    assert_eq!((rows.len(), rows[0].collection), (1, None));
    browser.visit("#game=&explore");
    browser.send(Action::Filter(Default::default()));
    assert_eq!(browser.explored(Position::START, &[]).reached, 120);

    let (_, file) = browser.download(Action::ExportCollection(key, Format::Pgn));
    assert_eq!(browser.collect("Copy", &file), "You have that collection already.");
}

#[test]
fn games_that_two_collections_share_count_once() {
    let (mut browser, _) = with_club();
    browser.collect("More", &(club() + &pgn("Ann", "Bo", "", WIPEOUT)));
    browser.reload();
    browser.visit("#game=&explore");
    assert_eq!(browser.explored(Position::START, &[]).reached, 121);
}

#[test]
fn games_under_the_players_names_are_theirs() {
    let (mut browser, _) = with_club();
    browser.import(&pgn("Cy", "PLÄYER 7", "2025", WIPEOUT));
    browser.send(Action::NamesChanged(vec!["Player 7".into()]));
    browser.visit("#progress");
    let own = browser.library.catalogue().unwrap().under_own_names();
    let own = own.iter().map(|(row, side)| (row.collection.is_some(), *side));
    assert_eq!(Vec::from_iter(own), [(false, Color::Light), (true, Color::Dark)]);
}

#[test]
fn version_4_of_the_database_opens_whole() {
    let mut browser = Browser::new();
    let text = include_str!("../data/database-v4.jsonl").trim_end();
    let key = reversi_library::Stored::from_text(text).unwrap().key();
    browser.database.insert(key, text.to_owned());
    assert_eq!(browser.collections(), listed("Club"));
    let mut fresh = with_club().0;
    let [stored, imported] = [browser.filter(|it| it.shelf = Shelf::Collection(key)), fresh.rows()];
    assert_eq!((stored.len(), stored), (120, imported));
}

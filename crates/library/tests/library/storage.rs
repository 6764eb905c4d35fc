use reversi_engine::Color;
use reversi_library::{Effect, StorageFault, Stored, Warning};
use reversi_save::GameId;
use reversi_store::Action as StoreAction;

use crate::browser::{Action, Browser, EARLY_END, SAVE_1, WIPEOUT, pgn};

#[test]
fn version_1_migrates_whole_and_once_however_often_it_is_interrupted() {
    let mut browser = Browser::new();
    for is_stalled in [true, false, true, false] {
        // Each time, it is as if the new save had never been written.
        (browser.local, browser.is_stalled) = (Some(SAVE_1.to_owned()), is_stalled);
        browser.reload();
    }
    assert!(browser.local.as_ref().unwrap().contains(r#""version":3"#));
    browser.reload();
    assert_eq!(browser.moves(), ["d6c3d3c4", WIPEOUT]);
    assert_eq!((browser.overall().games, browser.overall().streak), (8, 2));
    assert_eq!(browser.store.saved().old_cards.len(), 1);
}

#[test]
fn a_game_leaves_the_save_only_once_its_transaction_is_over() {
    let mut browser = Browser::new();
    browser.is_stalled = true;
    browser.play(WIPEOUT);
    browser.start(Color::Dark);
    browser.is_stalled = false;
    browser.reload();
    assert_eq!((browser.moves(), browser.database.len()), (vec![WIPEOUT.into()], 1));
}

#[test]
fn with_storage_full_nothing_is_called_kept_until_a_retry_works() {
    let mut browser = Browser::new();
    for name in ["Ann", "Bo"] {
        browser.fault = Some(StorageFault::Refused);
        assert!(browser.import(&pgn(name, "Cy", "", "f5")).contains("could not be kept"));
        assert!(
            browser.library.write_failure().unwrap().to_string().starts_with("Storage is full")
        );
        assert!(browser.effects.iter().any(|effect| matches!(effect, Effect::RetryAfter(_))));
        browser.effects.clear();

        browser.fault = None;
        browser.send(Action::Waited);
        assert_eq!(browser.outcome(), "1 game is now in your library.");
        assert_eq!(browser.library.write_failure(), None);
    }
    browser.reload();
    assert_eq!(browser.moves().len(), 2);
}

#[test]
fn without_a_database_played_games_stay_in_the_save_and_the_player_is_told() {
    let mut browser = Browser::new();
    browser.fault = Some(StorageFault::Absent);
    browser.play(WIPEOUT);
    browser.import("f5 d6");
    browser.assert_reviews("f5d6");
    browser.reload();
    assert_eq!((browser.moves(), browser.overall().wins), (vec![WIPEOUT.into()], 1));
    assert_eq!(browser.library.warning(), Some(Warning::Absent));
}

#[test]
fn a_damaged_game_costs_no_other_and_is_left_where_it_is() {
    let mut browser = Browser::new();
    browser.play(WIPEOUT);
    let illegal = browser.database.values().next().unwrap().replace("c3", "a1");
    browser.database.insert(GameId::of(&["damaged"]), illegal);
    browser.reload();
    assert_eq!((browser.moves().len(), browser.database.len()), (1, 2));
    assert_eq!(browser.library.warning(), Some(Warning::Damaged(1)));
    assert!(browser.download(Action::ExportBackup).0.ends_with("-partial.json"));
}

#[test]
fn the_record_outlasts_the_loss_of_the_save_or_of_the_database() {
    let losses: [fn(&mut Browser); 2] = [|it| it.local = None, |it| it.database.clear()];
    for lose in losses {
        let mut browser = Browser::new();
        browser.play(WIPEOUT);
        browser.start(Color::Dark);
        browser.play(EARLY_END);
        let backup = browser.backup();
        lose(&mut browser);
        browser.reload();
        browser.visit("#games");
        assert_eq!(browser.overall().wins, 2);
        browser.import(&backup);
        assert_eq!((browser.overall().wins, browser.moves().len()), (2, 2));
    }
}

#[test]
fn a_tab_that_is_behind_does_not_undo_anothers_delete() {
    let mut browser = Browser::new();
    browser.is_stalled = true;
    browser.play(WIPEOUT);
    let with_outbox = browser.local.clone();
    browser.is_stalled = false;
    let key = browser.rows()[0].key;
    browser.send(Action::Delete(vec![key]));
    browser.local = with_outbox;
    browser.reload();
    assert_eq!(browser.moves().len(), 0);
}

#[test]
fn persistence_is_asked_for_on_each_visit_once_there_is_a_game() {
    let mut browser = Browser::new();
    let asked =
        |it: &Browser| it.effects.iter().filter(|&it| *it == Effect::AskPersistence).count();
    browser.visit("#games");
    assert_eq!(asked(&browser), 0);
    browser.play(WIPEOUT);
    assert_eq!(asked(&browser), 1);
    browser.dispatch(StoreAction::BackupAdvised);
    browser.reload();
    browser.visit("#games");
    assert_eq!(asked(&browser), 2);
}

#[test]
fn a_game_that_ended_while_local_storage_was_full_cannot_be_won_again() {
    let mut browser = Browser::new();
    browser.play(&WIPEOUT[..16]);
    let before_the_end = browser.local.clone();
    browser.play(&WIPEOUT[16..]);
    browser.local = before_the_end;
    browser.reload();
    assert_eq!(browser.moves(), [WIPEOUT]);
    assert!(browser.store.round().position().is_over());
    assert_eq!(browser.overall().games, 1);
}

#[test]
fn erasing_a_game_takes_the_names_from_its_earlier_stages_too() {
    let mut browser = Browser::new();
    browser.start_two_players();
    browser.dispatch(StoreAction::Name(Color::Dark, "Ann".to_owned()));
    browser.play(&WIPEOUT[..4]);
    browser.dispatch(StoreAction::NewGame);
    browser.dispatch(StoreAction::BringBack);
    browser.play(&WIPEOUT[4..]);
    let key = browser.rows()[0].key;
    browser.send(Action::Delete(vec![key]));
    browser.send(Action::UndoDelete);
    assert_eq!(browser.moves(), [WIPEOUT]);
    browser.delete_newest();
    browser.send(Action::Erase(vec![key]));
    assert_eq!(browser.database.len(), 2);
    assert!(browser.database.values().all(|text| !text.contains("Ann")));
}

#[test]
fn migrated_games_count_again_if_the_save_is_lost() {
    let mut browser = Browser::with_save(SAVE_1);
    browser.local = None;
    browser.reload();
    browser.visit("#games");
    assert_eq!(browser.overall().wins, 1);
}

/// Its notes were rewritten, its event was cleared and a line was deleted, after it was resumed.
#[test]
fn a_database_of_version_2_shows_what_it_showed() {
    let mut browser = Browser::new();
    for text in include_str!("../data/database-v2.jsonl").lines() {
        browser.database.insert(Stored::from_text(text).unwrap().key(), text.to_owned());
    }
    let labels = browser.labels();
    assert_eq!([labels.note, labels.event, labels.date], ["Won it", "", "2026-12-26"]);
    assert!(browser.reopened().starts_with("{Won it} 1. f5 {New} 1... f4 2. c3 "));
}

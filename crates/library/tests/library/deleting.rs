//! Recently deleted, and how deletions meet backups and imports.

use reversi_store::Action as StoreAction;

use crate::browser::{Action, Browser, WIPEOUT, let_days_pass, pgn};

/// With one win, which has a note.
fn with_a_win() -> Browser {
    let mut browser = Browser::new();
    browser.play(WIPEOUT);
    browser.dispatch(StoreAction::NewGame);
    browser.relabel(|it| it.note = "My first".into());
    browser
}

#[test]
fn a_deleted_game_is_restored_whole_after_a_reload() {
    let mut browser = with_a_win();
    let key = browser.delete_newest();
    let_days_pass(29);
    browser.reload();
    assert_eq!((browser.moves().len(), browser.deleted().len()), (0, 1));
    browser.send(Action::Restore(vec![key]));
    browser.reload();
    assert_eq!((browser.labels().note.as_str(), browser.deleted().len()), ("My first", 0));
}

#[test]
fn a_deletion_from_the_journal_is_not_shown_before_the_list() {
    let mut browser = with_a_win();
    browser.is_stalled = true;
    browser.delete_newest();
    browser.reload();
    browser.visit("#games");
    assert_eq!(browser.library.deleted_page().total, 0);
    browser.mend();
    assert_eq!(browser.library.deleted_page().total, 1);
}

#[test]
fn after_thirty_days_or_on_request_only_its_result_is_left() {
    let ways: [fn(&mut Browser); 2] = [
        |_| let_days_pass(30),
        |it| it.send(Action::Erase(vec![it.library.deleted_rows()[0].key])),
    ];
    for erase in ways {
        let mut browser = with_a_win();
        browser.delete_newest();
        erase(&mut browser);
        browser.local = None;
        browser.reload();
        assert_eq!((browser.deleted().len(), browser.overall().best_score), (0, 13));
        let stored = String::from_iter(browser.database.values().cloned()) + &browser.backup();
        assert!(!stored.contains(WIPEOUT) && !stored.contains("My first"), "{stored}");
    }
}

#[test]
fn a_backup_that_holds_games_deleted_here_says_so_and_restores_them() {
    for days in [0, 30] {
        let mut browser = with_a_win();
        let backup = browser.backup();
        browser.delete_newest();
        let_days_pass(days);
        browser.reload();
        assert_eq!(
            browser.import(&backup),
            "Backup imported. It holds 1 game that was deleted here."
        );
        assert_eq!(browser.moves().len(), 0);
        browser.send(Action::RestoreFromBackup);
        assert_eq!(browser.outcome(), "Backup imported. It added 1 game.");
        browser.reload();
        assert_eq!((browser.labels().note.as_str(), browser.overall().games), ("My first", 1));
    }
}

#[test]
fn what_a_backup_deletes_or_erases_has_its_thirty_days_here() {
    for days in [29, 30] {
        let (mut here, mut there) = (with_a_win(), Browser::new());
        there.import(&here.backup());
        there.delete_newest();
        let_days_pass(days);
        let backup = there.backup();
        assert!(here.import(&backup).ends_with("1 game went to Recently deleted."));
        let_days_pass(29);
        assert_eq!(here.import(&backup), "Backup imported. It held nothing new.");
        assert_eq!(here.deleted()[0].game.labels().note, "My first");
        there.import(&here.backup());
        assert_eq!(there.deleted().len(), 0);
        let_days_pass(1);
        assert_eq!(here.deleted().len(), 0);
    }
}

#[test]
fn a_later_import_beats_an_earlier_deletion() {
    for had_it in [false, true] {
        let (mut one, mut other, game) =
            (Browser::new(), Browser::new(), pgn("Ann", "Bo", "", "f5"));
        one.import(&game);
        if had_it {
            other.import(&game);
        }
        one.delete_newest();
        other.import(&game);
        other.import(&one.backup());
        one.import(&other.backup());
        assert_eq!([one.moves(), other.moves()], [["f5"]; 2]);
    }
}

#[test]
fn saving_a_game_that_another_tab_has_deleted_or_erased_brings_it_back() {
    for erases in [false, true] {
        let (mut one, mut other) = (with_a_win(), Browser::new());
        other.hear_from(&one);
        let game = other.rows().remove(0).game;
        let key = one.delete_newest();
        one.send(Action::Erase(Vec::from_iter(erases.then_some(key))));
        other.hear_from(&one);
        let (shown, mut typed) = (game.labels().clone(), game.labels().clone());
        typed.event = "Club night".into();
        other.send(Action::Edit { game, shown, typed: typed.clone() });
        one.hear_from(&other);
        assert_eq!(one.labels(), typed);
    }
}

#[test]
fn a_search_unticks_the_games_that_it_hides() {
    let mut browser = Browser::new();
    browser.import(&(pgn("Ann", "Bo", "", "f5") + &pgn("Cy", "Di", "", "f5")));
    browser.send(Action::SelectAll(true));
    let found = browser.filter(|it| it.text = "ann".into());
    assert_eq!(Vec::from_iter(browser.library.selection().unwrap()), [&found[0].key]);
}

#[test]
fn no_earlier_stage_of_an_erased_game_comes_back_unasked() {
    let mut browser = Browser::new();
    browser.play(&WIPEOUT[..4]);
    let early = browser.backup();
    browser.play(&WIPEOUT[4..]);
    browser.dispatch(StoreAction::NewGame);
    let key = browser.delete_newest();
    browser.send(Action::Erase(vec![key]));
    assert_eq!(browser.import(&early), "Backup imported. It holds 1 game that was deleted here.");
    assert!(browser.moves().is_empty() && !browser.store.round().is_under_way());
    browser.send(Action::RestoreFromBackup);
    assert_eq!(browser.moves(), [&WIPEOUT[..4]]);
}

#[test]
fn an_erased_game_leaves_the_board_too() {
    let mut browser = Browser::new();
    browser.play(WIPEOUT);
    let key = browser.delete_newest();
    browser.send(Action::Erase(vec![key]));
    assert!(!browser.backup().contains(WIPEOUT));
    assert_eq!(browser.overall().wins, 1);
}

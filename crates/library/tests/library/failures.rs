//! A database that cannot be read, cannot be written, or is too slow for a reload.

use reversi_library::{Contents, Effect, Export, StorageFault, Warning};
use reversi_review::Command;
use reversi_store::Action as StoreAction;

use crate::browser::{Action, Browser, WIPEOUT, pgn};
use crate::variations::{LINK, reviewing};

/// A finished game with a note on f5 is stored, and the database will not open. Returns its link too.
fn unreachable() -> (Browser, String) {
    let mut browser = Browser::new();
    browser.play(WIPEOUT);
    browser.dispatch(StoreAction::NewGame);
    let href = browser.rows()[0].game.link().href();
    browser.visit(&href);
    browser.annotate("f5", "Stored");
    assert_eq!(browser.journal, "");
    browser.fault = Some(StorageFault::Unreachable);
    browser.reload();
    (browser, href)
}

#[test]
fn a_list_that_cannot_be_read_is_not_an_empty_one_and_is_read_again() {
    let (mut browser, _) = unreachable();
    browser.visit("#games");
    assert!(matches!(browser.library.page(), Contents::Partial(_)));
    assert_eq!(browser.library.warning(), Some(Warning::Unreachable));
    assert!(browser.effects.iter().any(|effect| matches!(effect, Effect::RetryAfter(_))));
    browser.mend();
    assert!(matches!(browser.library.page(), Contents::Whole(page) if page.total == 1));
    assert_eq!(browser.library.warning(), None);
}

#[test]
fn a_backup_made_meanwhile_says_that_it_is_partial() {
    let (mut browser, _) = unreachable();
    let (name, text) = browser.download(Action::ExportBackup);
    assert_eq!(name, "reversi-backup-2027-01-15-partial.json");
    assert_eq!(browser.library.export(), Some(Export::Partial));
    assert!(Browser::new().import(&text).contains("It is a partial backup"));

    browser.fault = None;
    let (name, text) = browser.download(Action::ExportBackup);
    assert_eq!((name.as_str(), text.contains("Stored")), ("reversi-backup-2027-01-15.json", true));
}

#[test]
fn it_is_made_though_each_read_outlasts_the_pause_before_the_next() {
    let (mut browser, _) = unreachable();
    browser.visit("#games");
    browser.is_stalled = true;
    browser.send(Action::ExportBackup);
    browser.send(Action::Waited);
    browser.send(Action::Loaded(Err(StorageFault::Unreachable)));
    assert_eq!(browser.effects.last(), Some(&Effect::GatherBackup));
}

#[test]
fn a_backup_is_not_merged_into_games_that_cannot_be_read() {
    let ((mut browser, _), mut other) = (unreachable(), Browser::new());
    other.hear_from(&browser);
    let key = other.delete_newest();
    other.send(Action::Erase(vec![key]));
    assert!(browser.import(&other.backup()).contains("nothing was changed"));
    browser.mend();
    assert_eq!(browser.moves(), [WIPEOUT]);
}

#[test]
fn a_note_written_while_the_stored_one_cannot_be_read_joins_it() {
    for reloads in [false, true] {
        let (mut browser, href) = unreachable();
        browser.visit(&href);
        assert_eq!(browser.library.review_warning(), Some(Warning::Unreachable));
        browser.annotate("f5", "Blind");
        if reloads {
            browser.reload();
            browser.visit(&href);
            assert!(browser.under_review().starts_with("1. f5 {Blind}"));
        }
        browser.mend();
        assert!(
            browser.under_review().starts_with("1. f5 {Stored Blind"),
            "{}",
            browser.under_review()
        );
        assert_eq!(browser.library.review_warning(), None);
        assert!(browser.reopened().starts_with("1. f5 {Stored Blind"));
        assert_eq!((browser.moves(), browser.journal), (vec![WIPEOUT.into()], String::new()));
    }
}

#[test]
fn an_unfinished_game_that_is_reviewed_meanwhile_leaves_the_record_once_it_is_read() {
    let mut browser = Browser::new();
    browser.play(&WIPEOUT[..8]);
    browser.dispatch(StoreAction::NewGame);
    let href = browser.rows()[0].game.link().href();
    browser.fault = Some(StorageFault::Unreachable);
    browser.reload();
    browser.visit(&href);
    browser.mend();
    assert!(!browser.rows()[0].game.review_forfeits_record());
}

#[test]
fn an_import_that_was_kept_stays_so_when_a_later_write_fails() {
    let mut browser = Browser::new();
    let kept = browser.import(&(pgn("Ann", "Bo", "", "f5") + &pgn("Cy", "Di", "", "f5")));
    browser.fault = Some(StorageFault::Unreachable);
    browser.delete_newest();
    assert_eq!(browser.library.write_failure(), Some(Warning::Unreachable.message()));
    assert_eq!([kept, browser.outcome()], ["2 games are now in your library."; 2]);
}

#[test]
fn after_the_sites_data_is_cleared_an_import_is_new_again() {
    let (mut browser, games) =
        (Browser::new(), pgn("Ann", "Bo", "", "f5") + &pgn("Cy", "Di", "", "f5"));
    browser.import(&games);
    browser.database.clear();
    assert_eq!(browser.import(&games), "2 games are now in your library.");
    browser.reload();
    assert_eq!(browser.moves().len(), 2);
}

#[test]
fn an_edit_and_a_deletion_outlast_a_reload_that_the_database_is_too_slow_for() {
    let mut browser = Browser::new();
    browser.import(&(pgn("Ann", "Bo", "", "f5") + &pgn("Cy", "Di", "", "f5")));
    browser.is_stalled = true;
    browser.delete_newest();
    browser.relabel(|it| it.event = "Club night".into());
    assert!(!browser.library.has_exposed_changes());
    browser.is_stalled = false;
    browser.reload();
    assert_eq!((browser.labels().event.as_str(), browser.deleted().len()), ("Club night", 1));
    assert_eq!(browser.journal, "");
}

#[test]
fn so_do_a_note_a_variation_and_an_analysis_that_it_has_not_even_been_asked_about() {
    for (href, kept) in [
        (LINK, "1. f5 {One} 1... d6 (1... f6) 2. c3 *"),
        ("#game=&analysis=new", "1. f5 {One} 1... f6 *"),
    ] {
        let mut browser = Browser::new();
        browser.is_stalled = true;
        browser.visit(href);
        browser.annotate("f5", "One");
        browser.act(Command::Try("f6".parse().unwrap()));
        browser.is_stalled = false;
        assert_eq!(browser.reopened(), kept);
    }
}

#[test]
fn what_the_journal_has_no_room_for_is_exposed_until_it_is_written() {
    let mut browser = reviewing(LINK);
    (browser.journal, browser.is_stalled) = ("?".repeat(500_000), true);
    browser.annotate("f5", "One");
    assert!(browser.library.has_exposed_changes());
    browser.mend();
    assert!(!browser.library.has_exposed_changes());
}

#[test]
fn without_a_database_only_what_local_storage_lacks_is_a_failure() {
    let mut browser = Browser::new();
    browser.fault = Some(StorageFault::Absent);
    browser.play(WIPEOUT);
    browser.relabel(|it| it.note = "Kept".into());
    browser.reload();
    assert_eq!((browser.labels().note.as_str(), browser.library.write_failure()), ("Kept", None));
    browser.import("f5 d6");
    assert!(browser.library.write_failure().is_some());
}

#[test]
fn a_backup_holds_what_another_tab_could_not_write() {
    let (mut one, mut other) = (reviewing(LINK), Browser::new());
    other.visit("#games");
    (one.fault, other.fault) = (Some(StorageFault::Refused), Some(StorageFault::Refused));
    one.annotate("f5", "Waiting");
    other.journal = one.journal;
    assert!(other.backup().contains("Waiting"));
}

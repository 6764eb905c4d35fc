//! What two browsers or tabs do to one game, each unaware of the other.

use reversi_library::Format;
use reversi_save::Labels;
use reversi_store::Action as StoreAction;

use crate::browser::{Action, Browser, WIPEOUT, let_days_pass, pgn};
use crate::variations::{LINK, reviewing};

/// Both have the same unfinished game.
fn two_browsers() -> [Browser; 2] {
    let (mut one, mut other) = (Browser::new(), Browser::new());
    one.play(&WIPEOUT[..4]);
    one.dispatch(StoreAction::NewGame);
    other.import(&one.backup());
    [one, other]
}

/// Returns the labels that both then have.
fn exchange([one, other]: &mut [Browser; 2]) -> Labels {
    let backups = [one.backup(), other.backup()];
    one.import(&backups[1]);
    other.import(&backups[0]);
    assert_eq!(one.labels(), other.labels());
    one.labels()
}

fn finish(browser: &mut Browser) {
    let key = browser.rows()[0].key;
    browser.send(Action::Resume(key));
    browser.play(&WIPEOUT[4..]);
}

#[test]
fn a_note_outlasts_the_other_filling_in_the_event() {
    let mut both = two_browsers();
    both[0].relabel(|it| it.note = "Mine".into());
    both[1].relabel(|it| it.event = "Club night".into());
    let Labels { note, event, .. } = exchange(&mut both);
    assert_eq!([note, event], ["Mine", "Club night"]);
}

#[test]
fn a_note_and_a_name_outlast_the_other_finishing_the_game() {
    let mut both = two_browsers();
    both[0].relabel(|it| (it.note, it.dark) = ("Mine".into(), "Ann".into()));
    finish(&mut both[1]);
    let Labels { note, dark, .. } = exchange(&mut both);
    assert_eq!(
        ([note, dark], both[0].moves()),
        (["Mine".into(), "Ann".into()], vec![WIPEOUT.into()])
    );
}

#[test]
fn they_outlast_the_other_importing_it_too() {
    let (mut both, file) = ([Browser::new(), Browser::new()], pgn("Jose", "Bo", "", "{Old} f5"));
    both[0].import(&file);
    both[0].relabel(|it| (it.note, it.dark) = ("Mine".into(), "José".into()));
    both[1].import(&file);
    let Labels { note, dark, .. } = exchange(&mut both);
    assert_eq!([note, dark], ["Mine", "José"]);
}

#[test]
fn two_texts_for_one_note_are_both_kept_until_someone_who_has_seen_them_rewrites_it() {
    let mut both = two_browsers();
    both[0].relabel(|it| it.note = "not good".into());
    both[1].relabel(|it| it.note = "good".into());
    let old = both[1].backup();
    assert_eq!(exchange(&mut both).note, "not good\ngood");
    both[0].relabel(|it| it.note = "Even".into());
    both[0].import(&old);
    assert_eq!(exchange(&mut both).note, "Even");
}

#[test]
fn two_notes_of_the_greatest_length_are_not_cut() {
    let (mut both, notes) = (two_browsers(), ["a", "b"].map(|it| it.repeat(2000)));
    both.iter_mut()
        .zip(&notes)
        .for_each(|(browser, note)| browser.relabel(|it| it.note.clone_from(note)));
    exchange(&mut both);
    both[0].relabel(|it| it.event = "Club night".into());
    assert_eq!(exchange(&mut both).note, notes.join("\n"));
}

#[test]
fn a_note_that_was_rewritten_does_not_come_back_with_the_resumed_game() {
    let mut both = two_browsers();
    both[0].relabel(|it| it.note = "First".into());
    exchange(&mut both);
    let_days_pass(1);
    both[0].relabel(|it| it.note = "Second".into());
    finish(&mut both[1]);
    assert_eq!(exchange(&mut both).note, "Second");
}

#[test]
fn two_tabs_keep_both_texts_on_one_move() {
    let (mut one, mut other) = (reviewing(LINK), reviewing(LINK));
    for text in ["O", "On", "One"] {
        one.annotate("f5", text);
    }
    other.database.clone_from(&one.database);
    other.annotate("f5", "Other");
    one.hear_from(&other);
    assert!(one.under_review().starts_with("1. f5 {One Other "), "{}", one.under_review());
}

#[test]
fn a_line_that_one_deletes_stays_for_the_note_that_the_other_has_written_on_it() {
    let (mut one, mut other) = (reviewing(LINK), reviewing(LINK));
    one.try_line("d3c5");
    other.hear_from(&one);
    other.annotate("d3", "Unseen");
    one.remove("d3");
    one.hear_from(&other);
    assert_eq!(one.under_review(), "1. f5 (1. d3 {Unseen}) 1... d6 2. c3 *");
}

#[test]
fn a_typed_date_outlasts_resuming() {
    let [mut browser, _] = two_browsers();
    browser.relabel(|it| it.date = "Spring 2024".into());
    finish(&mut browser);
    assert_eq!([&browser.labels().date, &browser.store.round().labels().date], ["Spring 2024"; 2]);
}

#[test]
fn an_export_of_what_is_typed_keeps_none_of_it() {
    let [mut browser, _] = two_browsers();
    let (key, before) = (browser.rows()[0].key, browser.labels());
    let mut typed = before.clone();
    typed.dark = "Draft".into();
    assert!(browser.download(Action::ExportAs(key, typed, Format::Pgn)).1.contains("Draft"));
    assert_eq!(browser.labels(), before);
}

#[test]
fn notes_that_were_sent_and_then_rewritten_or_deleted_do_not_come_back() {
    let (mut sender, mut receiver) = (reviewing(LINK), Browser::new());
    sender.annotate("f5", "Blunder");
    sender.annotate("d3", "Junk");
    let key = sender.rows()[0].key;
    receiver.import(&sender.download(Action::Export(vec![key], Format::Pgn)).1);
    let_days_pass(1);
    sender.visit(LINK);
    sender.annotate("f5", "Best");
    sender.remove("d3");
    sender.import(&receiver.backup());
    assert_eq!(sender.reopened(), "1. f5 {Best} 1... d6 2. c3 *");
}

#[test]
fn a_tab_that_has_lost_its_own_note_does_not_write_over_it() {
    let (mut browser, file) = (Browser::new(), pgn("Ann", "Bo", "", "f5"));
    browser.import(&file);
    browser.relabel(|it| it.note = "First".into());
    let backup = browser.backup();
    browser.database.clear();
    browser.import(&file);
    browser.relabel(|it| it.note = "Second".into());
    browser.import(&backup);
    assert_eq!(browser.labels().note, "First\nSecond");
}

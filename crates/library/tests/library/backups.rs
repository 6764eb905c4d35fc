use reversi_engine::{Color, Level};
use reversi_library::{Effect, Stored};
use reversi_save::{Labels, Settings};
use reversi_store::Action as StoreAction;
use serde_json::Value;

use crate::browser::{Action, Browser, EARLY_END, SAVE_1, WIPEOUT, let_days_pass};

/// A backup with something of every kind. Every later release must go on reading it.
const BACKUP_2: &str = include_str!("../data/backup-v2.json");
const BACKUP_3: &str = include_str!("../data/backup-v3.json");

fn finish(browser: &mut Browser, color: Color, moves: &str) {
    browser.start(color);
    browser.play(moves);
}

#[test]
fn a_backup_of_version_1_gives_every_part_and_a_second_time_nothing() {
    let mut browser = Browser::new();
    assert_eq!(
        browser.import(SAVE_1),
        "Backup imported. It added 2 games. Your record has 8 more results. Its game in \
         progress is now on the board, with that game's settings."
    );
    let has_card = |it: &_| matches!(it, Effect::MergeProgress { cards, .. } if cards.len() == 1);
    assert!(browser.effects.iter().any(has_card));
    assert_eq!(browser.import(SAVE_1), "Backup imported. It held nothing new.");
    browser.reload();
    assert_eq!(browser.moves(), ["d6c3d3c4", WIPEOUT]);
    assert_eq!((browser.overall().games, browser.overall().streak), (8, 2));
}

#[test]
fn version_2_is_read_whole() {
    let mut browser = Browser::new();
    browser.import(BACKUP_2);
    assert_eq!(browser.moves(), ["d3c5", "f5d6c3", WIPEOUT]);
    assert_eq!(browser.rows()[1].game.labels().note, "Board 1.\nA quiet opening.");
    assert_eq!((browser.overall().games, browser.overall().wins), (2, 1));
    assert_eq!(browser.deleted().len(), 1);
    assert_eq!(browser.import(BACKUP_2), "Backup imported. It held nothing new.");
    let bodies = |text: &str| Vec::from_iter(games_in(text).iter().map(|it| it["body"].clone()));
    assert_eq!(bodies(&browser.backup()), bodies(BACKUP_2));
}

#[test]
fn version_3_is_read_and_written_as_it_always_was() {
    let mut browser = Browser::new();
    for game in games_in(BACKUP_3) {
        browser
            .database
            .insert(Stored::from_text(&game.to_string()).unwrap().key(), game.to_string());
    }
    assert_eq!(games_in(&browser.backup()), games_in(BACKUP_3));

    let mut browser = Browser::new();
    browser.import(BACKUP_3);
    let Labels { dark, event, note, .. } = browser.labels();
    assert_eq!([dark, event, note], ["Ann", "Club night", "From the desk\nFrom the phone"]);
    assert_eq!(
        browser.reopened(),
        "{From the desk From the phone} 1. f5 {Usual} 1... f4 (1... d6) 2. c3 c6 3. c5 d6 4. f3 c4 5. c7 13-0"
    );
    assert_eq!((browser.deleted().len(), browser.overall().games), (1, 2));
}

fn games_in(text: &str) -> Vec<Value> {
    let backup: Value = serde_json::from_str(text).unwrap();
    let mut games = backup["games"].as_array().unwrap().clone();
    games.sort_by_key(Value::to_string);
    games
}

#[test]
fn a_round_trip_through_an_older_loss_leaves_the_streak() {
    let (mut phone, mut desk) = (Browser::new(), Browser::new());
    finish(&mut desk, Color::Light, WIPEOUT);
    finish(&mut phone, Color::Dark, WIPEOUT);
    finish(&mut phone, Color::Dark, EARLY_END);
    desk.import(&phone.backup());
    phone.import(&desk.backup());
    for browser in [phone, desk] {
        assert_eq!((browser.overall().games, browser.overall().streak), (3, 2));
    }
}

#[test]
fn a_game_in_progress_is_kept_beside_another_from_the_same_seed() {
    let (mut phone, mut desk) = (Browser::new(), Browser::new());
    phone.play(&WIPEOUT[..4]);
    desk.play(&WIPEOUT[..8]);
    assert_eq!(desk.import(&phone.backup()), "Backup imported. It added 1 game.");
    assert_eq!(desk.moves(), [&WIPEOUT[..8], &WIPEOUT[..4]]);
}

#[test]
fn a_carried_game_counts_once_if_finished_alike_and_twice_if_not() {
    for (ending, games) in [(WIPEOUT, 1), (EARLY_END, 2)] {
        let (mut phone, mut desk) = (Browser::new(), Browser::new());
        phone.play(&WIPEOUT[..4]);
        desk.import(&phone.backup());
        phone.play(&WIPEOUT[4..]);
        desk.play(&ending[4..]);
        phone.import(&desk.backup());
        assert_eq!((phone.overall().games as usize, phone.moves().len()), (games, games));
    }
}

#[test]
fn a_game_carried_there_and_back_is_at_its_latest_moves() {
    let (mut phone, mut desk) = (Browser::new(), Browser::new());
    phone.play(&WIPEOUT[..4]);
    let early = phone.backup();
    desk.import(&early);
    desk.play(&WIPEOUT[4..8]);
    phone.import(&desk.backup());
    assert_eq!(phone.import(&early), "Backup imported. It held nothing new.");
    assert_eq!(phone.store.round().game().transcript(), &WIPEOUT[..8]);
    assert_eq!(phone.moves(), [&WIPEOUT[..8]]);
}

#[test]
fn an_older_backup_changes_no_setting_and_undoes_no_edit_or_delete() {
    let mut browser = Browser::new();
    finish(&mut browser, Color::Dark, WIPEOUT);
    finish(&mut browser, Color::Dark, EARLY_END);
    let (older, rows) = (browser.backup(), browser.rows());
    let hard = Settings { level: Level::Hard, ..Settings::default() };
    let labels = Labels { event: "Club night".to_owned(), ..Labels::default() };
    browser.edit(rows[0].key, labels.clone());
    browser.send(Action::Delete(vec![rows[1].key]));
    browser.start_with(hard);

    assert_eq!(browser.import(&older), "Backup imported. It holds 1 game that was deleted here.");
    assert_eq!((browser.store.round().settings(), browser.labels()), (hard, labels.clone()));
    let mut other = Browser::new();
    other.import(&older);
    assert_eq!(
        other.import(&browser.backup()),
        "Backup imported. 2 games were edited, deleted or played on there, and now are here too. \
         1 game went to Recently deleted."
    );
    assert_eq!((other.rows().len(), other.rows()[0].game.labels()), (1, &labels));
}

#[test]
fn two_browsers_that_migrated_one_record_count_it_once() {
    let (mut phone, mut desk) = (Browser::with_save(SAVE_1), Browser::with_save(SAVE_1));
    finish(&mut phone, Color::Dark, EARLY_END);
    desk.import(&phone.backup());
    desk.import(SAVE_1);
    assert_eq!((desk.overall().games, desk.overall().streak, desk.moves().len()), (9, 3, 3));
}

#[test]
fn a_refusal_of_visit_counting_is_never_undone_and_is_announced() {
    let (mut phone, mut desk) = (Browser::new(), Browser::new());
    phone.dispatch(StoreAction::CountVisits(false));
    phone.import(&desk.backup());
    assert!(desk.import(&phone.backup()).contains("Visit counting is off"));
    assert!(!phone.store.saved().count_visits && !desk.store.saved().count_visits);
}

#[test]
fn a_backup_that_is_cut_off_gives_the_games_before_the_cut_and_a_newer_one_nothing() {
    let mut browser = Browser::new();
    let newer = BACKUP_2.replace("\"version\": 2", "\"version\": 4");
    assert!(browser.import(&newer).ends_with("The backup is from a newer version of this site."));
    assert_eq!(browser.moves().len(), 0);

    let cut = &BACKUP_2[..BACKUP_2.find("\"imported\"").unwrap()];
    assert!(browser.import(cut).ends_with("Part of the file was damaged and is left out."));
    assert_eq!(browser.moves(), ["d3c5", WIPEOUT]);
}

#[test]
fn the_progress_in_learn_goes_along_and_is_not_called_kept_unless_it_is() {
    let (mut phone, mut desk, mut full) = (Browser::new(), Browser::new(), Browser::new());
    (phone.progress, full.progress) = (Some(r#"{"version":1,"entries":[]}"#.to_owned()), None);
    let backup = phone.backup();
    assert_eq!(desk.import(&backup), "Backup imported. Your progress in Learn is updated.");
    assert_eq!(desk.progress, phone.progress);
    assert_eq!(desk.import(&backup), "Backup imported. It held nothing new.");
    assert!(full.import(&backup).contains("not all of it could be kept"));
}

#[test]
fn the_figures_of_an_erased_game_go_and_no_backup_brings_them_back() {
    let (mut phone, mut desk) = (Browser::new(), Browser::new());
    finish(&mut phone, Color::Dark, WIPEOUT);
    let (before, row) = (phone.backup(), phone.rows().remove(0));
    let games = vec![row.game.game().clone()];
    desk.import(&before);

    phone.send(Action::Delete(vec![row.key]));
    phone.send(Action::Erase(vec![row.key]));
    assert!(phone.effects.contains(&Effect::ForgetReviews(games.clone())));
    phone.import(&before);
    let merge =
        Effect::MergeProgress { text: Some("{}".to_owned()), cards: vec![], erased: games.clone() };
    assert!(phone.effects.contains(&merge));

    desk.import(&phone.backup());
    assert!(!desk.effects.contains(&Effect::ForgetReviews(games.clone())));
    let_days_pass(30);
    desk.visit("#games");
    assert!(desk.effects.contains(&Effect::ForgetReviews(games)));
}

#[test]
fn a_review_stays_while_another_game_has_the_same_moves() {
    let mut browser = Browser::new();
    finish(&mut browser, Color::Dark, WIPEOUT);
    finish(&mut browser, Color::Light, WIPEOUT);
    let key = browser.rows()[0].key;
    browser.send(Action::Delete(vec![key]));
    browser.send(Action::Erase(vec![key]));
    assert!(browser.effects.contains(&Effect::ForgetReviews(Vec::new())));
}

#[test]
fn the_games_of_two_browsers_are_put_in_order_and_no_win_is_submitted_again() {
    let (mut phone, mut desk) = (Browser::new(), Browser::new());
    finish(&mut phone, Color::Dark, WIPEOUT);
    finish(&mut desk, Color::Light, EARLY_END);
    finish(&mut phone, Color::Dark, EARLY_END);
    desk.import(&phone.backup());
    let sides =
        Vec::from_iter(desk.rows().iter().map(|it| it.game.round().unwrap().settings().color));
    assert_eq!(sides, [Color::Dark, Color::Light, Color::Dark]);
    let overall = desk.overall();
    assert_eq!((overall.games, overall.wins, overall.best_score), (3, 2, 14));
    assert_eq!(desk.scores, [0]);
}

#[test]
fn once_a_carried_game_has_ended_no_copy_of_it_can_be_finished_again() {
    let (mut phone, mut desk) = (Browser::new(), Browser::new());
    phone.play(&WIPEOUT[..4]);
    let early = phone.backup();
    desk.import(&early);
    desk.play(&WIPEOUT[4..]);
    desk.dispatch(StoreAction::NewGame);
    desk.import(&early);
    phone.import(&desk.backup());
    for mut browser in [phone, desk] {
        assert!(!browser.store.round().is_under_way());
        assert_eq!((browser.moves(), browser.overall().wins), (vec![WIPEOUT.into()], 1));
    }
}

#[test]
fn a_backup_of_version_1_that_is_cut_off_gives_its_record() {
    let (mut browser, cut) = (Browser::new(), &SAVE_1[..SAVE_1.find("\"recent\"").unwrap()]);
    assert!(browser.import(cut).ends_with("Part of the file was damaged and is left out."));
    assert_eq!(browser.overall().games, 8);
}

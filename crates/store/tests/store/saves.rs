use reversi_engine::{Color, Level};
use reversi_store::{Action, Effect, Notice};
use serde_json::{Value, json};

use crate::tab::{EARLY_END, Tab, WIPEOUT, against, tap};

/// A save with something in every part. Every later release must go on reading it.
pub const VERSION_1: &str = include_str!("../../../save/tests/data/save-v1.json");
pub const VERSION_2: &str = include_str!("../../../save/tests/data/save-v2.json");
const VERSION_3: &str = include_str!("../../../save/tests/data/save-v3.json");

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Opens [`VERSION_3`] with `value` in place of what `pointer` points to.
fn open_with(pointer: &str, value: Value) -> Tab {
    let mut save = parsed(VERSION_3);
    *save.pointer_mut(pointer).unwrap() = value;
    Tab::with_save(&save.to_string())
}

#[test]
fn version_3_is_read_and_written_as_it_always_was() {
    let tab = Tab::with_save(VERSION_3);
    assert_eq!(tab.effects, []);
    assert_eq!(parsed(&tab.state.saved().write()), parsed(VERSION_3));
}

#[test]
fn version_2_is_read_whole() {
    let tab = Tab::with_save(VERSION_2);
    assert_eq!(tab.effects, []);
    assert_eq!(tab.state.round().labels().light, "Zoë");
    assert!(tab.state.round().used_undo());
    let (mut old, new) = (parsed(VERSION_2), parsed(&tab.state.saved().write()));
    // The match has a test of its own.
    old["habits"].as_object_mut().unwrap().remove("series");
    for part in ["/version", "/habits/seats", "/habits/matches"] {
        let (parent, name) = part.rsplit_once('/').unwrap();
        old.pointer_mut(parent).unwrap()[name] = new.pointer(part).unwrap().clone();
    }
    assert_eq!(new, old);
}

#[test]
fn version_1_is_read_whole() {
    let tab = Tab::with_save(VERSION_1);
    let settings = tab.state.round().settings();
    assert_eq!((settings.level, settings.color), (Level::Hard, Color::Light));
    assert_eq!((tab.moves().as_str(), tab.overall().wins), ("d6c3d3c4", 4));
    assert_eq!(tab.outbox(), [WIPEOUT]);

    let (old, new) = (parsed(VERSION_1), parsed(&tab.state.saved().write()));
    for part in ["record", "concluded", "count_visits", "settings", "game", "deck"] {
        assert_eq!(new[part], old[part], "{part}");
    }
    for part in ["record", "origins"] {
        assert_eq!(new["totals"][0][part], old[part], "{part}");
    }
    let game = &tab.state.saved().outbox[0];
    assert_eq!((game.labels().date.as_str(), game.time()), ("2026-12-24", 1_797_984_000_000));
}

#[test]
fn a_migration_gives_the_same_games_each_time_and_counts_none_again() {
    let (first, second) = (Tab::with_save(VERSION_1), Tab::with_save(VERSION_1).reloaded());
    assert_eq!(first.state.saved(), second.state.saved());
    assert_eq!(&first.recounted(), first.state.saved());
}

#[test]
fn a_tab_of_version_1_that_writes_over_a_result_does_not_lose_it() {
    let mut tab = Tab::with_save(VERSION_1);
    tab.send(Action::NewGame);
    tab.send(Action::Choose(against(Level::Easy, Color::Dark)));
    tab.play(EARLY_END);
    tab.storage.replace(Some(VERSION_1.to_owned()));
    tab.catch_up();
    let tab = tab.reloaded();
    assert_eq!((tab.outbox(), tab.overall().wins), (vec![WIPEOUT.into(), EARLY_END.into()], 5));
}

#[test]
fn damage_to_one_part_costs_no_other() {
    let sound = parsed(VERSION_3);
    let parts: Vec<_> = sound.as_object().unwrap().keys().collect();
    for &damaged in &parts {
        let tab = open_with(&format!("/{damaged}"), json!("?"));
        assert_eq!(tab.state.notice(), Some(Notice::Damaged), "{damaged}");
        let mended = parsed(&tab.stored());
        for &part in parts.iter().filter(|&&part| part != damaged) {
            assert_eq!(mended[part], sound[part], "{part}, after damage to {damaged}");
        }
    }
}

#[test]
fn a_damaged_game_keeps_its_moves_up_to_the_first_illegal_one() {
    for moves in ["d6c3a1c4", "d6c3d", "d6c3é4"] {
        let tab = open_with("/game/moves", json!(moves));
        assert_eq!((tab.moves().as_str(), tab.state.notice()), ("d6c3", Some(Notice::Damaged)));
    }
}

#[test]
fn an_impossible_tally_costs_only_its_own_level() {
    let tab = open_with("/record/Hard/wins", json!(99));
    assert_eq!((tab.overall().wins, tab.state.notice()), (3, Some(Notice::Damaged)));
}

#[test]
fn a_save_that_is_cut_short_keeps_what_came_before_the_cut() {
    let mut tab = Tab::first_visit();
    tab.play(WIPEOUT);
    let text = tab.stored();
    let after_record = text.find("\"concluded\"").unwrap();
    for length in (0..text.len()).filter(|&length| text.is_char_boundary(length)) {
        let tab = Tab::with_save(&text[..length]);
        assert_eq!(tab.state.notice(), Some(Notice::Damaged));
        assert!(length < after_record || tab.overall().wins == 1, "cut at {length}");
    }
}

#[test]
fn a_damaged_save_is_set_aside_before_it_is_mended_and_is_reported_once() {
    let tab = Tab::with_save("not a save");
    assert!(
        matches!(&tab.effects[..], [Effect::KeepDamaged(text), Effect::Save(_)] if text == "not a save")
    );
    assert_eq!(tab.reloaded().state.notice(), None);
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let newer = r#"{"version":4,"game":"who knows"}"#;
    let at_the_start = Tab::with_save(newer);
    let from_another_tab = Tab::first_visit();
    from_another_tab.storage.replace(Some(newer.to_owned()));

    for mut tab in [at_the_start, from_another_tab] {
        tab.play(WIPEOUT);
        tab.send(Action::NewGame);
        assert_eq!((tab.stored().as_str(), tab.state.notice()), (newer, Some(Notice::NewerSave)));
    }
}

#[test]
fn a_failed_write_is_reported_once_and_writing_goes_on() {
    let mut tab = Tab::first_visit();
    tab.send(Action::SaveFailed);
    assert_eq!(tab.state.notice(), Some(Notice::NotSaved));
    tab.send(Action::Dismiss);
    tab.send(Action::SaveFailed);
    assert_eq!(tab.state.notice(), None);
    assert!(tab.send(tap("f5")).iter().any(|effect| matches!(effect, Effect::Save(_))));
}

#[test]
fn a_failed_write_is_tried_again_and_its_notice_lasts_as_long_as_the_fault() {
    let mut tab = Tab::first_visit();
    tab.play("f5d6");
    for _ in 0..2 {
        assert_eq!(tab.send(Action::SaveFailed), []);
        assert_eq!(tab.state.notice(), Some(Notice::NotSaved));
        assert_eq!(tab.send(Action::RetrySave), [Effect::Save(tab.state.saved().write())]);
        assert_eq!(tab.send(Action::SaveSucceeded), []);
        assert_eq!(tab.state.notice(), None);
    }
    assert_eq!(tab.send(Action::RetrySave), []);
}

#[test]
fn a_game_is_unsaved_until_the_save_or_the_library_has_it() {
    let mut tab = Tab::first_visit();
    tab.play("f5");
    assert!(!tab.state.has_unsaved_game());
    tab.send(Action::SaveFailed);
    assert!(tab.state.has_unsaved_game());
    tab.send(Action::NewGame);
    assert!(tab.state.has_unsaved_game());
    tab.send(Action::Copied(tab.state.saved().outbox.to_vec()));
    assert!(!tab.state.has_unsaved_game());
}

#[test]
fn so_is_a_result() {
    let mut tab = Tab::first_visit();
    tab.play(WIPEOUT);
    tab.send(Action::SaveFailed);
    assert!(tab.state.has_unsaved_game());
}

#[test]
fn old_cards_stay_in_the_save_until_they_have_moved() {
    let mut tab = Tab::with_save(VERSION_2);
    tab.send(Action::NewGame);
    assert_eq!(tab.reloaded().state.saved().old_cards.len(), 1);
    tab.send(Action::CardsMoved(tab.state.saved().old_cards.clone()));
    assert_eq!(tab.reloaded().state.saved().old_cards, []);
}

#[test]
fn a_damaged_game_of_version_1_costs_no_other() {
    let mut save = parsed(VERSION_1);
    let damaged = parsed(&save["recent"][0].to_string().replace(WIPEOUT, "f5f4a1"));
    save["recent"].as_array_mut().unwrap().push(damaged);
    let tab = Tab::with_save(&save.to_string());
    assert_eq!((tab.outbox(), tab.state.notice()), (vec![WIPEOUT.into()], Some(Notice::Damaged)));
}

#[test]
fn a_damaged_card_costs_no_other() {
    let card = parsed(VERSION_2)["deck"][0].clone();
    let tab = open_with("/deck", json!([["nonsense"], card]));
    assert_eq!(tab.state.notice(), Some(Notice::Damaged));
    assert_eq!(parsed(&tab.stored())["deck"], json!([card]));
}

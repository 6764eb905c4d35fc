use reversi_engine::Color;
use reversi_library::{Contents, Effect, Format, Page};
use reversi_route::Route;
use reversi_save::Labels;
use reversi_store::Action as StoreAction;

use crate::browser::{Action, Browser, EARLY_END, WIPEOUT, pgn};

fn with_two_wins() -> Browser {
    let mut browser = Browser::new();
    browser.play(WIPEOUT);
    browser.start(Color::Dark);
    browser.play(EARLY_END);
    browser
}

fn labels(dark: &str, note: &str) -> Labels {
    let mut labels = Labels::default();
    (labels.dark, labels.note) = (dark.to_owned(), note.to_owned());
    labels
}

#[test]
fn finished_and_unfinished_games_are_listed_newest_first_after_a_reload() {
    let mut browser = with_two_wins();
    for moves in ["d3c5", "f5d6"] {
        browser.start(Color::Dark);
        browser.play(moves);
    }
    browser.reload();
    assert_eq!(browser.store.saved().outbox[..], []);
    assert_eq!(browser.moves(), ["f5d6", "d3c5", EARLY_END, WIPEOUT]);
    assert_eq!(
        Vec::from_iter(browser.rows().iter().map(|row| row.is_on_board)),
        [true, false, false, false]
    );
}

#[test]
fn a_resumed_game_stays_one_game_through_undo_and_keeps_its_note() {
    let mut browser = Browser::new();
    browser.play("c4c3d3c5");
    browser.start(Color::Dark);
    browser.play("d3c5");
    let key = browser.rows()[1].key;
    browser.edit(key, labels("Ann", "Try the other way"));
    browser.send(Action::Resume(key));
    assert_eq!(browser.route, Route::Play);
    browser.dispatch(StoreAction::Undo);
    browser.dispatch(StoreAction::Undo);
    browser.play(WIPEOUT);

    browser.reload();
    assert_eq!((browser.moves(), browser.overall().wins), (vec![WIPEOUT.into(), "d3c5".into()], 1));
    let game = &browser.rows()[0].game;
    assert!(game.round().unwrap().used_undo());
    assert_eq!(game.labels().note, "Try the other way");
}

#[test]
fn delete_can_be_undone_and_never_changes_the_record() {
    let mut browser = with_two_wins();
    let keys: Vec<_> = browser.rows().iter().map(|row| row.key).collect();
    browser.edit(keys[0], labels("Ann", "a secret"));
    browser.edit(keys[1], labels("Bo", ""));
    keys.iter().for_each(|&key| browser.send(Action::Delete(vec![key])));
    assert_eq!((browser.moves().len(), browser.library.last_deleted()), (0, 1));
    browser.send(Action::Erase(vec![keys[0]]));
    assert!(!browser.backup().contains("a secret"));

    browser.send(Action::UndoDelete);
    browser.reload();
    assert_eq!((browser.moves(), browser.overall().wins), (vec![WIPEOUT.into()], 2));
    assert_eq!(browser.rows()[0].game.labels().dark, "Bo");
}

#[test]
fn what_is_typed_for_a_name_is_tidied() {
    let mut browser = with_two_wins();
    let key = browser.rows()[0].key;
    browser.edit(key, labels(" Ann\u{202e}\tLee ", ""));
    assert_eq!(browser.rows()[0].game.labels().dark, "Ann Lee");
}

#[test]
fn a_rows_link_tells_the_review_whose_game_it_was_even_after_a_reload() {
    let mut browser = with_two_wins();
    let href = browser.rows()[1].game.link().href();
    browser.reload();
    browser.effects.clear();
    browser.visit(&href);
    assert_eq!(browser.review.you(), Some(Color::Dark));
    assert!(!browser.effects.contains(&Effect::Load));
}

#[test]
fn live_play_leaves_the_library_alone_until_the_game_ends() {
    let mut browser = with_two_wins();
    browser.start(Color::Dark);
    browser.effects.clear();
    browser.play(&WIPEOUT[..16]);
    assert_eq!(browser.effects, []);
    browser.play("c7");
    assert!(
        matches!(&browser.effects[..], [Effect::Write(games), Effect::Copied(_)] if games.len() == 1)
    );
}

#[test]
fn the_page_and_the_filter_outlast_the_screen() {
    let mut browser = Browser::new();
    browser.import(&String::from_iter((0..45).map(|n| pgn(&format!("Ann {n}"), "Bo", "", "f5"))));
    browser.filter(|filter| filter.text = "ann".into());
    browser.send(Action::TurnTo(9));
    browser.visit("#game=f5");
    browser.visit("#games");
    let Page { number, rows, .. } = browser.page();
    assert_eq!((number, rows.len(), browser.library.filter().text.as_str()), (2, 5, "ann"));
}

#[test]
fn a_selection_is_exported_in_either_form_and_reads_back_as_the_same_games() {
    for (format, ending) in [(Format::Pgn, "pgn"), (Format::Ggf, "ggf")] {
        let mut browser = with_two_wins();
        browser.import(&pgn("José", "Bo", "2024.03.09", "f5 d6"));
        browser.visit("#games");
        browser.send(Action::SelectAll(true));
        let keys = Vec::from_iter(browser.library.selection().unwrap().iter().copied());
        let (name, text) = browser.download(Action::Export(keys, format));
        assert_eq!(name, format!("reversi-games-2027-01-15.{ending}"));
        assert_eq!(browser.import(&text), "3 games were in your library already.");

        let mut other = Browser::new();
        other.import(&text);
        assert_eq!(other.moves(), browser.moves());
        let one = vec![other.rows()[0].key];
        assert_eq!(
            other.download(Action::Export(one, format)).0,
            format!("reversi-2024-03-09.{ending}")
        );
    }
}

#[test]
fn an_edit_leaves_alone_what_was_changed_since_it_began() {
    let mut browser = with_two_wins();
    let row = browser.rows().remove(0);
    let (key, shown) = (row.key, row.game.labels().clone());
    let (mut noted, mut named) = (shown.clone(), shown.clone());
    (noted.note, named.dark) = ("From another tab".to_owned(), "Ann".to_owned());
    browser.edit(key, noted);
    browser.send(Action::Edit { game: row.game, shown, typed: named });
    let labels = browser.rows()[0].game.labels().clone();
    assert_eq!([labels.dark, labels.note], ["Ann", "From another tab"]);
}

#[test]
fn a_deletion_that_a_backup_brings_can_be_undone() {
    let (mut here, mut there) = (with_two_wins(), Browser::new());
    there.import(&here.backup());
    let key = there.rows()[0].key;
    there.send(Action::Delete(vec![key]));
    here.import(&there.backup());
    assert_eq!(here.rows().len(), 1);
    here.send(Action::UndoDelete);
    assert_eq!(here.rows().len(), 2);
}

#[test]
fn a_game_that_is_imported_again_adds_a_note_that_is_new() {
    let mut browser = Browser::new();
    for note in ["first", "second", "first"] {
        browser.import(&format!("[Black \"Zed\"]\n{{{note}}}\nf5 d6 *"));
    }
    let notes = Vec::from_iter(browser.rows().iter().map(|row| row.game.labels().note.clone()));
    assert_eq!(notes, ["first\nsecond"]);
}

#[test]
fn an_unfinished_game_counts_once_resumed_unless_it_was_reviewed() {
    for (is_reviewed, from_new_tab, games) in [(false, false, 1), (true, false, 0), (true, true, 0)]
    {
        let mut browser = Browser::new();
        browser.play(&WIPEOUT[..8]);
        browser.start(Color::Dark);
        let row = browser.rows().remove(0);
        assert!(row.game.review_forfeits_record());
        if from_new_tab {
            browser.reload();
        }
        if is_reviewed {
            browser.visit(&row.game.link().href());
        }
        browser.reload();
        assert_eq!(browser.rows()[0].game.review_forfeits_record(), !is_reviewed);
        browser.send(Action::Resume(row.key));
        browser.play(&WIPEOUT[8..]);
        assert_eq!(browser.moves(), [WIPEOUT]);
        assert_eq!(browser.overall().games, games);
    }
}

#[test]
fn a_finished_game_still_counts_after_its_review() {
    let mut browser = with_two_wins();
    let href = browser.rows()[1].game.link().href();
    browser.visit(&href);
    browser.reload();
    assert_eq!((browser.rows().len(), browser.overall().games), (2, 2));
    assert!(browser.rows()[1].game.round().unwrap().is_for_the_record());
}

#[test]
fn the_progress_gets_the_games_whatever_follows_its_name_in_the_link() {
    let mut browser = Browser::new();
    browser.visit("#progress&from=mail");
    assert_eq!(browser.library.rows(), Contents::Whole(&[][..]));
}

#[test]
fn a_link_names_the_computer_but_only_this_browser_knows_which_side_was_yours() {
    let href = with_two_wins().rows()[1].game.link().href();
    let named = format!("#game={WIPEOUT}&light=Medium%20%28computer%29&date=2027-01-15&id=");
    assert!(href.starts_with(&named), "{href}");
    let mut other = Browser::new();
    other.visit(&href);
    assert_eq!(other.review.you(), None);
}

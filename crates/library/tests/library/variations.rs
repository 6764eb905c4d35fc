//! Variations, notes on moves and analysis boards, from the review to storage and back.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use reversi_engine::{Game, Square};
use reversi_library::{Format, Source, StorageFault};
use reversi_records::GameRecord;
use reversi_reducer::{Now, Reducer};
use reversi_review::{Action as ReviewAction, Command, Open, Review};
use reversi_route::ReviewLink;
use reversi_save::Labels;
use reversi_store::Action as StoreAction;

use crate::browser::{Action, Browser, WIPEOUT, pgn};

/// Every later release must go on reading it.
const BACKUP: &str = include_str!("../data/backup-v2-variations.json");
pub const LINK: &str = "#game=f5d6c3&dark=Ann";

impl Browser {
    pub fn act(&mut self, action: Command) {
        self.tell_review(ReviewAction::Do(action));
    }

    /// From the start of the game under review.
    pub fn try_line(&mut self, transcript: &str) {
        self.act(Command::First);
        Game::read_transcript(transcript).for_each(|it| self.act(Command::Try(it.unwrap())));
    }

    pub fn annotate(&mut self, transcript: &str, note: &str) {
        self.try_line(transcript);
        self.tell_review(ReviewAction::Annotate(note.to_owned()));
        self.tell_review(ReviewAction::Keep);
    }

    pub fn remove(&mut self, transcript: &str) {
        self.try_line(transcript);
        self.act(Command::Delete);
    }

    pub fn under_review(&self) -> String {
        movetext(self.review.record())
    }

    /// What the review of the newest game has after a reload.
    pub fn reopened(&mut self) -> String {
        self.reload();
        let href = self.rows()[0].game.link().href();
        self.reload();
        self.visit(&href);
        self.under_review()
    }
}

fn movetext(record: &GameRecord) -> String {
    record.to_pgn().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

pub fn reviewing(href: &str) -> Browser {
    let mut browser = Browser::new();
    browser.visit(href);
    browser
}

#[test]
fn a_shared_link_is_kept_once_a_move_is_tried_and_not_before() {
    let mut browser = reviewing(LINK);
    browser.try_line("f5d6");
    assert!(browser.database.is_empty());
    browser.annotate("f5f6e6", "Diagonal");
    browser.reload();
    browser.visit(LINK);
    assert_eq!(browser.under_review(), "1. f5 d6 (1... f6 2. e6 {Diagonal}) 2. c3 *");
    assert_eq!(browser.moves(), ["f5d6c3"]);
}

#[test]
fn games_with_the_same_moves_each_have_their_own() {
    let mut browser = Browser::new();
    for tried in ["f5f6", "f5d6"] {
        browser.start_two_players();
        browser.play(WIPEOUT);
        browser.review_live_game();
        browser.try_line(tried);
        browser.visit("#play");
    }
    browser.import(&pgn("Ann", "Bo", "", WIPEOUT));
    assert!(!browser.under_review().contains('('));
    browser.reload();
    let rows = browser.rows();
    for (row, start) in rows[1..].iter().zip(["1. f5 f4 (1... d6) 2.", "1. f5 f4 (1... f6) 2."]) {
        browser.visit(&row.game.link().href());
        assert!(browser.under_review().starts_with(start), "{}", browser.under_review());
    }
    assert_eq!(rows.len(), 3);
}

#[test]
fn they_stay_with_a_game_whose_names_are_edited() {
    let mut browser = reviewing(LINK);
    browser.try_line("d3");
    let (key, mut labels) = (browser.rows()[0].key, Labels::default());
    labels.light = "Bo".to_owned();
    browser.edit(key, labels);
    assert_eq!(browser.reopened(), "1. f5 (1. d3) 1... d6 2. c3 *");
    browser.try_line("c4");
    assert_eq!(browser.rows().len(), 1);
}

#[test]
fn those_of_the_live_game_survive_its_going_on_and_its_end() {
    let mut browser = Browser::new();
    browser.start_two_players();
    browser.play("f5f4c3");
    browser.review_live_game();
    browser.annotate("f5f6", "Or");
    browser.try_line("f5f4c3g6");
    browser.visit("#play");
    browser.play("c6c5");
    browser.reload();
    assert!(!browser.rows()[0].game.variations().is_empty());
    browser.reload();
    browser.review_live_game();
    browser.try_line("d3");
    browser.remove("f5f4c3g6");
    browser.visit("#play");
    browser.play("d6f3c4c7");
    let kept = "1. f5 (1. d3) 1... f4 (1... f6 {Or}) 2. c3 c6 3. c5 d6 4. f3 c4 5. c7 13-0";
    assert_eq!(browser.reopened(), kept);
    assert_eq!(browser.moves(), [WIPEOUT]);

    let key = browser.rows()[0].key;
    browser.send(Action::Delete(vec![key]));
    browser.send(Action::UndoDelete);
    assert_eq!(browser.reopened(), kept);
    let key = browser.delete_newest();
    browser.send(Action::Erase(vec![key]));
    assert!(browser.database.values().all(|text| !text.contains("variations")));
}

#[test]
fn an_analysis_is_one_entry_whose_moves_change_and_is_never_in_the_record() {
    let mut browser = reviewing("#game=&analysis=new");
    assert!(browser.database.is_empty());
    browser.try_line("f5d6c3");
    let early = browser.route.href();
    browser.try_line(WIPEOUT);
    browser.act(Command::MakeMainLine);
    browser.reload();
    browser.visit(&early);
    assert!(browser.under_review().starts_with("1. f5 f4 (1... d6 2. c3) 2. c3"));
    let rows = browser.filter(|filter| filter.source = Some(Source::Analysis));
    assert_eq!(
        (rows.len(), browser.moves(), browser.overall().games),
        (1, vec![WIPEOUT.into()], 0)
    );
    assert!(rows[0].game.link().href().ends_with(&format!("&analysis={}", rows[0].key)));
}

#[test]
fn a_link_to_a_kept_analysis_adds_the_moves_that_are_new_and_none_that_were_deleted() {
    let link = |moves| format!("#game={moves}&analysis=00000000000000aa");
    let mut browser = reviewing(&link("f5d6c3"));
    browser.remove("f5d6c3");
    for moves in ["f5d6c3d3", "f5f6e6"] {
        browser.reload();
        browser.visit(&link(moves));
    }
    assert_eq!(browser.reopened(), "1. f5 d6 (1... f6 2. e6) *");
}

#[test]
fn a_note_is_kept_though_another_tab_has_deleted_the_game() {
    let mut one = Browser::new();
    one.start_two_players();
    one.play(WIPEOUT);
    let href = ReviewLink::from(one.store.round()).href();
    one.dispatch(StoreAction::NewGame);
    let mut other = Browser::new();
    other.hear_from(&one);
    other.visit(&href);
    let key = one.rows()[0].key;
    one.send(Action::Delete(vec![key]));
    other.hear_from(&one);
    other.annotate("f5", "Kept");
    assert!(other.reopened().starts_with("1. f5 {Kept}"));
}

#[test]
fn an_analysis_linked_under_a_games_key_leaves_the_game() {
    let mut browser = Browser::new();
    browser.import(&pgn("Ann", "Bo", "", WIPEOUT));
    let key = browser.rows()[0].key;
    browser.reload();
    browser.visit(&format!("#game=&analysis={key}"));
    browser.try_line("d3c5");
    browser.reload();
    assert_eq!(browser.moves(), [WIPEOUT]);
}

#[test]
fn a_new_main_line_makes_an_analysis_and_leaves_the_game() {
    let mut browser = reviewing(LINK);
    browser.try_line("f5f6");
    browser.act(Command::MakeMainLine);
    assert_eq!(browser.reopened(), "1. f5 f6 (1... d6 2. c3) *");
    browser.visit(LINK);
    assert_eq!(browser.under_review(), "1. f5 d6 (1... f6) 2. c3 *");
}

#[test]
fn moves_tried_before_the_database_answers_join_those_that_it_has() {
    let mut browser = reviewing(LINK);
    browser.try_line("d3");
    browser.reload();
    browser.is_stalled = true;
    browser.visit(LINK);
    browser.try_line("f5f6");
    browser.visit("#play");
    browser.is_stalled = false;
    browser.send(Action::Waited);
    assert_eq!(browser.reopened(), "1. f5 (1. d3) 1... d6 (1... f6) 2. c3 *");
}

#[test]
fn a_failed_write_loses_nothing() {
    let mut browser = reviewing(LINK);
    browser.fault = Some(StorageFault::Refused);
    browser.try_line("d3");
    browser.visit("#game=f5");
    browser.send(Action::WrittenElsewhere);
    browser.visit(LINK);
    browser.try_line("f5f6");
    assert!(browser.library.write_failure().is_some());
    browser.fault = None;
    browser.send(Action::Waited);
    assert_eq!(browser.reopened(), "1. f5 (1. d3) 1... d6 (1... f6) 2. c3 *");
}

#[test]
fn two_tabs_that_write_unaware_of_each_other_lose_nothing() {
    let (mut one, mut other) = (reviewing(LINK), reviewing(LINK));
    one.try_line("d3");
    other.hear_from(&one);
    one.annotate("f5", "One");
    one.remove("d3");
    other.database.clone_from(&one.database);
    other.annotate("f5f6", "Other");
    one.hear_from(&other);
    other.hear_from(&one);
    for tab in [one, other] {
        assert_eq!(tab.under_review(), "1. f5 {One} 1... d6 (1... f6 {Other}) 2. c3 *");
    }
}

#[test]
fn two_tabs_that_go_on_differently_with_an_analysis_keep_both_ways() {
    let mut one = reviewing("#game=&analysis=new");
    one.try_line("f5");
    let mut other = reviewing(&one.route.href());
    other.hear_from(&one);
    one.try_line("f5d6");
    other.database.clone_from(&one.database);
    other.try_line("f5f6");
    assert_eq!(other.reopened(), "1. f5 f6 (1... d6) *");
}

#[test]
fn erasing_the_game_erases_them_and_a_new_try_starts_afresh() {
    let mut browser = reviewing(LINK);
    browser.annotate("d3", "Secret");
    let key = browser.rows()[0].key;
    browser.send(Action::Delete(vec![key]));
    browser.send(Action::Erase(vec![key]));
    assert!(!browser.backup().contains("Secret"));
    browser.visit(LINK);
    assert_eq!(browser.under_review(), "1. f5 d6 2. c3 *");
    browser.reload();
    browser.visit(LINK);
    browser.try_line("c4");
    assert_eq!(browser.reopened(), "1. f5 (1. c4) 1... d6 2. c3 *");
}

#[test]
fn an_older_backup_brings_back_no_deleted_line_and_another_browsers_adds_its_own() {
    let (mut desk, mut phone) = (reviewing(LINK), Browser::new());
    desk.annotate("d3", "Old");
    let old = desk.backup();
    phone.import(&old);
    phone.visit(LINK);
    phone.try_line("f5f6");
    desk.visit(LINK);
    desk.remove("d3");
    desk.import(&old);
    desk.import(&phone.backup());
    phone.import(&desk.backup());
    for mut browser in [desk, phone] {
        assert_eq!(browser.reopened(), "1. f5 d6 (1... f6) 2. c3 *");
    }
}

#[test]
fn they_are_exported_and_a_game_that_comes_again_unites_them() {
    let mut browser = Browser::new();
    browser.import(&pgn("Ann", "Bo", "", "f5 {One} d6 (f6)"));
    let again = [pgn("Ann", "Bo", "", "f5 {Two} d6 (f4)"), pgn("Ann", "Bo", "", "f5 d6 (f6 e6)")];
    assert_eq!(
        browser.import(&again.concat()),
        "2 games were in your library already. New variations or notes were added to 2 games."
    );
    let united = browser.reopened();
    assert!(united.contains("{One Two ") && united.ends_with("d6 (1... f6 2. e6) (1... f4) *"));
    for format in [Format::Pgn, Format::Sgf] {
        let key = browser.rows()[0].key;
        let (file, mut other) =
            (browser.download(Action::Export(vec![key], format)).1, Browser::new());
        other.import(&file);
        assert_eq!(other.reopened(), united);
    }
}

#[test]
fn an_import_says_what_it_left_out() {
    let (bad, mut browser) = (pgn("Ann", "Bo", "", "f5 d6 (a1)"), Browser::new());
    let cause = "A variation goes wrong, and is left out from there on. Move 2, a1, is not legal.";
    assert_eq!(browser.import(&bad), format!("1 game is now in your library. {cause}"));
    assert_eq!(browser.library.typed(), bad);
    assert_eq!(
        Browser::new().import(&(pgn("Cy", "Di", "", "f5") + &bad)),
        format!(
            "2 games are now in your library. Something in or beside game 2 was left out. {cause}"
        )
    );
}

#[test]
fn the_variations_of_version_2_are_read_whole() {
    let (mut first, mut browser) = (Browser::new(), Browser::new());
    first.import(BACKUP);
    browser.import(&first.backup());
    let lines = browser.rows().into_iter().map(|row| {
        browser.visit(&row.game.link().href());
        browser.under_review()
    });
    assert_eq!(
        Vec::from_iter(lines),
        ["1. f5 f6 (1... d6) *", "1. f5 {Usual} 1... d6 (1... f6 2. e6) (1... f4) 2. c3 *"]
    );
    assert_eq!(browser.import(BACKUP), "Backup imported. It held nothing new.");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The twin is a review with no library.
    #[test]
    fn whatever_is_done_in_a_review_is_what_a_reload_shows(
        href in prop::sample::select(vec![LINK, "#game=f5d6&analysis=00000000000000aa"]),
        steps in prop::collection::vec((0..14_usize, any::<Index>()), 1..60),
    ) {
        let (mut browser, mut twin) = (reviewing(href), Review::new(1, "", 1));
        let now = Now::new(0, "");
        let link = browser.review.link().unwrap().clone();
        twin.update(ReviewAction::Open(Box::new(Open::new(link.clone(), link.record().unwrap()))), &now);
        for (step, pick) in steps {
            let position = twin.shown().position();
            let legal: Vec<Square> = position.legal_moves().into_iter().collect();
            let action = match step {
                0..=2 => ReviewAction::Do(Command::Back),
                3 => ReviewAction::Do(Command::Delete),
                4 => ReviewAction::Do(Command::Restore),
                5 => ReviewAction::Do(Command::Promote),
                6 if href != LINK => ReviewAction::Do(Command::MakeMainLine),
                7 => ReviewAction::Annotate((*pick.get(&["", "One", "Two"])).to_owned()),
                _ if legal.is_empty() => continue,
                _ => ReviewAction::Do(Command::Try(*pick.get(&legal))),
            };
            browser.tell_review(action.clone());
            browser.tell_review(ReviewAction::Keep);
            twin.update(action, &now);
            prop_assert_eq!(browser.under_review(), movetext(twin.record()));
        }
        browser.reload();
        browser.visit(href);
        prop_assert_eq!(browser.under_review(), movetext(twin.record()));
    }
}

//! The score of two friends follows from their games, wherever those go.

use reversi_engine::Color;
use reversi_store::Action as StoreAction;

use crate::browser::{Action, Browser, WIPEOUT};

impl Browser {
    fn friends_play(&mut self, dark: &str, light: &str) {
        self.start_two_players();
        self.dispatch(StoreAction::Name(Color::Dark, dark.to_owned()));
        self.dispatch(StoreAction::Name(Color::Light, light.to_owned()));
        self.play(WIPEOUT);
    }

    fn score(&mut self) -> String {
        self.start_two_players();
        self.store.match_score().map(|it| it.to_string()).unwrap_or_default()
    }
}

#[test]
fn a_backup_brings_it_and_two_browsers_add_theirs_up_once() {
    let (mut phone, mut desk) = (Browser::new(), Browser::new());
    phone.friends_play("Ann", "Bo");
    desk.import(&phone.backup());
    assert_eq!(desk.score(), "Match: Ann leads 1–0");
    desk.friends_play("Bo", "Ann");
    phone.friends_play("Ann", "Bo");
    for _ in 0..2 {
        phone.import(&desk.backup());
        assert_eq!(phone.score(), "Match: Ann leads 2–1");
    }
}

#[test]
fn so_does_a_reset_and_its_undoing() {
    let (mut phone, mut desk) = (Browser::new(), Browser::new());
    phone.friends_play("Ann", "Bo");
    let before = phone.backup();
    phone.dispatch(StoreAction::ResetMatch);
    desk.import(&phone.backup());
    desk.import(&before);
    assert_eq!(desk.score(), "");
    desk.dispatch(StoreAction::UndoReset);
    phone.import(&desk.backup());
    assert_eq!([phone.score(), desk.score()], ["Match: Ann leads 1–0"; 2]);
}

#[test]
fn it_follows_a_game_that_is_renamed_deleted_or_restored() {
    let mut browser = Browser::new();
    browser.friends_play("An", "Bo");
    browser.friends_play("Ann", "Bo");
    let key = browser.delete_newest();
    assert_eq!(browser.score(), "");
    browser.relabel(|it| it.dark = "Ann".into());
    assert_eq!(browser.score(), "Match: Ann leads 1–0");
    browser.visit("#games");
    browser.send(Action::Restore(vec![key]));
    assert_eq!(browser.score(), "Match: Ann leads 2–0");
}

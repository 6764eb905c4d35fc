//! The player's rung follows from their games, wherever those go.

use reversi_engine::Color;
use reversi_save::Settings;

use crate::browser::{Browser, WIPEOUT};

impl Browser {
    fn match_me(&mut self, color: Color) {
        self.start_with(Settings { color, ..Settings::default().against(None) });
    }

    fn opponent(&self) -> String {
        self.store.round().settings().level.to_string()
    }
}

#[test]
fn two_browsers_agree_on_it_once_they_have_swapped_backups() {
    let (mut phone, mut desk) = (Browser::new(), Browser::new());
    for _ in 0..2 {
        phone.match_me(Color::Dark);
        phone.play(WIPEOUT);
    }
    desk.match_me(Color::Dark);
    desk.import(&phone.backup());
    assert_eq!(desk.opponent(), "rung-13", "the game that waits gets the new rung");

    desk.match_me(Color::Light);
    desk.play(WIPEOUT);
    for _ in 0..2 {
        phone.import(&desk.backup());
        phone.match_me(Color::Dark);
        assert_eq!(phone.opponent(), "rung-10");
    }
}

#[test]
fn it_outlasts_the_loss_of_the_save_or_of_the_database() {
    let losses: [fn(&mut Browser); 2] = [|it| it.local = None, |it| it.database.clear()];
    for lose in losses {
        let mut browser = Browser::new();
        browser.match_me(Color::Dark);
        browser.play(WIPEOUT);
        lose(&mut browser);
        browser.reload();
        browser.rows();
        browser.match_me(Color::Dark);
        assert_eq!(browser.opponent(), "rung-9");
    }
}

#[test]
fn a_game_that_is_still_being_played_elsewhere_is_no_loss() {
    let (mut phone, mut desk) = (Browser::new(), Browser::new());
    phone.match_me(Color::Dark);
    phone.play("f5f6e6f4c3d7e7d6e3c5c6b5g3f7");
    desk.start(Color::Dark);
    desk.play("f5d6");
    desk.import(&phone.backup());
    assert_eq!((desk.rows().len(), desk.store.saved().rung().number()), (2, 5));
}

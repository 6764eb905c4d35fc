//! What follows a game: feats, the next level, and handicaps.

use reversi_engine::{Color, Level};
use reversi_messages::Message;
use reversi_save::{Handicap, Settings};
use reversi_store::Action;

use crate::tab::{EARLY_END, Tab, WIPEOUT, against, square, two_players};

pub fn english(message: Option<Message>) -> String {
    message.map(|message| message.to_string()).unwrap_or_default()
}

fn choose_handicap(tab: &mut Tab, handicap: Option<(Color, usize)>) {
    let handicap = handicap.map(|(side, corners)| Handicap { side, corners });
    tab.send(Action::Choose(Settings { handicap, ..tab.state.saved().settings() }));
}

#[test]
fn a_first_win_and_a_new_best_are_told_also_after_a_reload() {
    let mut tab = Tab::first_visit();
    for (game, feat) in [
        (WIPEOUT, "Your first win against Medium!"),
        (WIPEOUT, ""),
        (EARLY_END, "A new best score against Medium!"),
    ] {
        tab.play(game);
        assert_eq!(english(tab.reloaded().state.feat()), feat);
        tab.send(Action::Rematch);
        assert_eq!(tab.state.feat(), None);
    }
}

#[test]
fn two_wins_call_for_the_next_level_and_three_losses_for_the_one_before() {
    for (level, color, suggestions) in [
        (Level::Medium, Color::Dark, [None, Some(Level::Hard), Some(Level::Hard)]),
        (Level::Medium, Color::Light, [None, None, Some(Level::Casual)]),
        (Level::Master, Color::Dark, [None; 3]),
        (Level::Easy, Color::Light, [None; 3]),
    ] {
        let mut tab = Tab::with(against(level, color));
        for suggestion in suggestions {
            tab.play(WIPEOUT);
            assert_eq!(tab.reloaded().state.saved().suggested_level(), suggestion);
            tab.send(Action::Rematch);
            assert_eq!(tab.state.saved().suggested_level(), None);
        }
    }
}

#[test]
fn a_handicap_gives_corners_until_it_is_taken_off_and_is_not_counted() {
    let mut tab = Tab::first_visit();
    choose_handicap(&mut tab, Some((Color::Light, 3)));
    let mut tab = tab.reloaded();
    tab.send(Action::NewGame);
    let corners = ["a1", "h8", "h1", "a8"].map(|it| tab.state.round().position().at(square(it)));
    assert_eq!(corners, [Some(Color::Light), Some(Color::Light), Some(Color::Light), None]);
    assert!(!tab.state.round().is_for_the_record());

    choose_handicap(&mut tab, None);
    assert!(tab.state.round().is_for_the_record());
}

#[test]
fn between_friends_the_corners_go_with_the_person() {
    let mut tab = Tab::with(two_players());
    choose_handicap(&mut tab, Some((Color::Dark, 1)));
    while let Some(square) = tab.state.playable().into_iter().next() {
        tab.send(Action::Play(square));
    }
    tab.send(Action::Rematch);
    assert_eq!(tab.state.round().position().at(square("a1")), Some(Color::Light));
    tab.send(Action::SwapColors);
    assert_eq!(tab.state.round().position().at(square("a1")), Some(Color::Dark));
}

#[test]
fn a_slow_download_is_told_only_once_it_holds_up_the_move() {
    let mut tab = Tab::first_visit();
    tab.send(Action::EngineDownloading(true));
    tab.play("f5");
    assert_eq!(tab.headline(), "Light is thinking…");
    tab.send(Action::Paused(tab.turn()));
    assert_eq!(tab.headline(), "Downloading the engine…");
    tab.send(Action::EngineDownloading(false));
    assert_eq!(tab.headline(), "Light is thinking…");
}

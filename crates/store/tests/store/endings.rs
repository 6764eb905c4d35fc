//! What follows a game: feats, words, offers and handicaps.

use reversi_engine::{Color, Level, choose_move};
use reversi_messages::Message;
use reversi_save::{Handicap, Mode, Settings};
use reversi_store::Action;

use crate::tab::{DARK_PASSES, DRAW, EARLY_END, Tab, WIPEOUT, against, game, square, two_players};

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
fn a_lopsided_game_or_a_run_of_results_calls_for_match_me() {
    for (color, game, offers) in [
        (Color::Dark, WIPEOUT, [true; 3]),
        (Color::Light, WIPEOUT, [true; 3]),
        (Color::Dark, DRAW, [false; 3]),
        (Color::Dark, &narrow_win(), [false, true, true]),
        (Color::Light, &narrow_win(), [false, false, true]),
    ] {
        let mut tab = Tab::with(against(Level::Medium, color));
        for offer in offers {
            tab.play(game);
            assert_eq!(tab.reloaded().state.saved().is_mismatch(), offer);
            tab.send(Action::Rematch);
            assert!(!tab.state.saved().is_mismatch());
        }
    }
}

/// Dark wins by 6.
fn narrow_win() -> String {
    let mut game = game(&DRAW[..DRAW.len() - 8]);
    while !game.position().is_over() {
        game.play(choose_move(game.position(), Level::Hard, 0, None).unwrap().square).unwrap();
    }
    game.transcript()
}

#[test]
fn a_loss_gets_a_kind_word_that_is_spoken_too() {
    for (game, word) in [(WIPEOUT, "Good try."), (&narrow_win(), "So close!")] {
        let mut tab = Tab::with(against(Level::Medium, Color::Light));
        tab.play(game);
        assert!(english(tab.state.comfort()).starts_with(word) && tab.news().contains(word));
    }
    let mut tab = Tab::first_visit();
    tab.play(WIPEOUT);
    assert_eq!(tab.state.comfort(), None);
}

#[test]
fn a_game_that_is_set_aside_is_mentioned_until_the_next_move() {
    let mut tab = Tab::first_visit();
    tab.send(Action::NewGame);
    assert!(!tab.state.saved().has_set_aside());
    tab.play("f5d6");
    for _ in 0..2 {
        tab.send(Action::NewGame);
        assert!(tab.reloaded().state.saved().has_set_aside());
    }
    tab.play("f5");
    assert!(!tab.state.saved().has_set_aside());
}

#[test]
fn a_handicap_is_not_carried_to_another_kind_of_opponent() {
    let handicap = Some(Handicap { side: Color::Dark, corners: 2 });
    let friends = Settings { handicap, ..two_players() };
    assert_eq!(friends.in_mode(Mode::Computer), Settings::default());
    assert_eq!(friends.in_mode(Mode::TwoPlayers), friends);
}

#[test]
fn a_long_name_leaves_room_for_the_result() {
    let mut tab = Tab::with(two_players());
    tab.send(Action::Name(Color::Dark, "Bartholomew Featherstonehaugh".to_owned()));
    tab.play(WIPEOUT);
    assert_eq!(tab.headline(), "Bartholomew… wins 13–0");
    assert_eq!(english(tab.state.match_score()), "Match: Bartholomew… leads 1–0");
}

#[test]
fn redo_says_a_pass_again() {
    let mut tab = Tab::with(two_players());
    tab.play(DARK_PASSES);
    tab.send(Action::Undo);
    tab.send(Action::Redo);
    assert_eq!(tab.news(), "Redo: played h6 again. Dark has no move and passes. Light to move.");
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
    assert_eq!(tab.headline(), "Medium is thinking…");
    tab.send(Action::Paused(tab.turn()));
    assert_eq!(tab.headline(), "Downloading the engine…");
    tab.send(Action::EngineDownloading(false));
    assert_eq!(tab.headline(), "Medium is thinking…");
}

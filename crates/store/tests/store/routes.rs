use reversi_engine::Game;
use reversi_store::{Action, Effect, Route};

use crate::tab::{Tab, two_players};

fn visit(tab: &mut Tab, href: &str) -> Vec<Effect> {
    tab.send(Action::Navigated(href.to_owned()))
}

#[test]
fn every_screen_is_found_by_its_own_link() {
    for href in ["#play", "#games", "#practice", "#game=f5d6&dark=Ann%20Lee"] {
        assert_eq!(Route::from_href(href).href(), href);
    }
}

#[test]
fn a_screen_with_places_of_its_own_is_told_the_fragment() {
    let mut tab = Tab::first_visit();
    for fragment in ["learn", "lesson=corners", "puzzle=", "opening=tiger&side=light"] {
        visit(&mut tab, &format!("#{fragment}"));
        assert_eq!((tab.state.route(), tab.state.fragment()), (&Route::Practice, fragment));
    }
}

#[test]
fn a_fragment_that_means_nothing_leads_to_the_live_game() {
    for href in ["", "#", "#help", "#gamez", "#%"] {
        assert_eq!(Route::from_href(href), Route::Play, "{href}");
    }
}

#[test]
fn a_link_that_goes_wrong_is_not_reviewed_as_a_shorter_game() {
    let Route::BadLink(bad) = Route::from_href("#game=f5d6a1c3") else { panic!("it was read") };
    assert_eq!(bad.to_string(), "move 3, a1, is not legal");
    assert_eq!(bad.sound.unwrap().to_transcript(), "f5d6");
}

#[test]
fn dealt_moves_are_nobodys_choice() {
    let mut tab = Tab::first_visit();
    visit(&mut tab, "#game=f5d6c3&dealt=2");
    assert_eq!(tab.review().report().given, 2);
}

#[test]
fn opening_a_link_leaves_the_game_in_progress_alone() {
    let mut tab = Tab::with(two_players());
    tab.play("d3c5");
    let stored = tab.stored();
    let effects = visit(&mut tab, "#game=f5d6c3");
    assert!(matches!(tab.state.route(), Route::Review(record) if record.game.moves().len() == 3));
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Navigate(_))));
    assert_eq!((tab.moves().as_str(), tab.stored()), ("d3c5", stored));
}

#[test]
fn playing_on_from_a_review_goes_to_the_board_once_the_player_agrees() {
    let mut tab = Tab::with(two_players());
    tab.play("d3");
    visit(&mut tab, "#game=f5d6c3");
    tab.send(Action::Continue { game: Game::default(), settings: two_players() });
    assert!(matches!(tab.state.route(), Route::Review(_)));
    assert!(tab.send(Action::Confirm).contains(&Effect::Navigate("#play".to_owned())));
    assert_eq!(*tab.state.route(), Route::Play);
}

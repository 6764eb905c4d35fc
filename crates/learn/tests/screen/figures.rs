//! Which reviews give figures for the progress.

use reversi_engine::Color;
use reversi_learn::Entry;
use reversi_store::{Action, Mode, ReviewAction, Settings};

use crate::tab::{Tab, square};

const START: &str = "OOOOOOOXXXXOOOOXOXOXOXOXOOXOXOOX-OOXOXOX-OXXXOOXO-XXXXOX-XXXXX--";

fn reviewing(moves: &str) -> Tab {
    Tab::at(&format!("#game={moves}&start={START}X"))
}

/// The figures, once the reader has said that they were Dark.
fn figures(tab: &mut Tab) -> Option<Entry> {
    assert!(tab.store.study().review().report().is_finished());
    tab.tell_store(Action::Review(ReviewAction::TakeSide(Some(Color::Dark))));
    Entry::of_review(&tab.store)
}

#[test]
fn a_shared_game_has_figures_only_once_it_is_the_reader_s() {
    let mut tab = reviewing("a6a5h8g8a8b7");
    assert_eq!(Entry::of_review(&tab.store), None);
    assert!(figures(&mut tab).is_some());
}

#[test]
fn a_game_barely_begun_has_none() {
    assert_eq!(figures(&mut reviewing("a6a5h8")), None);
}

#[test]
fn nor_has_play_from_a_position_which_would_replace_those_of_the_game_itself() {
    let mut tab = reviewing("a6a5");
    let game = tab.store.study().review().record().game.clone();
    let settings = Settings { mode: Mode::TwoPlayers, ..Settings::default() };
    tab.tell_store(Action::Continue { game, settings });
    ["h8", "g8", "a8", "b7"].into_iter().for_each(|it| tab.tell_store(Action::Play(square(it))));
    tab.go(&tab.store.round().review_href());
    assert_eq!(tab.store.study().review().report().given, 2);
    assert_eq!(figures(&mut tab), None);
}

//! Which reviews give figures for the progress.

use reversi_engine::Color;
use reversi_review::{Command, Effect};
use reversi_route::ReviewLink;
use reversi_store::Action::Continue;

use crate::tab::{Tab, ending, played, reviewed_ending, two_players};

/// How often the page has been asked to keep figures.
fn figures(tab: &Tab) -> usize {
    assert!(tab.review().report().is_finished());
    tab.effects.iter().filter(|it| matches!(it, Effect::KeepFigures { .. })).count()
}

#[test]
fn a_shared_game_has_figures_only_once_it_is_the_readers() {
    let mut tab = reviewed_ending();
    assert_eq!(figures(&tab), 0);
    tab.step(&[Command::TakeSide(Some(Color::Dark)), Command::First]);
    assert_eq!(figures(&tab), 1);
    assert!(tab.effects.contains(&Effect::KeepSide(ending(), Some(Color::Dark))));
}

#[test]
fn play_from_a_position_has_none_since_they_would_replace_those_of_the_game_itself() {
    let (mut game, mut tab) = (ending(), Tab::new());
    (0..4).for_each(|_| _ = game.undo());
    tab.live = played(Continue { game, settings: two_players() }, "h8g8a8b7");
    tab.visit(&ReviewLink::from(&tab.live).href());
    tab.finish_analysis();
    tab.step(&[Command::TakeSide(Some(Color::Dark))]);
    assert_eq!((tab.review().report().given, figures(&tab)), (8, 0));
}

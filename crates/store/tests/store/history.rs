//! Undo, Redo and the list of moves; stopping for a review; and playing on from a position.

use std::time::Duration;

use reversi_engine::{Color, Game, Level, Position};
use reversi_save::{Opening, Settings};
use reversi_store::{Action, Confirmation, Effect};

use crate::tab::{DARK_PASSES, Tab, WIPEOUT, against, game, square, tap, two_players};

fn line(tab: &Tab) -> String {
    tab.state.round().line().transcript()
}

#[test]
fn redo_plays_the_move_again_with_its_reply() {
    let mut tab = Tab::first_visit();
    tab.play("f5d6c3d3");
    tab.send(Action::Undo);
    tab.send(Action::Undo);
    let effects = tab.send(Action::Redo);
    assert_eq!((&*tab.moves(), &*line(&tab)), ("f5d6", "f5d6c3d3"));
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Think { .. })));
    assert_eq!(
        tab.state.news().unwrap().to_string(),
        "Redo: played f5 again. Light plays d6 and turns d5. Dark 3, Light 3. Your move."
    );
}

#[test]
fn undone_moves_outlast_a_pass_a_reload_and_the_same_move_but_not_another() {
    let mut tab = Tab::with(two_players());
    let moves = format!("{DARK_PASSES}c5");
    tab.play(&moves);
    tab.send(Action::GoTo(2));
    let mut tab = tab.reloaded();
    tab.send(tap("d3"));
    assert_eq!((&*tab.moves(), &line(&tab)), ("f5f6d3", &moves));
    tab.send(Action::GoTo(usize::MAX));
    assert_eq!(tab.moves(), moves);
    tab.send(Action::Undo);
    tab.send(tap("e7"));
    assert!(!tab.state.round().can_redo());
}

#[test]
fn going_to_the_players_own_move_brings_the_same_reply_whatever_the_engine_now_says() {
    let mut tab = Tab::first_visit();
    tab.play(&WIPEOUT[..16]);
    tab.send(Action::GoTo(3));
    tab.send(Action::Thought(tab.turn(), Ok(square("d6"))));
    tab.send(Action::Paused(tab.turn()));
    assert_eq!((&*tab.moves(), &*line(&tab)), (&WIPEOUT[..8], &WIPEOUT[..16]));
}

#[test]
fn no_jump_undoes_a_dealt_move_or_a_finished_game() {
    let mut tab = Tab::with(Settings { opening: Opening::Balanced, ..two_players() });
    let dealt = tab.moves();
    tab.send(Action::Play(tab.state.playable().into_iter().next().unwrap()));
    tab.send(Action::GoTo(0));
    assert_eq!(tab.moves(), dealt);

    let mut tab = Tab::first_visit();
    tab.play(WIPEOUT);
    tab.send(Action::GoTo(2));
    assert_eq!(tab.moves(), WIPEOUT);
}

#[test]
fn a_game_that_was_undone_to_its_start_is_still_kept() {
    let mut tab = Tab::first_visit();
    tab.play("f5d6");
    tab.send(Action::Undo);
    tab.send(Action::NewGame);
    let [kept] = &tab.state.saved().outbox[..] else { panic!("{:?}", tab.outbox()) };
    assert_eq!(kept.line().transcript(), "f5d6");
}

#[test]
fn the_reply_waits_for_the_furthest_disc_to_turn() {
    let mut tab = Tab::first_visit();
    let pause = |effects: Vec<Effect>| {
        effects
            .into_iter()
            .find_map(|it| if let Effect::Pause(_, time) = it { Some(time) } else { None })
    };
    assert_eq!(pause(tab.send(tap("f5"))), Some(Duration::from_millis(500)));

    let start = format!("XOOO{0}OX------XO{0}---- X", "-".repeat(23)).parse().unwrap();
    tab.send(Action::NewGame);
    tab.send(Action::Continue { game: Game::new(start), settings: Settings::default() });
    assert_eq!(pause(tab.send(tap("e1"))), Some(Duration::from_millis(660)));
}

#[test]
fn stopping_to_review_asks_first_and_takes_the_game_out_of_the_record() {
    let mut tab = Tab::first_visit();
    tab.play(&WIPEOUT[..8]);
    tab.send(Action::StopAndReview);
    assert_eq!(tab.state.confirmation(), Some(Confirmation::Review));
    tab.send(Action::Cancel);
    assert!(tab.state.round().is_for_the_record());

    tab.send(Action::StopAndReview);
    let effects = tab.send(Action::Confirm);
    assert!(effects.contains(&Effect::ShowReview(Box::new(tab.state.round().clone()))));
    assert!(tab.state.round().is_stopped_for(&game(&WIPEOUT[..8])));

    let mut tab = tab.reloaded();
    tab.play(&WIPEOUT[8..]);
    assert_eq!((tab.overall().games, tab.scores()), (0, vec![]));
}

#[test]
fn playing_on_can_be_tried_again_and_leaves_the_usual_choices_alone() {
    let usual = against(Level::Casual, Color::Dark);
    let mut tab = Tab::with(usual);
    let game = Game::from_moves(Position::START, ["f5", "f4"].map(square)).unwrap();
    let settings = against(Level::Hard, Color::Light);
    tab.send(Action::Continue { game, settings });
    tab.play(&WIPEOUT[4..]);

    let mut tab = tab.reloaded();
    tab.send(Action::Rematch);
    assert_eq!((&*tab.moves(), tab.state.round().settings()), ("f5f4", settings));
    assert_eq!(tab.state.saved().settings(), usual);
    tab.send(Action::NewGame);
    assert_eq!(tab.state.round().settings(), usual);
}

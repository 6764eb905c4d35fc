use std::time::Duration;

use reversi_reducer::EngineFault;
use reversi_save::{Mode, Settings};
use reversi_store::{Action, Effect, PlayInto};

use crate::tab::{DARK_PASSES, Tab, game, square, tap};

fn last_question(tab: &Tab) -> impl PartialEq + std::fmt::Debug + use<> {
    tab.effects.iter().rev().find_map(|effect| match *effect {
        Effect::Think { position, level, seed, .. } => Some((position, level, seed)),
        _ => None,
    })
}

fn last_pause(tab: &Tab) -> Option<Duration> {
    tab.effects.iter().rev().find_map(|effect| match *effect {
        Effect::Pause(_, time) => Some(time),
        _ => None,
    })
}

#[test]
fn a_move_waits_for_both_the_reply_and_the_pause() {
    for first in [0, 1] {
        let mut tab = Tab::first_visit();
        tab.send(tap("f5"));
        let action = tab.in_flight.remove(first);
        tab.send(action);
        assert_eq!(tab.headline(), "Medium is thinking…");
        tab.settle();
        assert_eq!(tab.state.round().game().moves().len(), 2);
    }
}

#[test]
fn a_second_move_in_a_row_waits_longer() {
    let mut tab = Tab::first_visit();
    tab.play(&DARK_PASSES[..14]);
    let usual = last_pause(&tab);
    tab.play(&DARK_PASSES[14..]);
    assert!(last_pause(&tab) > usual);
}

#[test]
fn a_late_reply_is_dropped_even_where_it_would_be_legal() {
    for change in [Action::Undo, Action::NewGame] {
        let mut tab = Tab::first_visit();
        tab.send(tap("f5"));
        let late = std::mem::take(&mut tab.in_flight);
        assert!(tab.send(change).contains(&Effect::StopThinking));
        tab.send(tap("f5"));
        for action in late {
            assert_eq!(tab.send(action), []);
        }
    }
}

#[test]
fn the_question_is_the_same_after_undo_or_a_reload_and_differs_in_a_new_game() {
    let mut tab = Tab::first_visit();
    tab.send(tap("f5"));
    let question = last_question(&tab);
    assert_eq!(last_question(&tab.reloaded()), question);

    tab.send(Action::Undo);
    tab.send(tap("f5"));
    assert_eq!(last_question(&tab), question);

    tab.send(Action::NewGame);
    tab.send(tap("f5"));
    assert_ne!(last_question(&tab), question);
}

#[test]
fn a_fault_leaves_the_game_intact_until_retry() {
    let mut tab = Tab::first_visit();
    tab.send(tap("f5"));
    tab.send(Action::Thought(tab.turn(), Err(EngineFault::TimedOut)));
    tab.settle();
    assert_eq!((tab.state.fault(), tab.moves().as_str()), (Some(EngineFault::TimedOut), "f5"));

    tab.send(Action::Retry);
    tab.settle();
    assert_eq!((tab.state.fault(), tab.state.round().game().moves().len()), (None, 2));
}

#[test]
fn an_illegal_reply_is_a_fault() {
    let mut tab = Tab::first_visit();
    tab.send(tap("f5"));
    tab.send(Action::Thought(tab.turn(), Ok(square("a1"))));
    tab.settle();
    assert_eq!((tab.state.fault(), tab.moves().as_str()), (Some(EngineFault::Crashed), "f5"));
}

#[test]
fn the_computer_keeps_to_its_lines_through_a_reload_until_the_player_leaves_them() {
    let mut tab = Tab::first_visit();
    let settings = Settings { mode: Mode::Computer, ..Settings::default() };
    tab.send(PlayInto { game: game(""), settings, lines: vec![game("f5f6e6f4e3"), game("c4c3")] });
    tab.send(tap("f5"));
    let mut tab = tab.reloaded();
    tab.settle();
    tab.send(tap("e6"));
    tab.settle();
    assert_eq!(tab.moves(), "f5f6e6f4");
    assert!(!tab.effects.iter().any(|it| matches!(it, Effect::Think { .. })));
    tab.send(tap("g5"));
    assert!(tab.effects.iter().any(|it| matches!(it, Effect::Think { .. })));
}

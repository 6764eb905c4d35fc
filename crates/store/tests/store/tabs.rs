use reversi_store::{Action, Effect};

use crate::tab::{Tab, WIPEOUT, tap};

/// Two tabs on one game, which c7 wins.
fn one_move_from_a_win() -> (Tab, Tab) {
    let mut first = Tab::first_visit();
    first.play(&WIPEOUT[..16]);
    let second = first.second_tab();
    (first, second)
}

fn assert_one_win(mut tabs: [Tab; 2]) {
    for index in [0, 1, 0, 1] {
        tabs[index].catch_up();
    }
    assert_eq!(tabs[0].state.saved(), tabs[1].state.saved());
    assert_eq!((tabs[0].overall().games, tabs[0].reloaded().overall().wins), (1, 1));
}

#[test]
fn a_tab_adopts_anothers_save_without_writing_it_back() {
    let (mut first, mut second) = one_move_from_a_win();
    first.send(tap("c7"));
    second.catch_up();
    assert_eq!((second.moves().as_str(), second.overall().wins), (WIPEOUT, 1));
    assert_eq!(second.effects, []);
}

#[test]
fn a_game_won_in_both_tabs_at_once_counts_once() {
    let (mut first, mut second) = one_move_from_a_win();
    first.send(tap("c7"));
    second.send_unaware(tap("c7"));
    assert_one_win([first, second]);
}

#[test]
fn a_win_that_the_other_tab_wrote_over_is_restored() {
    let (mut first, mut second) = one_move_from_a_win();
    first.send(tap("c7"));
    second.send_unaware(Action::NewGame);
    assert_one_win([first, second]);
}

#[test]
fn a_win_is_restored_however_often_it_is_written_over() {
    let (mut first, mut second) = one_move_from_a_win();
    first.send(tap("c7"));
    for action in [Action::NewGame, tap("f5"), Action::Undo] {
        second.send_unaware(action);
        first.catch_up();
    }
    assert_one_win([first, second]);
}

#[test]
fn a_win_that_the_other_tab_took_back_and_won_again_counts_once() {
    let (mut first, mut second) = one_move_from_a_win();
    first.send(tap("c7"));
    second.send_unaware(Action::Undo);
    first.catch_up();
    second.play(&WIPEOUT[12..]);
    assert_one_win([first, second]);
}

#[test]
fn the_computers_turn_is_left_to_the_tab_where_it_began() {
    let mut first = Tab::first_visit();
    let mut second = first.second_tab();
    first.send(tap("f5"));
    second.catch_up();
    let pause = |tab: &Tab| match tab.effects.last() {
        Some(&Effect::Pause(_, time)) => time,
        other => panic!("{other:?}"),
    };
    assert!(pause(&second) > pause(&first));

    first.settle();
    second.settle();
    assert_eq!((second.moves().len(), second.moves()), (4, first.moves()));
}

//! What leaves the board for the library, and what comes back from it.

use reversi_engine::{Color, Level};
use reversi_save::{Round, Saved};
use reversi_store::{Action, Effect};

use crate::tab::{EARLY_END, Tab, WIPEOUT, against, game, tap, two_players};

fn copy(tab: &mut Tab) -> Vec<Round> {
    let rounds = tab.state.saved().outbox.to_vec();
    tab.send(Action::Copied(rounds.clone()));
    rounds
}

#[test]
fn every_way_of_cutting_a_game_short_keeps_it() {
    let mut other = Tab::first_visit();
    other.play("d3c5");
    type Way<'a> = &'a dyn Fn(&mut Tab) -> Vec<Effect>;
    let ways: [Way; 4] = [
        &|tab| tab.send(Action::NewGame),
        &|tab| tab.send(Action::Choose(two_players())),
        &|tab| tab.send(Action::Continue { game: game("c4"), settings: two_players() }),
        &|tab| tab.resume(other.state.round()),
    ];
    for leave in ways {
        let mut tab = Tab::first_visit();
        tab.play("f5d6");
        leave(&mut tab);
        tab.send(Action::Confirm);
        assert_ne!(tab.moves(), "f5d6");
        assert_eq!(tab.reloaded().outbox(), ["f5d6"]);
    }
}

#[test]
fn a_game_stays_in_the_save_until_the_library_has_it() {
    let mut tab = Tab::first_visit();
    tab.play(WIPEOUT);
    let being_copied = tab.state.saved().outbox.to_vec();
    tab.send(Action::NewGame);
    tab.play(EARLY_END);
    tab.send(Action::Copied(being_copied));
    assert_eq!(tab.reloaded().outbox(), [EARLY_END]);
}

#[test]
fn without_a_library_the_latest_games_are_kept() {
    let mut tab = Tab::with(two_players());
    for moves in std::iter::once("d3").chain(["f5"; Saved::OUTBOX_LIMIT]) {
        tab.play(moves);
        tab.send(Action::NewGame);
    }
    assert_eq!(tab.outbox(), ["f5"; Saved::OUTBOX_LIMIT]);
}

#[test]
fn a_resumed_game_is_as_it_was_left_and_still_counts() {
    let mut tab = Tab::with(against(Level::Hard, Color::Dark));
    tab.play("d3");
    tab.send(Action::Undo);
    tab.play(&WIPEOUT[..8]);
    tab.send(Action::NewGame);
    tab.send(Action::Choose(two_players()));
    let [left] = &copy(&mut tab)[..] else { panic!("one game was left") };
    let stored: Round = serde_json::from_str(&serde_json::to_string(left).unwrap()).unwrap();

    assert!(tab.resume(&stored).contains(&Effect::ShowBoard));
    assert_eq!(tab.state.round(), left);
    tab.play(&WIPEOUT[8..]);
    assert!(tab.state.round().used_undo() && tab.state.round().supersedes(left));
    assert_eq!(tab.state.saved().results().at(Level::Hard).wins, 1);
}

#[test]
fn a_copy_is_superseded_only_by_play_that_went_through_it() {
    let mut tab = Tab::with(two_players());
    tab.play("f5d6");
    let (early, mut elsewhere) = (tab.state.round().clone(), Tab::with_save(&tab.stored()));
    tab.send(Action::Undo);
    tab.play("f4");
    elsewhere.play("c3");
    let (here, there) = (tab.state.round(), elsewhere.state.round());
    assert!(here.supersedes(&early) && there.supersedes(&early) && !early.supersedes(here));
    assert!(!here.supersedes(there) && !there.supersedes(here));
}

#[test]
fn two_games_from_one_seed_are_two_games() {
    let (mut first, mut second) = (Tab::first_visit(), Tab::first_visit());
    second.now.time += 1;
    first.play("f5");
    second.play("f5");
    assert_ne!(first.state.round().key(), second.state.round().key());
}

#[test]
fn a_game_that_another_tab_wrote_over_is_kept() {
    for moves in ["f5d6", WIPEOUT] {
        let mut first = Tab::with(two_players());
        let mut second = first.second_tab();
        first.play(moves);
        second.send_unaware(tap("d3"));
        first.catch_up();
        assert_eq!((first.moves().as_str(), first.reloaded().outbox()), ("d3", vec![moves.into()]));
    }
}

#[test]
fn a_game_played_on_in_another_tab_is_not_set_aside() {
    let mut first = Tab::with(two_players());
    first.play("f5d6");
    let mut second = first.second_tab();
    second.send(Action::Undo);
    second.play("f4");
    first.catch_up();
    assert_eq!((first.moves().as_str(), first.outbox()), ("f5f4", vec![]));
}

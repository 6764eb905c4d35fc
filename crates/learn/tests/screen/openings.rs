use reversi_engine::{Color, Symmetry};
use reversi_learn::{Action, NamedOpening, Phase, PlayerAction};
use reversi_route::Place;

use crate::tab::{Tab, square};

#[test]
fn every_line_can_be_played_from_either_side_without_the_engine() {
    for opening in NamedOpening::all() {
        for side in [Color::Dark, Color::Light] {
            let mut tab = Tab::at(&Place::Opening(opening.id.clone(), side).href());
            // The engine never answers.
            tab.in_flight.clear();
            while tab.player().phase() != Phase::Solved {
                assert_eq!(tab.player().position().turn(), side);
                tab.play_the_answer();
            }
            assert_eq!(
                tab.player().position().canonical().0,
                opening.line.position().canonical().0
            );
            assert!(tab.cards().is_empty());
        }
    }
}

#[test]
fn the_first_move_turns_the_line() {
    for symmetry in Symmetry::OF_START {
        let mut tab = Tab::at("#opening=tiger");
        tab.in_flight.clear();
        for name in ["f5", "c3", "c4"] {
            tab.act(PlayerAction::Play(symmetry.apply(square(name))));
        }
        assert!(tab.news().ends_with("This position is called “Tiger”."), "{}", tab.news());
    }
}

#[test]
fn the_computer_opens_each_way_in_turn() {
    let mut tab = Tab::at("#opening=tiger&side=light");
    let mut firsts = [(); 4].map(|()| {
        tab.send(Action::Again);
        tab.player().last_move().unwrap().square
    });
    firsts.sort();
    assert_eq!(firsts, ["d3", "c4", "f5", "e6"].map(square));
}

#[test]
fn a_sound_move_off_the_line_is_accepted() {
    let mut tab = Tab::at("#opening=tiger");
    tab.play("f5 c5");
    assert_eq!((tab.player().phase(), tab.player().asked().moves().len()), (Phase::Asking, 4));
    assert!(tab.news().ends_with("That leaves the line “Tiger”, which goes on with c3."));
    tab.play_the_answer();
    assert_eq!(tab.player().phase(), Phase::Solved);
}

#[test]
fn a_poor_move_is_refuted_and_joins_the_deck() {
    let mut tab = Tab::at("#opening=tiger");
    tab.play("f5 c7");
    assert_eq!((tab.player().phase(), tab.cards()[0].mistake), (Phase::Refuted, square("c7")));
    tab.act(PlayerAction::Retry);
    assert_eq!(tab.player().asked().transcript(), "f5d6");
}

use reversi_analysis::{named_openings, opening};
use reversi_engine::{Game, Position, Symmetry};

use crate::fixtures::game;

fn opening_name(game: &Game) -> Option<String> {
    opening(game).map(|name| name.to_string())
}

#[track_caller]
fn is_named_in_every_orientation(transcript: &str, name: &str) {
    for symmetry in Symmetry::OF_START {
        let game = game(transcript);
        let turned = game.moves().iter().map(|&square| symmetry.apply(square));
        let turned = Game::from_moves(Position::START, turned).unwrap();
        assert_eq!(opening_name(&turned).as_deref(), Some(name), "{symmetry:?}");
    }
}

#[test]
fn the_most_specific_name_is_given_in_all_four_orientations() {
    is_named_in_every_orientation("f5d6c3", "Perpendicular");
    is_named_in_every_orientation("f5d6c3d3c4f4", "Tiger");
    is_named_in_every_orientation("f5d6c3d3c4f4f6g5e6f7", "No-Kung");
}

#[test]
fn a_line_that_meets_no_named_position_has_no_name() {
    assert_eq!(opening_name(&Game::default()), None);
    assert_eq!(opening_name(&game("f5")), None);
    assert_eq!(opening_name(&Game::new(game("f5d6c3").position())), None);
}

#[test]
fn a_transposition_has_the_name_of_the_position_that_it_reaches() {
    assert_eq!(game("f5d6c4d3c3").position(), game("f5d6c3d3c4").position());
    is_named_in_every_orientation("f5d6c4d3c3", "Tiger");
    is_named_in_every_orientation("f5d6c4d3c3f4f6", "Stephenson");
}

#[test]
fn a_start_that_was_set_up_is_named_in_all_eight_orientations() {
    for symmetry in Symmetry::ALL {
        let mut line = Game::new(game("f5d6c3d3c4").position().transformed(symmetry));
        assert_eq!(opening_name(&line).as_deref(), Some("Tiger"));
        line.play(symmetry.apply("b3".parse().unwrap())).unwrap();
        assert_eq!(opening_name(&line).as_deref(), Some("Aubrey"));
    }
}

#[test]
fn the_same_discs_with_the_other_side_to_move_are_not_the_opening() {
    let tiger = game("f5d6c3d3c4").position();
    let handed_over = Position::from_fn(tiger.turn().opponent(), |square| tiger.at(square));
    assert_eq!(opening_name(&Game::new(handed_over)), None);
}

#[test]
fn each_named_opening_comes_with_moves_that_lead_to_its_name() {
    let listed = include_str!("../data/opening-names.tsv").lines().skip(1);
    assert_eq!(named_openings().count(), listed.count());
    for (name, game) in named_openings() {
        assert_eq!(opening(&game), Some(name));
    }
}

#[test]
fn every_listed_opening_is_known() {
    for row in include_str!("../data/opening-names.tsv").lines().skip(1) {
        let (name, moves) = row.split_once('\t').unwrap();
        is_named_in_every_orientation(moves, name);
    }
}

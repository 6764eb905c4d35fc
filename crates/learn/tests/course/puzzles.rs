//! The two lists of puzzles in `public/`.

use std::collections::HashSet;

use reversi_analysis::Theme;
use reversi_engine::{Color, Effort, Position, SquareSet, analyse};
use reversi_learn::Puzzle;

use crate::WEIGHTS;

const ENDINGS: &str = include_str!("../../../../public/puzzles.tsv");
const MIDGAMES: &str = include_str!("../../../../public/themes.tsv");

fn endings() -> Vec<Puzzle> {
    Puzzle::endings(ENDINGS).unwrap()
}

pub fn midgames() -> Vec<Puzzle> {
    Puzzle::midgames(MIDGAMES).unwrap()
}

/// What a position shares with its mirror images, whichever colour is to move.
fn shape(position: Position) -> [SquareSet; 2] {
    let (canonical, _) = position.canonical();
    [canonical.discs(canonical.turn()), canonical.empties()]
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().map(move |square| position.play(square).unwrap())
}

#[test]
fn just_one_of_at_least_three_moves_wins_each_ending() {
    for puzzle in endings() {
        let analysis = analyse(puzzle.position, Effort::Full, &WEIGHTS);
        let winners = analysis.moves.iter().filter(|it| it.value > 0).map(|it| it.square);
        assert_eq!(Vec::from_iter(winners), [puzzle.answer], "{puzzle}");
        assert!(analysis.is_exact() && analysis.moves.len() >= 3, "{puzzle}");
    }
}

#[test]
fn the_endings_are_spread_over_sizes_colours_and_ratings() {
    let endings = endings();
    let count = |test: &dyn Fn(&Puzzle) -> bool| endings.iter().filter(|it| test(it)).count();
    assert_eq!(endings.len(), 2200);
    for empties in 4..=14 {
        assert_eq!(count(&|it| it.position.empties().len() == empties), 200, "{empties} empties");
    }
    for color in [Color::Dark, Color::Light] {
        assert!(count(&|it| it.position.turn() == color) >= 900, "{color}");
    }
    for floor in (500..2100).step_by(200) {
        assert!(count(&|it| (floor..floor + 200).contains(&it.rating)) >= 50, "from {floor}");
    }
}

#[test]
fn no_puzzle_mirrors_another_or_follows_it_within_two_moves() {
    let puzzles = [endings(), midgames()].concat();
    let shapes: HashSet<_> = puzzles.iter().map(|it| shape(it.position)).collect();
    assert_eq!(shapes.len(), puzzles.len());
    for puzzle in &puzzles {
        let mut later = children(puzzle.position).flat_map(|it| children(it).chain([it]));
        assert_eq!(later.find(|&it| shapes.contains(&shape(it))), None, "after {puzzle}");
    }
}

#[test]
fn ids_are_distinct_and_depend_only_on_the_position() {
    let puzzles = [endings(), midgames()].concat();
    assert_eq!(puzzles.iter().map(|it| &it.id).collect::<HashSet<_>>().len(), puzzles.len());
    assert_eq!(Puzzle::ending(Position::START, "f5".parse().unwrap(), 0).id, "0f269ff3");
}

#[test]
fn every_theme_has_positions_and_most_are_far_from_the_end() {
    let midgames = midgames();
    for &theme in Theme::ALL {
        assert!(midgames.iter().filter(|it| it.theme == Some(theme)).count() >= 40, "{theme:?}");
    }
    assert!(midgames.iter().filter(|it| it.position.empties().len() > 20).count() >= 300);
}

#[test]
fn a_puzzle_is_written_as_it_was_read() {
    let written =
        |puzzles: Vec<Puzzle>| String::from_iter(puzzles.iter().map(|it| format!("{it}\n")));
    assert!(written(endings()) == ENDINGS && written(midgames()) == MIDGAMES);
}

#[test]
fn a_bad_line_is_refused_with_its_number_and_cause() {
    let error = |rest: &str| {
        let text = format!("\r\n{}\t{rest}\r\n", Position::START);
        Puzzle::midgames(&text).unwrap_err().to_string()
    };
    assert_eq!(error("a1\t900"), "line 2: a1 is not legal");
    assert_eq!(error("f5\thard"), "line 2: expected a rating");
    assert_eq!(error("f5\t900\tedges\tquiet"), "line 2: expected an idea of that theme");
    assert_eq!(error("f5\t900\tfrontier\tquiet\td3c3 c4c3"), "line 2: e6 needs one answer");
    let page = Puzzle::endings("<!doctype html>").unwrap_err();
    assert_eq!(page.to_string(), "line 1: expected a position");
}

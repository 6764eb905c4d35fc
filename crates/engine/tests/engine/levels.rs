use std::collections::HashSet;

use reversi_engine::{
    ChooseError, Game, Level, Position, Scoring, Square, choose_move, master_move, solve,
};

use crate::fixtures::{WEIGHTS, endgames, game, positions_with, random_positions, square};
use crate::twin;

fn reply(position: Position, level: Level, seed: u64) -> Square {
    choose_move(position, level, seed, Some(&WEIGHTS)).unwrap().square
}

fn game_against_itself(level: Level, seed: u64) -> String {
    let mut game = Game::default();
    while !game.position().is_over() {
        game.play(reply(game.position(), level, seed)).unwrap();
    }
    game.transcript()
}

#[test]
fn no_level_plays_an_illegal_move() {
    for (seed, position) in (0..).zip(random_positions(20)) {
        let legal = twin::moves(position, position.turn());
        for level in [Level::Easy, Level::Casual, Level::Medium, Level::Hard, Level::Expert] {
            assert!(legal.contains(&reply(position, level, seed)), "{level} in {position}");
        }
        // Small budgets of many sizes cut Master's search short at many different points.
        let hurried = master_move(position, seed * seed / 50, seed, &WEIGHTS).unwrap();
        assert!(legal.contains(&hurried.square), "Master in {position}");
    }
}

#[test]
fn a_seed_always_gives_the_same_move_and_node_count() {
    let position = game("f5d6c3d3c4f4f6f3e6e7").position();
    for level in Level::NAMED {
        let choose = || choose_move(position, level, 7, Some(&WEIGHTS));
        assert_eq!(choose(), choose(), "{level}");
    }
}

#[test]
fn the_levels_without_weights_play_their_known_games() {
    let games = [Level::Easy, Level::Casual, Level::Medium, Level::Hard]
        .map(|level| format!("{level}\t{}\n", game_against_itself(level, 5)));
    assert_eq!(games.concat(), include_str!("../data/games-of-seed-5.tsv"));
}

#[test]
fn games_vary_with_the_seed() {
    for level in [Level::Easy, Level::Casual, Level::Medium, Level::Hard, Level::Expert] {
        let games: HashSet<_> = (0..6).map(|seed| game_against_itself(level, seed)).collect();
        assert!(games.len() >= 5, "{level}");
    }
}

#[test]
fn master_varies_its_opening() {
    let opening = |seed| {
        let next = |position: Position| {
            position.play(master_move(position, 100_000, seed, &WEIGHTS).unwrap().square).unwrap()
        };
        (0..8).fold(Position::START, |position, _| next(position)).canonical().0
    };
    let openings: HashSet<_> = (0..12).map(opening).collect();
    assert!(openings.len() >= 3, "{}", openings.len());
}

#[test]
fn easy_takes_a_corner_except_for_one_random_move_in_three() {
    let position: Position = "
        - O X - - - - -
        - - - - - - - -
        - - - - - - - -
        - - X O O O - -
        - - - - - - - -
        - - - - - - - -
        - - - - - - - -
        - - - - - - - -  X"
        .parse()
        .unwrap();
    let strays = (0..600).filter(|&seed| reply(position, Level::Easy, seed) != square("a1"));
    // Half of the 200 random moves land on the corner all the same.
    assert!((75..125).contains(&strays.count()));
}

#[test]
fn hard_and_above_take_the_best_final_lead_from_nine_empties() {
    for (seed, (position, values)) in (0..).zip(endgames()) {
        let best = values.iter().map(|&(_, value)| value).max().unwrap();
        for level in [Level::Hard, Level::Expert, Level::Master] {
            let chosen = reply(position, level, seed);
            assert!(values.contains(&(chosen, best)), "{level} in {position}: {chosen}");
        }
    }
}

#[test]
fn master_is_perfect_from_twenty_empties() {
    let score = |position| solve(position, Scoring::Discs, &WEIGHTS).score;
    for position in positions_with(20, 3) {
        let chosen = reply(position, Level::Master, 0);
        assert_eq!(twin::after(position, chosen, score), score(position), "{position}");
    }
}

#[test]
fn a_move_that_cannot_be_chosen_is_refused_with_its_cause() {
    let wiped_out = game("d3c3b3d2e1d6d7e3f4").position();
    assert_eq!(choose_move(wiped_out, Level::Easy, 0, None), Err(ChooseError::NoMove));
    for level in Level::NAMED {
        let refusal = choose_move(Position::START, level, 0, None).err();
        assert_eq!(refusal, level.needs_weights().then_some(ChooseError::NoWeights));
    }
}

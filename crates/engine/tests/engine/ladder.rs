use std::collections::HashMap;

use reversi_engine::{Color, Game, Level, Rung, Square, choose_move};

use crate::fixtures::{WEIGHTS, random_positions};
use crate::twin;

fn reply(game: &Game, level: Level, seed: u64) -> Square {
    choose_move(game.position(), level, seed, Some(&WEIGHTS)).unwrap().square
}

#[test]
fn every_rung_reads_back_from_its_name_and_no_other_does() {
    for level in Level::all() {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    let beyond = format!("rung-{}", Rung::HIGHEST.number() + 1);
    for name in ["rung-0", "rung-", &beyond] {
        assert!(name.parse::<Level>().is_err(), "{name}");
    }
}

#[test]
fn a_rung_plays_a_legal_move_and_with_one_seed_always_the_same() {
    let levels = Vec::from_iter(Rung::all().map(Level::Rung));
    for ((seed, position), &level) in (0..).zip(random_positions(10)).zip(levels.iter().cycle()) {
        let choose = || choose_move(position, level, seed, Some(&WEIGHTS)).unwrap();
        assert!(twin::moves(position, position.turn()).contains(&choose().square));
        assert_eq!(choose(), choose(), "{level} in {position}");
    }
}

#[test]
fn no_rung_repeats_its_first_five_moves_in_more_than_one_game_in_five() {
    const GAMES: u64 = 100;
    for rung in Rung::all() {
        for side in [Color::Dark, Color::Light] {
            let mut counts = HashMap::<_, u64>::new();
            for seed in 0..GAMES {
                let mut game = Game::default();
                while game.plies().filter(|ply| ply.color() == side).count() < 5 {
                    let is_rung = game.position().turn() == side;
                    let (level, seed) =
                        if is_rung { (Level::Rung(rung), seed) } else { (Level::Medium, 0) };
                    game.play(reply(&game, level, seed)).unwrap();
                }
                *counts.entry(game.transcript()).or_default() += 1;
            }
            let most = counts.into_values().max().unwrap();
            assert!(5 * most <= GAMES, "{rung} as {side:?} played one opening {most} times");
        }
    }
}

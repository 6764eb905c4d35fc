//! Positions, games and data files for the tests.

use std::sync::LazyLock;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use reversi_engine::{Game, Position, Square, Weights};

pub const WEIGHTS_FILE: &[u8] = include_bytes!("../../../../public/weights.bin");
pub static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(WEIGHTS_FILE).unwrap());

/// A finished game of random moves.
pub fn random_game(seed: u64) -> Game {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::default();
    while !game.position().is_over() {
        let moves: Vec<_> = game.position().legal_moves().into_iter().collect();
        game.play(moves[random.random_range(0..moves.len())]).unwrap();
    }
    game
}

/// Every position with a move to play in so many random games.
pub fn random_positions(games: u64) -> impl Iterator<Item = Position> {
    (0..games).flat_map(|seed| random_game(seed).plies().map(|ply| ply.before).collect::<Vec<_>>())
}

/// From each of so many random games that lasts long enough, the position with so many empties.
pub fn positions_with(empties: usize, games: u64) -> impl Iterator<Item = Position> {
    random_positions(games).filter(move |position| position.empties().len() == empties)
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn game(transcript: &str) -> Game {
    let squares = Game::read_transcript(transcript).map(Result::unwrap);
    Game::from_moves(Position::START, squares).unwrap()
}

/// The cells of each row of a tab-separated table, below its heading.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// A file of the outside data, which is no part of the project.
pub fn outside_data(name: &str) -> String {
    let folder = std::env::var("REVERSI_DATA").expect("REVERSI_DATA names the data's folder");
    let path = format!("{folder}/{name}");
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// Positions with at most nine empty squares, and the final lead after each move.
pub fn endgames() -> impl Iterator<Item = (Position, Vec<(Square, i32)>)> {
    rows(include_str!("../data/endgames-9.tsv")).map(|row| {
        let values = row[1].split(' ').map(|pair| (square(&pair[..2]), pair[3..].parse().unwrap()));
        (row[0].parse().unwrap(), values.collect())
    })
}

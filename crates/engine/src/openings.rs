//! Openings that leave both sides an even game.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Game, Position, Square, Symmetry};

/// One transcript a line, made by `reversi-lab openings`.
const OPENINGS: &str = include_str!("openings.txt");

/// One of some hundreds of eight-move openings that the engine values within two discs of a draw,
/// in one of its four orientations.
pub fn balanced_opening(seed: u64) -> Game {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let line = random.random_range(0..OPENINGS.lines().count() as u32) as usize;
    nth_balanced_opening(line, random.random_range(0..4_u32) as usize)
}

/// The same for a caller with random numbers of its own. Both start again past their last.
pub fn nth_balanced_opening(line: usize, orientation: usize) -> Game {
    let lines: Vec<_> = OPENINGS.lines().collect();
    let (line, symmetry) = (lines[line % lines.len()], Symmetry::OF_START[orientation % 4]);
    let squares = (0..8).filter_map(|ply| line[2 * ply..][..2].parse().ok());
    Game::from_moves(Position::START, squares.map(|square: Square| symmetry.apply(square)))
        .expect("the listed openings are legal")
}

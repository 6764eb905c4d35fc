//! Games like those that people play: sensible, imperfect and close.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use reversi_engine::training::judge;
use reversi_engine::{Game, Level, Weights, balanced_opening, choose_move};

const DEPTH: u32 = 2;

/// A side that leads by more discs than this plays a weaker level's move, which keeps games close.
const COMFORTABLE_LEAD: f32 = 3.0;
/// So does either side, one move in this many, or games from one opening would be alike.
const LAPSE: u32 = 4;
const WEAKER: [Level; 3] = [Level::Easy, Level::Casual, Level::Medium];

/// The game with this number among those of `seed`.
pub fn play(seed: u64, number: u64, weights: &Weights) -> Game {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(number);
    let mut game = balanced_opening(random.random());
    while let Some((best, lead)) = judge(game.position(), DEPTH, weights) {
        let relaxes = lead > COMFORTABLE_LEAD || random.random_ratio(1, LAPSE);
        let level = WEAKER.choose(&mut random).filter(|_| relaxes);
        let weaker = level.and_then(|&it| choose_move(game.position(), it, number, None).ok());
        game.play(weaker.map_or(best, |choice| choice.square)).expect("the engine chose it");
    }
    game
}

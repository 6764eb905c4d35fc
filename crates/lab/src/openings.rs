//! `openings`: random openings that the engine finds even.

use std::collections::HashSet;
use std::io::{self, Write};

use anyhow::Result;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use reversi_engine::training::judge;
use reversi_engine::{Game, Weights};

use crate::weights::WeightsArg;

const MOVES: usize = 8;
/// Each search's depth, and the lead in discs that it tolerates. The cheap ones come first.
const SIEVES: [(u32, f32); 3] = [(4, 3.0), (9, 2.0), (14, 1.5)];

#[derive(clap::Args)]
pub struct Args {
    /// How many, all with different positions
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u16).range(..=5000))]
    count: u16,
    /// The same seed and weights give the same list
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    weights: WeightsArg,
}

pub fn run(args: &Args) -> Result<()> {
    let weights = args.weights.load()?;
    let (mut random, mut seen) = (ChaCha8Rng::seed_from_u64(args.seed), HashSet::new());
    std::iter::repeat_with(|| random_opening(&mut random))
        .flatten()
        .filter(|game| seen.insert(game.position().canonical().0) && is_even(game, &weights))
        .take(args.count.into())
        .try_for_each(|game| Ok(writeln!(io::stdout(), "{}", game.transcript())?))
}

fn random_opening(random: &mut ChaCha8Rng) -> Option<Game> {
    let mut game = Game::default();
    for _ in 0..MOVES {
        game.play(game.position().legal_moves().into_iter().choose(random)?).ok()?;
    }
    Some(game)
}

fn is_even(game: &Game, weights: &Weights) -> bool {
    SIEVES.iter().all(|&(depth, tolerance)| {
        judge(game.position(), depth, weights).is_some_and(|(_, lead)| lead.abs() <= tolerance)
    })
}

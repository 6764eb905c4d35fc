//! `ladder`: each rung against the one below, and each named level against the rung that it stands on.

use std::io::{self, Write};

use anyhow::Result;
use rayon::prelude::*;
use reversi_engine::{Color, Level, Rung, Weights, balanced_opening, choose_move};

use super::tally::Tally;
use super::{lead, pairs_in, seed_of};
use crate::weights::WeightsArg;

#[derive(clap::Args)]
pub struct Args {
    /// For each match: an even number, since each opening is played with both colours
    #[arg(long, default_value_t = 400)]
    games: u64,
    /// Picks the openings and seeds the levels
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    weights: WeightsArg,
}

pub fn run(args: &Args) -> Result<()> {
    let (pairs, weights) = (pairs_in(args.games)?, args.weights.load()?);
    let rung = |number| Level::Rung(Rung::nearest(number));
    let steps = Rung::all().skip(1).map(|it| [Level::Rung(it), rung(it.number() - 1)]);
    // Master is above the ladder, and would take most of the time.
    let named = Level::NAMED.into_iter().filter(|&level| level != Level::Master);
    let landmarks = named.map(|level| [level, rung(level.height())]);
    for players @ [first, second] in steps.chain(landmarks) {
        let play = |pair| play_pair(players, seed_of(args.seed, pair), &weights);
        let tally = Tally::from_iter((0..pairs).into_par_iter().map(play).collect::<Vec<_>>());
        writeln!(io::stdout(), "{first} against {second}: {tally}")?;
    }
    Ok(())
}

/// The first player's lead as Dark, and as Light.
fn play_pair([first, second]: [Level; 2], seed: u64, weights: &Weights) -> [i32; 2] {
    let play = |dark, light| {
        let mut game = balanced_opening(seed);
        loop {
            let level = if game.position().turn() == Color::Dark { dark } else { light };
            match choose_move(game.position(), level, seed, Some(weights)) {
                Ok(choice) => game.play(choice.square).expect("the engine's moves are legal"),
                Err(_) => return lead(&game),
            };
        }
    };
    [play(first, second), -play(second, first)]
}

//! `move`: a level's reply to each position.

use std::io::{self, Write};

use anyhow::Result;
use reversi_engine::{ChooseError, Level, choose_move};

use crate::input;
use crate::weights::WeightsArg;

#[derive(clap::Args)]
#[command(after_help = "Where the side to move has no legal move, the line is `pass`.")]
pub struct Args {
    /// easy, casual, medium, hard, expert, master or rung-N
    #[arg(long, default_value = "medium")]
    level: Level,
    /// The same position and seed always give the same move
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    weights: WeightsArg,
}

pub fn run(args: &Args) -> Result<()> {
    let weights = args.weights.load_for(args.level)?;
    for position in input::items(io::stdin().lock(), input::position) {
        match choose_move(position?, args.level, args.seed, weights.as_ref()) {
            Err(ChooseError::NoMove) => writeln!(io::stdout(), "pass")?,
            choice => writeln!(io::stdout(), "{}", choice?.square)?,
        }
    }
    Ok(())
}

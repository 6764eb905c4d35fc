//! `move`: a level's reply to each position.

use std::io::{self, Write};

use anyhow::Result;
use reversi_engine::{ChooseError, Level};

use crate::book::BookArg;
use crate::input;
use crate::player::Player;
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
    #[command(flatten)]
    book: BookArg,
}

pub fn run(args: &Args) -> Result<()> {
    let player = Player::new(args.level, &args.weights, &args.book)?;
    for position in input::items(io::stdin().lock(), input::position) {
        match player.choose(position?, args.seed) {
            Err(ChooseError::NoMove) => writeln!(io::stdout(), "pass")?,
            square => writeln!(io::stdout(), "{}", square?)?,
        }
    }
    Ok(())
}

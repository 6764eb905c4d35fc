//! `gtp`: the Go Text Protocol, version 2, as Othello programs use it.

mod pace;
mod session;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, ensure};
use reversi_engine::{Level, Position, Square, Weights, choose_move};

use crate::input;
use crate::weights::WeightsArg;
use pace::Pace;
use session::Session;

#[derive(clap::Args)]
pub struct Args {
    /// easy, casual, medium, hard, expert, master or rung-N
    #[arg(long, default_value = "master")]
    level: Level,
    /// Master only: aim for this mean processor time a move, instead of its usual budget
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..))]
    move_time: Option<u64>,
    /// The first game's seed; each `clear_board` after a move adds one
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    weights: WeightsArg,
}

/// What answers `genmove`.
enum Player {
    Level(Level, Option<Weights>),
    Timed(Pace, Weights),
}

impl Player {
    fn choose(&mut self, position: Position, seed: u64) -> Option<Square> {
        let choice = match self {
            Self::Level(level, weights) => choose_move(position, *level, seed, weights.as_ref()),
            Self::Timed(pace, weights) => pace.choose(position, seed, weights),
        };
        Some(choice.ok()?.square)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let player = match args.move_time.map(Duration::from_millis) {
        None => Player::Level(args.level, args.weights.load_for(args.level)?),
        Some(mean) => {
            ensure!(args.level == Level::Master, "--move-time works only with --level master");
            Player::Timed(Pace::new(mean), args.weights.load()?)
        }
    };
    let mut session = Session::new(player, args.seed);
    for line in input::lines(io::stdin().lock()) {
        let line = String::from_utf8_lossy(&line?).to_lowercase();
        let uncommented = line.split('#').next().unwrap_or_default();
        let mut words = uncommented.split_whitespace().peekable();
        let id = words.next_if(|word| word.parse::<u64>().is_ok()).unwrap_or_default();
        let Some(command) = words.next() else { continue };

        let (mark, text) = match session.answer(command, &words.collect::<Vec<_>>()) {
            Ok(text) => ('=', text),
            Err(reason) => ('?', reason.into()),
        };
        let gap = if text.is_empty() { "" } else { " " };
        write!(io::stdout(), "{mark}{id}{gap}{text}\n\n")?;
        if command == "quit" {
            break;
        }
    }
    Ok(())
}

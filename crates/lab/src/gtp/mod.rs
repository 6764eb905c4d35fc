//! `gtp`: the Go Text Protocol, version 2, as Othello programs use it.

mod pace;
mod session;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, ensure};
use reversi_engine::{Book, Level, Position, Square, Weights, master_move};

use crate::book::BookArg;
use crate::input;
use crate::player::Player;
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
    #[command(flatten)]
    book: BookArg,
}

/// What answers `genmove`.
enum Mover {
    Level(Player),
    Timed(Pace, Weights, Book),
}

impl Mover {
    fn choose(&mut self, position: Position, seed: u64) -> Option<Square> {
        match self {
            Self::Level(player) => player.choose(position, seed).ok(),
            Self::Timed(pace, weights, book) => pace.choose(|work| {
                let search = || Some(master_move(position, work, seed, weights).ok()?.square);
                book.choose(position, seed).or_else(search)
            }),
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let mover = match args.move_time.map(Duration::from_millis) {
        None => Mover::Level(Player::new(args.level, &args.weights, &args.book)?),
        Some(mean) => {
            ensure!(args.level == Level::Master, "--move-time works only with --level master");
            Mover::Timed(Pace::new(mean), args.weights.load()?, args.book.load()?)
        }
    };
    let mut session = Session::new(mover, args.seed);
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

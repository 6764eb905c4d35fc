//! `solve`: exact results for a file of positions.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use reversi_engine::{Position, Scoring, Solution, solve_in_parallel};

use crate::input;
use crate::weights::WeightsArg;

/// This takes many minutes, and each empty square more two or three times as long.
const MOST_EMPTIES_IN_REACH: usize = 32;

#[derive(clap::Args)]
pub struct Args {
    /// One position a line; anything after a semicolon is ignored
    #[arg(value_name = "FILE.obf")]
    file: PathBuf,
    /// How a game that ends with empty squares is scored
    #[arg(long, value_enum, default_value = "discs")]
    scoring: Rule,
    /// The most megabytes that the table may grow to; easy positions take less
    #[arg(long, value_name = "MB", default_value_t = 256)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=16384))]
    hash: u32,
    /// How many threads work on each position; 0 is one for each core
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: u16,
    #[command(flatten)]
    weights: WeightsArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Rule {
    /// They count for nobody
    Discs,
    /// They go to the winner
    Tournament,
}

pub fn run(args: &Args) -> Result<()> {
    let positions = input::file_items(&args.file, input::position)?;
    let scoring = match args.scoring {
        Rule::Discs => Scoring::Discs,
        Rule::Tournament => Scoring::Tournament,
    };
    let weights = args.weights.load()?;
    warn_if_out_of_reach(&positions);
    rayon::ThreadPoolBuilder::new().num_threads(args.threads.into()).build_global()?;

    let (mut all_nodes, mut all_seconds) = (0, 0.0);
    for &position in &positions {
        let started = Instant::now();
        let Solution { square, score, nodes } =
            solve_in_parallel(position, scoring, &weights, args.hash);
        let seconds = started.elapsed().as_secs_f64();
        let square = square.map_or_else(|| "pass".into(), |square| square.to_string());
        writeln!(io::stdout(), "{square}\t{score}\t{nodes}\t{seconds:.3}")?;
        all_nodes += nodes;
        all_seconds += seconds;
    }
    eprintln!("{} positions, {all_nodes} nodes, {all_seconds:.3} s", positions.len());
    Ok(())
}

fn warn_if_out_of_reach(positions: &[Position]) {
    for (number, position) in (1..).zip(positions) {
        let empties = position.empties().len();
        if empties > MOST_EMPTIES_IN_REACH && !position.is_over() {
            eprintln!(
                "warning: position {number} will not finish soon, if ever: it has {empties} empty \
                 squares, and {MOST_EMPTIES_IN_REACH} take many minutes"
            );
        }
    }
}

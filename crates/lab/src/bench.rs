//! `bench`: a node count that changes whenever the search behaves differently.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;
use reversi_engine::{Position, Scoring, master_move, solve};

use crate::weights::WeightsArg;

const WORK: u64 = 300_000;
const SOLVED_FROM_EMPTIES: usize = 19;

/// One game of Master against itself on a small budget, solved by both rules at the end.
pub fn run() -> Result<()> {
    let weights = WeightsArg::default().load()?;
    let started = Instant::now();
    let (mut position, mut nodes) = (Position::START, 0);
    while !position.is_over() {
        if position.empties().len() <= SOLVED_FROM_EMPTIES {
            for scoring in [Scoring::Discs, Scoring::Tournament] {
                nodes += solve(position, scoring, &weights).nodes;
            }
        }
        let choice = master_move(position, WORK, 0, &weights)?;
        nodes += choice.nodes;
        position = position.play(choice.square)?;
    }
    let seconds = started.elapsed().as_secs_f64();
    eprintln!("{seconds:.2} s, {:.1} million nodes a second", nodes as f64 / seconds / 1e6);
    Ok(writeln!(io::stdout(), "{nodes}")?)
}

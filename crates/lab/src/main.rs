//! `reversi-lab`: a command line for playing, measuring and training the engine.

// Unlike the standard ones, these macros do not panic when the reader has closed the pipe.
#[macro_use(eprint, eprintln, println)]
extern crate anstream;

mod bench;
mod book;
mod gtp;
mod input;
mod matches;
mod moves;
mod nboard;
mod openings;
mod output;
mod perft;
mod player;
mod puzzles;
mod reasons;
mod replay;
mod review;
mod solve;
mod spread;
mod train;
mod weights;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// It asks for huge pages, where the system's own does not. The tables and weights are read at random.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Plays, measures and trains the Reversi engine.
///
/// A position is 64 cells from a1 to h8, row by row (X dark, O light, - empty), a space, and the
/// side to move (X or O).
#[derive(Parser)]
#[command(name = "reversi-lab", version)]
enum Command {
    /// Count the lines of play from the start; a pass takes a ply and a finished game is a leaf
    Perft {
        /// How many plies long
        depth: u32,
    },
    /// Read one position a line and print one square a line
    Move(moves::Args),
    /// Play by the Go Text Protocol on standard input and output
    Gtp(gtp::Args),
    /// Play and analyse for NBoard and other board programs, on standard input and output
    Nboard(nboard::Args),
    /// Play two levels or GTP commands against each other on paired openings
    Match(matches::Args),
    /// Play each rung against the one below, and each named level against its rung
    Ladder(matches::ladder::Args),
    /// Solve the positions of a file exactly, printing move, score, nodes and seconds
    Solve(solve::Args),
    /// Replay the games of a file in any form, printing moves, dark discs, light discs and state
    Replay(replay::Args),
    /// Review the games of a file as the page does, printing a line a move
    Review(review::Args),
    /// Review games and print, for each kind of reason, the pairs of moves that it tells apart, the
    /// percentage in which it blames the worse one, and its worth in tenths of a disc
    Reasons(review::Games),
    /// Run a fixed set of searches and print their node signature
    Bench,
    /// Learn new weights from self-play
    Train(train::Args),
    /// Read or build the opening book
    #[command(subcommand)]
    Book(book::Command),
    /// Print balanced eight-move openings
    Openings(openings::Args),
    /// Print puzzles found in the engine's own games
    Puzzles(puzzles::Args),
    /// Measure how far deep searches stray from shallow ones, for ProbCut's margins
    Spread(spread::Args),
}

impl Command {
    fn run(self) -> Result<()> {
        match self {
            Self::Perft { depth } => perft::run(depth),
            Self::Move(args) => moves::run(&args),
            Self::Gtp(args) => gtp::run(&args),
            Self::Nboard(args) => nboard::run(&args),
            Self::Match(args) => matches::run(&args),
            Self::Ladder(args) => matches::ladder::run(&args),
            Self::Solve(args) => solve::run(&args),
            Self::Replay(args) => replay::run(&args),
            Self::Review(args) => review::run(&args),
            Self::Reasons(games) => reasons::run(&games),
            Self::Bench => bench::run(),
            Self::Train(args) => train::run(&args),
            Self::Book(command) => book::run(&command),
            Self::Openings(args) => openings::run(&args),
            Self::Puzzles(args) => puzzles::run(&args),
            Self::Spread(args) => spread::run(&args),
        }
    }
}

fn main() -> ExitCode {
    match Command::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("reversi-lab: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// As when the output is piped into `head`.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

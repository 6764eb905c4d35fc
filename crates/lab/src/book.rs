//! `book`: reading the opening book, and building it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;
use reversi_engine::{Book, BookEntry, Effort};

use crate::input;
use crate::output::write_whole;
use crate::weights::WeightsArg;

const BUILT_IN: &[u8] = include_bytes!("../../../public/book.bin");

/// A round adds this share of the book, so that it loses little by not knowing its own results.
const ROUND_SHARE: usize = 32;
/// And no more than so many positions, which is the most that an interruption loses.
const LARGEST_ROUND: usize = 256;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Read one position a line and print each move and its value, best first, or `-`
    Lookup {
        /// A book to use instead of the built-in one
        #[arg(long, value_name = "FILE")]
        book: Option<PathBuf>,
    },
    /// Add the positions that cost least to reach to a book, or start one
    Build(Build),
}

#[derive(clap::Args)]
pub struct Build {
    /// Written after each round; run again to resume, or with more positions to go on
    file: PathBuf,
    /// How many the book should have
    #[arg(long, value_name = "N")]
    positions: usize,
    /// Search each for milliseconds, to try out the book's shape
    #[arg(long)]
    quick: bool,
    #[command(flatten)]
    weights: WeightsArg,
}

/// The book to play or review with.
#[derive(Default, clap::Args)]
pub struct BookArg {
    /// Search the opening too, instead of taking it from the book
    #[arg(long)]
    no_book: bool,
}

impl BookArg {
    pub fn load(&self) -> Result<Book> {
        Ok(if self.no_book { Book::default() } else { Book::from_bytes(BUILT_IN)? })
    }
}

pub fn run(command: &Command) -> Result<()> {
    match command {
        Command::Lookup { book } => {
            lookup(&book.as_deref().map_or_else(|| BookArg::default().load(), read)?)
        }
        Command::Build(args) => build(args),
    }
}

fn lookup(book: &Book) -> Result<()> {
    for position in input::items(io::stdin().lock(), input::position) {
        let moves = book.get(position?).unwrap_or_default();
        let words = Vec::from_iter(moves.iter().map(|(square, value)| format!("{square} {value}")));
        writeln!(io::stdout(), "{}", if words.is_empty() { "-".into() } else { words.join(" ") })?;
    }
    Ok(())
}

fn build(Build { file, positions, quick, weights }: &Build) -> Result<()> {
    let weights = weights.load()?;
    let effort = if *quick { Effort::Quick } else { Effort::SecondLook { except: None } };
    let mut book = if file.exists() { read(file)? } else { Book::default() };
    while book.len() < *positions {
        let round = (book.len() / ROUND_SHARE).clamp(1, LARGEST_ROUND).min(positions - book.len());
        let missing = book.cheapest_missing(round).into_par_iter();
        book.add(missing.map(|it| BookEntry::search(it, effort, &weights)).collect::<Vec<_>>());
        write_whole(file, &book.to_bytes())?;
        eprintln!("{} of {positions} positions", book.len());
    }
    Ok(())
}

fn read(path: &Path) -> Result<Book> {
    let load = || anyhow::Ok(Book::from_bytes(&input::file(path)?)?);
    load().with_context(|| format!("cannot use {}", path.display()))
}

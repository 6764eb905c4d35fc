//! `match`: two players, each opening played twice with the colours swapped.

mod contestant;
mod gtp_client;
pub mod ladder;
mod tally;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use reversi_engine::{Color, Game, ParseSquareError, Position, balanced_opening};

use crate::book::BookArg;
use crate::input;
use contestant::Contestant;
use tally::Tally;

/// A side that resigns loses every disc.
const RESIGNATION: i32 = 64;

#[derive(clap::Args)]
#[command(after_help = "Example: reversi-lab match hard 'gtp-rhino --level=3' --games 20")]
pub struct Args {
    /// A level, or a command that speaks GTP; the score is this player's
    first: String,
    /// Likewise
    second: String,
    /// An even number, since each opening is played with both colours
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// A file of openings, one transcript a line, instead of the engine's own
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Write the games to this file, a transcript a line
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Picks the openings and seeds the levels
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Give up on a GTP command that takes longer than this over one answer
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    #[command(flatten)]
    book: BookArg,
}

pub fn run(args: &Args) -> Result<()> {
    let pairs = pairs_in(args.games)?;
    let listed = args.listed_openings()?;
    let enter = |name| Contestant::new(name, &args.book, Duration::from_secs(args.timeout.into()));
    let (mut first, mut second) = (enter(&args.first)?, enter(&args.second)?);

    let create = |path: &PathBuf| {
        File::create(path).with_context(|| format!("cannot write {}", path.display()))
    };
    let mut record = args.record.as_ref().map(create).transpose()?;
    let mut tally = Tally::default();
    for pair in 0..pairs {
        let seed = seed_of(args.seed, pair);
        let opening = match &listed {
            Some(listed) => listed[pair as usize % listed.len()].clone(),
            None => balanced_opening(seed),
        };
        let mut games = [opening.clone(), opening];
        let as_dark = play(&mut games[0], &mut first, &mut second, seed)?;
        let as_light = -play(&mut games[1], &mut second, &mut first, seed)?;
        if let Some(file) = &mut record {
            games.iter().try_for_each(|game| writeln!(file, "{}", game.transcript()))?;
        }
        tally.add([as_dark, as_light]);
        eprintln!("{} of {} games: {tally}", 2 * pair + 2, args.games);
    }

    let mut out = io::stdout();
    writeln!(out, "{} against {}: {tally}", args.first, args.second)?;
    writeln!(out, "mean lead: {:+.1} discs", tally.mean_lead())?;
    let [first, second] = [first, second].map(|player| player.mean_time().as_secs_f64() * 1000.0);
    Ok(writeln!(out, "mean time a move: {first:.1} ms against {second:.1} ms")?)
}

impl Args {
    fn listed_openings(&self) -> Result<Option<Vec<Game>>> {
        let Some(path) = &self.openings else { return Ok(None) };
        let mut openings = input::file_items(path, |transcript| {
            let squares: Result<Vec<_>, _> = Game::read_transcript(transcript).collect();
            Ok(Game::from_moves(Position::START, squares.map_err(|_| ParseSquareError)?)?)
        })?;
        ensure!(!openings.is_empty(), "{} holds no opening", path.display());
        openings.shuffle(&mut ChaCha8Rng::seed_from_u64(self.seed));
        Ok(Some(openings))
    }
}

/// Plays a game out, and returns Dark's lead.
fn play(game: &mut Game, dark: &mut Contestant, light: &mut Contestant, seed: u64) -> Result<i32> {
    dark.new_game()?;
    light.new_game()?;
    while !game.position().is_over() {
        let (mover, resigned) = match game.position().turn() {
            Color::Dark => (&mut *dark, -RESIGNATION),
            Color::Light => (&mut *light, RESIGNATION),
        };
        let played = mover.play(game, seed);
        if played.with_context(|| format!("after {}", game.transcript()))?.is_none() {
            return Ok(resigned);
        }
    }
    Ok(lead(game))
}

/// Dark's.
fn lead(game: &Game) -> i32 {
    let count = |color| game.position().count(color) as i32;
    count(Color::Dark) - count(Color::Light)
}

fn pairs_in(games: u64) -> Result<u64> {
    ensure!(games > 0 && games.is_multiple_of(2), "--games must be even, and 2 or more");
    Ok(games / 2)
}

const fn seed_of(seed: u64, pair: u64) -> u64 {
    seed.wrapping_mul(1 << 32).wrapping_add(pair)
}

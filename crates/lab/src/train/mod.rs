//! `train`: rounds of self-play, each followed by a fit, from no knowledge or from earlier weights.

mod fit;
mod floats;
mod games;
mod schedule;
mod self_play;

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use reversi_engine::Weights;
use reversi_engine::training::Model;

use crate::input;
use crate::output::write_whole;
use crate::weights;
use games::Author;

/// Enough to learn the game from nothing.
const ROUNDS: &str =
    "10000x1,20000x1,20000x2,30000x2,40000x3,50000x3,60000x4,80000x4,80000x5,100000x5";
/// A fit uses the games of this many rounds. Older ones were played too badly to help.
const ROUNDS_FITTED: usize = 3;
/// The most games that an interruption loses on each thread.
const BATCH: u32 = 2000;

#[derive(clap::Args)]
pub struct Args {
    /// Where games and weights are kept; run again to resume, or with more rounds to go on
    folder: PathBuf,
    /// The same seed and rounds give the same weights, on any number of threads
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Each round's number of games and search depth
    #[arg(long, value_name = "GAMESxDEPTH", value_delimiter = ',', default_value = ROUNDS)]
    rounds: Vec<Round>,
    /// Weights to improve on: they play the first round, and the first fit starts from them
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many threads play; 0 is one for each core
    #[arg(long, default_value_t = 0)]
    threads: usize,
}

#[derive(Clone, Copy)]
struct Round {
    games: u32,
    depth: u32,
}

impl FromStr for Round {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = |(games, depth): (&str, &str)| {
            Some(Self { games: games.parse().ok()?, depth: depth.parse().ok()? })
        };
        text.split_once('x')
            .and_then(parse)
            .filter(|round| round.games > 0 && (1..=12).contains(&round.depth))
            .ok_or("a round is a number of games and a depth from 1 to 12, such as 20000x4")
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.games, self.depth)
    }
}

pub fn run(args: &Args) -> Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(args.threads).build_global()?;
    let model = Model::default();
    let read = |file: &Path| weights::read_as(file, |bytes| model.decode(bytes));
    let mut parameters = args.from.as_deref().map_or_else(|| Ok(model.zeros()), read)?;
    for round in 0..args.rounds.len() {
        args.claim_folder(round)?;
        let [fine, file] =
            ["fine.bin", "weights.bin"].map(|name| args.round_folder(round).join(name));
        if !file.exists() {
            args.play(round, &Weights::from_bytes(&parameters.encode())?)?;
            let random = &mut args.random(round, u32::MAX);
            let fitted = schedule::fit(&model, &parameters, &args.fitted_files(round), random)?;
            write_whole(&fine, &fitted.fine)?;
            write_whole(&file, &fitted.compact)?;
        }
        parameters = read(if fine.exists() { &fine } else { &file })?;
        println!("{}", file.display());
    }
    Ok(())
}

impl Args {
    fn round_folder(&self, round: usize) -> PathBuf {
        self.folder.join(format!("round-{:02}", round + 1))
    }

    fn batch_files(&self, round: usize) -> Vec<PathBuf> {
        let file = |batch| self.round_folder(round).join(format!("{batch:04}.games"));
        (0..self.rounds[round].games.div_ceil(BATCH)).map(file).collect()
    }

    /// The games of the latest rounds, the best last.
    fn fitted_files(&self, round: usize) -> Vec<(PathBuf, Author)> {
        let files = |round: usize| {
            let depth = self.rounds[round].depth;
            let author = if self.from.is_some() { Author::Trained } else { Author::Learner(depth) };
            self.batch_files(round).into_iter().map(move |file| (file, author))
        };
        ((round + 1).saturating_sub(ROUNDS_FITTED)..=round).flat_map(files).collect()
    }

    fn random(&self, round: usize, batch: u32) -> ChaCha8Rng {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream((round as u64) << 32 | u64::from(batch));
        random
    }

    /// Makes a round's folder, and refuses one that another recipe has filled.
    fn claim_folder(&self, round: usize) -> Result<()> {
        let rounds: Vec<_> = self.rounds[..=round].iter().map(Round::to_string).collect();
        let from = self.from.as_ref().map(|file| format!(" --from {}", file.display()));
        let from = from.unwrap_or_default();
        let recipe = format!("--seed {} --rounds {}{from}", self.seed, rounds.join(","));
        let folder = self.round_folder(round);
        let file = folder.join("recipe.txt");
        if let Ok(earlier) = input::file(&file) {
            let earlier = String::from_utf8_lossy(&earlier);
            ensure!(earlier == recipe, "{} was made with {earlier}", folder.display());
        }
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        write_whole(&file, recipe.as_bytes())
    }

    /// Plays the batches of a round that are not on disk yet.
    fn play(&self, round: usize, weights: &Weights) -> Result<()> {
        let (Round { games, depth }, played) = (self.rounds[round], AtomicU32::new(0));
        (0..).zip(self.batch_files(round)).par_bridge().try_for_each(|(batch, file)| {
            let size = BATCH.min(games - batch * BATCH);
            if !file.exists() {
                let mut random = self.random(round, batch);
                let batch = (0..size).map(|_| self_play::game(depth, weights, &mut random));
                write_whole(&file, &games::encode(batch))?;
            }
            let played = played.fetch_add(size, Ordering::Relaxed) + size;
            eprintln!("round {}: {played} of {games} games at depth {depth}", round + 1);
            Ok(())
        })
    }
}

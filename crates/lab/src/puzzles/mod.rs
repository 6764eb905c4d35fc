//! `puzzles`: positions with one right move, from the engine's own games.

mod endings;
mod games;
mod rating;
mod themes;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use anyhow::Result;
use rayon::prelude::*;
use reversi_engine::{Game, Position, SquareSet, Weights};
use reversi_learn::Puzzle;

use crate::weights::WeightsArg;

/// Games are searched this many at a time, each for whatever was lacking before them all. So the
/// list does not depend on which thread finishes first.
const BATCH: u64 = 32;

#[derive(clap::Args)]
pub struct Args {
    /// Which list to make
    #[arg(value_enum, default_value_t = List::Endings)]
    list: List,
    /// How many of each kind [default: 200 of each size of ending, or 20 of each idea]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=2000))]
    each: Option<u16>,
    /// The same seed and weights give the same list
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    weights: WeightsArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum List {
    /// Endings that only one move wins, as in public/puzzles.tsv
    Endings,
    /// Midgame positions with one clearly best move, as in public/themes.tsv
    Themes,
}

/// A kind of puzzle, of which a list has a set number.
trait Kind: Sync {
    /// The first such puzzle in `game`.
    fn find(&self, game: &Game, weights: &Weights) -> Option<Puzzle>;
}

pub fn run(args: &Args) -> Result<()> {
    let weights = args.weights.load()?;
    let each = |default| usize::from(args.each.unwrap_or(default));
    let mut puzzles = match args.list {
        List::Endings => collect(&endings::kinds(), each(200), args.seed, &weights),
        // Other games than the endings come from.
        List::Themes => collect(themes::KINDS, each(20), !args.seed, &weights),
    };
    puzzles.sort_by_key(|puzzle| (puzzle.theme, puzzle.rating));
    let mut out = io::stdout().lock();
    Ok(puzzles.iter().try_for_each(|puzzle| writeln!(out, "{puzzle}"))?)
}

/// Takes at most one puzzle from a game, so that none gives away another.
fn collect(kinds: &[impl Kind], each: usize, seed: u64, weights: &Weights) -> Vec<Puzzle> {
    let mut lacking: BTreeMap<_, _> = (0..kinds.len()).map(|kind| (kind, each)).collect();
    let (mut puzzles, mut used, mut played) = (Vec::new(), HashSet::new(), 0);
    while !lacking.is_empty() {
        let mut wanted = Vec::from_iter(lacking.keys().copied());
        wanted.sort_by_key(|kind| Reverse(lacking[kind]));
        let search = |number| {
            let game = games::play(seed, number, weights);
            let found = |&kind: &usize| Some((kind, kinds[kind].find(&game, weights)?));
            Some((wanted.iter().find_map(found)?, game))
        };
        let finds: Vec<_> = (played..played + BATCH).into_par_iter().filter_map(search).collect();
        for ((kind, puzzle), game) in finds {
            let Some(count) = lacking.get_mut(&kind) else { continue };
            // Two games that reach one position may share a line.
            let near = neighbourhood(&game, puzzle.position);
            if used.is_disjoint(&near) {
                used.extend(near);
                puzzles.push(puzzle);
                *count -= 1;
            }
            lacking.retain(|_, count| *count > 0);
        }
        played += BATCH;
    }
    eprintln!("{} puzzles from {played} games", puzzles.len());
    puzzles
}

/// The positions within two moves of `position` in `game`, each as all its mirror images look.
fn neighbourhood(game: &Game, position: Position) -> HashSet<[SquareSet; 2]> {
    let is_near = |it: &Position| it.empties().len().abs_diff(position.empties().len()) <= 2;
    let near = game.plies().map(|ply| ply.before).filter(is_near).map(|it| it.canonical().0);
    near.map(|it| [it.discs(it.turn()), it.empties()]).collect()
}

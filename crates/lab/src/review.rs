//! `review`: the page's review of each game of a file, a line a move.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use rayon::prelude::*;
use reversi_analysis::{Explanation, GameValues, Query, Report, SearchCache, SearchPlan, Voice};
use reversi_engine::{Book, Effort, Game, Weights, analyse};
use reversi_records::GameRecord;

use crate::book::BookArg;
use crate::replay;
use crate::weights::WeightsArg;

/// How many searches go by between two lines of progress: about a second's worth.
const SEARCHES_A_LINE: usize = 5;

#[derive(clap::Args)]
pub struct Games {
    /// Games in any form that `replay` reads; - for standard input
    file: PathBuf,
    #[command(flatten)]
    weights: WeightsArg,
    #[command(flatten)]
    book: BookArg,
}

#[derive(clap::Args)]
#[command(
    after_help = "The columns are the game's number, the move's number, its square and value, \
    the best square and its value, `exact` or `estimate`, and the verdict. Values are the mover's \
    final lead in discs."
)]
pub struct Args {
    #[command(flatten)]
    games: Games,
    /// Add the theme and the sentences of the move's reason, both empty where it has none
    #[arg(long)]
    reasons: bool,
}

pub fn run(args: &Args) -> Result<()> {
    each_review(&args.games, |number, record, values| {
        Ok(print(number, record, &values, args.reasons)?)
    })
}

/// A bad game is reported and keeps its number, and the rest are still reviewed.
pub fn each_review(
    args: &Games,
    mut take: impl FnMut(usize, &GameRecord, GameValues) -> Result<()>,
) -> Result<()> {
    let (weights, book) = (args.weights.load()?, args.book.load()?);
    let mut games = Vec::new();
    let all_sound = replay::each_game(&args.file, |number, record| {
        games.push((number, record));
        Ok(())
    });

    // Each game has spells with few searches left, which the others of its batch fill.
    for batch in games.chunks(rayon::current_num_threads()) {
        let reviews =
            batch.par_iter().map(|(number, it)| review(*number, &it.game, &weights, &book));
        for ((number, record), values) in batch.iter().zip(reviews.collect::<Vec<_>>()) {
            take(*number, record, values?)?;
        }
    }
    all_sound
}

fn review(number: usize, game: &Game, weights: &Weights, book: &Book) -> Result<GameValues> {
    let mut cache = SearchCache::default();
    loop {
        let SearchPlan { values, wanted } = cache.plan(game, &GameValues::default());
        if wanted.is_empty() {
            eprintln!("game {number}: reviewed");
            return Ok(values);
        }
        let (count, done) = (wanted.len(), AtomicUsize::new(0));
        let search = |query: Query| {
            let Query { position, effort } = query;
            let analysis = book
                .analyse(position, effort, weights)
                .unwrap_or_else(|| analyse(position, effort, weights));
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            match effort {
                Effort::SecondLook { .. } => {
                    eprintln!("game {number}: second look {done} of {count}")
                }
                Effort::Review { .. } if done.is_multiple_of(SEARCHES_A_LINE) => {
                    eprintln!("game {number}: {done} of {count} positions");
                }
                _ => {}
            }
            (query, analysis)
        };
        // Bridged, so that the searches start in order, the long ones of the ending first.
        let answers = wanted.into_iter().par_bridge().map(search);
        for (query, analysis) in answers.collect::<Vec<_>>() {
            ensure!(cache.insert(query, &analysis), "no analysis of {}", query.position);
        }
    }
}

fn print(
    number: usize,
    record: &GameRecord,
    values: &GameValues,
    has_reasons: bool,
) -> io::Result<()> {
    let GameRecord { game, dealt, .. } = record;
    let report = Report::new(game, values);
    let mut out = io::stdout().lock();
    for (index, ply) in game.plies().enumerate() {
        let known = "a finished review has judged every move";
        let (valued, verdict) = report.moves[index].zip(report.verdict(index)).expect(known);
        let verdict = if index < *dealt { "dealt" } else { verdict.id() };
        let best = values.get(ply.before).expect(known).best();
        let certainty = if valued.exact { "exact" } else { "estimate" };
        write!(out, "{number}\t{}\t{}\t{}\t", index + 1, ply.square, valued.value)?;
        write!(out, "{best}\t{}\t{certainty}\t{verdict}", valued.best_value)?;
        if has_reasons {
            let why = Explanation::new(ply, values, Voice::default()).filter(|_| index >= *dealt);
            let reason = why.and_then(|it| Some((it.theme()?.id(), it.reason()?.to_string())));
            let (theme, sentences) = reason.unwrap_or_default();
            write!(out, "\t{theme}\t{sentences}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

//! The order in which a fit meets its games, and the report of what came of it.

use std::path::PathBuf;

use anyhow::Result;
use rand::Rng;
use rand::seq::SliceRandom;
use reversi_engine::Weights;
use reversi_engine::training::{Model, Parameters, judge};

use super::fit::Fit;
use super::games::{self, Author, Sample};

/// So many files of games are shuffled together, which takes some 400 MB however long the run.
const FILES_AT_ONCE: usize = 100;
/// Whole games are held out, since the positions of one game resemble each other.
const HELD_OUT_ODDS: usize = 200;
/// Trained weights stand for at least so many samples, so that a short run does not undo a long one.
const LEAST_EVIDENCE: f32 = 30e6;

/// Two weights files of one fit.
pub struct Fitted {
    /// To go on from: it keeps the little that a round learns of rare patterns.
    pub fine: Vec<u8>,
    /// To ship.
    pub compact: Vec<u8>,
}

/// Improves `earlier` in one pass over the files of games, in their order. Progress and the held-out
/// error go to standard error.
pub fn fit(
    model: &Model,
    earlier: &Parameters,
    files: &[(PathBuf, Author)],
    random: &mut impl Rng,
) -> Result<Fitted> {
    let (mut fit, mut held_out) = (None, Vec::new());
    let (mut games, mut files_done) = (0, 0);
    for chunk in files.chunks(FILES_AT_ONCE) {
        let mut samples = Vec::new();
        held_out.clear();
        for (path, author) in chunk {
            for game in games::read(path, *author)? {
                if games % HELD_OUT_ODDS == 0 { &mut held_out } else { &mut samples }.extend(game);
                games += 1;
            }
        }
        samples.shuffle(random);
        let fit = fit.get_or_insert_with(|| {
            let count = (samples.len() * files.len() / chunk.len()) as f32;
            let least = if matches!(chunk[0].1, Author::Trained) { LEAST_EVIDENCE } else { 0.0 };
            Fit::new(model, earlier, &samples, count.max(least), random)
        });
        let pace =
            [0, chunk.len()].map(|more| 1.0 - (files_done + more) as f32 / files.len() as f32);
        fit.learn(&samples, pace);
        files_done += chunk.len();
        eprintln!("fit: {games} games, from {files_done} of {} files", files.len());
    }
    let fit = fit.expect("a round has games");
    let fitted = Fitted { fine: fit.fine().encode(), compact: fit.compact().encode() };
    report(&held_out, [&earlier.encode(), &fitted.compact])?;
    Ok(fitted)
}

/// By the engine's own evaluation, so that it counts what rounding has cost.
fn report(held_out: &[Sample], files: [&[u8]; 2]) -> Result<()> {
    let [before, after] = files.map(Weights::from_bytes);
    let (before, after) = (before?, after?);
    eprintln!("held-out error in discs, before the fit and after:");
    for band in (4..60).step_by(8).map(|fewest| fewest..=fewest + 7).chain([4..=59]) {
        let within = || held_out.iter().filter(|it| band.contains(&it.position.empties().len()));
        let [before, after] = [&before, &after].map(|weights| {
            let misses =
                within().filter_map(|it| Some(it.label - judge(it.position, 0, weights)?.1));
            (misses.map(|miss| f64::from(miss * miss)).sum::<f64>() / within().count() as f64)
                .sqrt()
        });
        eprintln!("  {}-{} empty squares: {before:.3}, {after:.3}", band.start(), band.end());
    }
    Ok(())
}

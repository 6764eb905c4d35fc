//! Self-play games on disk, and the labelled positions drawn from them.
//!
//! A game is its number of moves, then three bytes a move: the square, with the top bit set if it
//! strayed, and the value in 64ths of a disc, low byte first. A handicap goes before the
//! game, as a byte with the top bit set.

use std::path::Path;

use anyhow::{Context, Result};
use reversi_engine::{Position, Square};

use super::self_play::{Game, Handicap, Step};
use crate::input;

const STRAYED: u8 = 0x80;
const HANDICAP: u8 = 0x80;
const STEPS_PER_DISC: f32 = 64.0;
/// How much of a search's error the position after a stray move is taken to share with the one
/// after the best move.
const LIKENESS: f32 = 0.7;

/// A position and its value in discs, for the mover.
pub struct Sample {
    pub position: Position,
    pub label: f32,
}

pub fn encode(games: impl Iterator<Item = Game>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Game { handicap, steps } in games {
        if handicap != Handicap::default() {
            bytes.push(HANDICAP | handicap.0);
        }
        bytes.push(steps.len() as u8);
        for Step { square, value, strayed } in steps {
            bytes.push(square.index() as u8 | if strayed { STRAYED } else { 0 });
            bytes.extend(((value * STEPS_PER_DISC) as i16).to_le_bytes());
        }
    }
    bytes
}

/// The samples of each game in a file.
pub fn read(path: &Path, author: Author) -> Result<Vec<Vec<Sample>>> {
    let bytes = input::file(path).with_context(|| format!("cannot read {}", path.display()))?;
    games(&bytes, author)
        .with_context(|| format!("{} is damaged; delete it to play it again", path.display()))
}

fn games(mut bytes: &[u8], author: Author) -> Option<Vec<Vec<Sample>>> {
    let mut games = Vec::new();
    while let Some(&first) = bytes.split_off_first() {
        let (handicap, moves) = match first & HANDICAP {
            0 => (Handicap::default(), first),
            _ => (Handicap(first ^ HANDICAP), *bytes.split_off_first()?),
        };
        let steps = bytes.split_off(..3 * usize::from(moves))?.as_chunks().0;
        let steps = steps.iter().map(decode).collect::<Option<Vec<_>>>()?;
        games.push(labelled(handicap, &steps, author)?);
    }
    Some(games)
}

fn decode(&[square, low, high]: &[u8; 3]) -> Option<Step> {
    Some(Step {
        square: Square::from_index(usize::from(square & !STRAYED))?,
        value: f32::from(i16::from_le_bytes([low, high])) / STEPS_PER_DISC,
        strayed: square & STRAYED != 0,
    })
}

/// Who played some games, which decides how far the search's own values are trusted.
#[derive(Clone, Copy)]
pub enum Author {
    /// Weights that have been learning from zero, searching to this depth.
    Learner(u32),
    /// Earlier weights, which only need refining.
    Trained,
}

/// Each position of a game, with its search's value corrected by what came of it.
fn labelled(handicap: Handicap, steps: &[Step], author: Author) -> Option<Vec<Sample>> {
    // Foresight is the λ of TD(λ): how far a label leans on the rest of the game.
    let (foresight, likeness) = match author {
        // From 0.5 to 0.85 the error on deeper games is the same, and beyond that it rises.
        Author::Trained => (0.75, LIKENESS),
        Author::Learner(depth) if handicap == Handicap::default() => {
            (1.0 - 0.03 * depth as f32, LIKENESS)
        }
        // No other games lead through these positions, so only their own endings can teach them.
        Author::Learner(_) => (1.0, 1.0),
    };
    let (mut position, mut samples) = (handicap.start(), Vec::with_capacity(steps.len()));
    for step in steps {
        samples.push(Sample { position, label: step.value });
        position = position.play(step.square).ok()?;
    }
    for next in (1..steps.len()).rev() {
        let step = steps[next - 1];
        let [sample, later] = samples.get_disjoint_mut([next - 1, next]).ok()?;
        let sign = if sample.position.turn() == later.position.turn() { 1.0 } else { -1.0 };
        let surprise = if step.strayed {
            likeness * sign * (later.label - steps[next].value)
        } else {
            sign * later.label - step.value
        };
        sample.label += foresight * surprise;
    }
    Some(samples)
}

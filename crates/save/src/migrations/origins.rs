//! Which browser each result in the totals of version 1 was played in.
//!
//! Totals alone cannot be merged: adding them counts a game twice when a backup comes back to where
//! it was made, and taking the larger loses games. A count for each browser only ever grows, so the
//! larger of two is always the right one.

use reversi_engine::Level;
use serde::{Deserialize, Serialize};

use crate::{Results, Tally};

/// Far more browsers than one player has. It bounds the work on a file that claims otherwise.
const MOST_ORIGINS: usize = 100;

type ByLevel = [u32; Level::NAMED.len()];

/// The part of the results that one browser added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Share {
    id: u32,
    games: ByLevel,
    wins: ByLevel,
}

/// This is its own saved form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Origins {
    /// This browser's id. Its share is whatever the others leave of the results.
    pub(crate) here: u32,
    others: Vec<Share>,
}

impl Origins {
    pub(crate) const fn new(here: u32) -> Self {
        Self { here, others: Vec::new() }
    }

    /// Adds to `results` the results of `theirs` that it does not have yet.
    pub(crate) fn merge(&mut self, results: &mut Results, origins: &Self, theirs: &Results) {
        let mut shares = self.shares(results);
        for share in origins.shares(theirs) {
            match shares.iter_mut().find(|known| known.id == share.id) {
                Some(known) => {
                    known.games = combine(known.games, share.games, u32::max);
                    known.wins = combine(known.wins, share.wins, u32::max);
                }
                None if share.games.iter().any(|&games| games > 0) => shares.push(share),
                None => {}
            }
        }

        let overall = results.overall();
        let (games, wins) = totals(&shares);
        for (at, tally) in results.levels.iter_mut().enumerate() {
            *tally = merged(*tally, theirs.levels[at], games[at], wins[at]);
        }
        let Tally { games, wins, .. } = results.overall();
        results.streak = merged(overall, theirs.overall(), games, wins).streak;
        self.others = shares.into_iter().skip(1).take(MOST_ORIGINS).collect();
    }

    /// Every share of `results`, this browser's first.
    fn shares(&self, results: &Results) -> Vec<Share> {
        let others = &self.others[..self.others.len().min(MOST_ORIGINS)];
        let (games, wins) = totals(others);
        let own = Share {
            id: self.here,
            games: combine(results.levels.map(|tally| tally.games), games, u32::saturating_sub),
            wins: combine(results.levels.map(|tally| tally.wins), wins, u32::saturating_sub),
        };
        [&[own], others].concat()
    }
}

fn totals(shares: &[Share]) -> (ByLevel, ByLevel) {
    let add = |sum, counts| combine(sum, counts, u32::saturating_add);
    shares.iter().fold(Default::default(), |(games, wins), share| {
        (add(games, share.games), add(wins, share.wins))
    })
}

fn combine(left: ByLevel, right: ByLevel, with: fn(u32, u32) -> u32) -> ByLevel {
    std::array::from_fn(|at| with(left[at], right[at]))
}

fn merged(ours: Tally, theirs: Tally, games: u32, wins: u32) -> Tally {
    // Games from two browsers have no order, so the streak here stands unless theirs includes it.
    let theirs_is_later = games == theirs.games && games > ours.games;
    let streak = if theirs_is_later { theirs.streak } else { ours.streak };
    let wins = wins.min(games);
    Tally {
        games,
        wins,
        streak: streak.min(wins),
        best_margin: ours.best_margin.max(theirs.best_margin),
        best_score: ours.best_score.max(theirs.best_score),
    }
}

//! What the library does to a save: it takes in a backup, and counts the record again.

use std::cmp::Reverse;

use reversi_review::Minute;

use super::Saved;
use super::version_1::Totals;
use crate::results::Win;
use crate::{Mode, Results, Round, Timestamp};

impl Saved {
    /// Takes in the totals and the mistakes of `backup`. A second time, that changes nothing. Its
    /// games are for the library, and its settings for nobody.
    #[doc(hidden)]
    pub fn take_in(&mut self, backup: &Self, now: Timestamp) {
        self.add_totals(&backup.totals);
        self.results.keep_fuller(&backup.results);
        self.deck.merge_at(&backup.deck, (now / 60_000) as Minute);
        // A refusal holds wherever it was given.
        self.count_visits &= backup.count_visits;
    }

    /// Puts a round on the board, and returns the one that was there for the caller to keep.
    #[doc(hidden)]
    pub fn put_on_board(&mut self, round: Round) -> Round {
        self.habits.usual = round.is_played_on().then(|| self.choices());
        if round.settings.mode == Mode::TwoPlayers {
            self.habits.series.follow(round.labels());
        }
        std::mem::replace(&mut self.round, round)
    }

    /// Works the record out from version 1's totals and from `rounds`, in the order of their times.
    /// A level that had more games keeps them: a browser may lose its library and not its save.
    #[doc(hidden)]
    pub fn recount<'a>(&mut self, rounds: impl IntoIterator<Item = &'a Round>) {
        let counts = |round: &&Round| {
            // With the save lost, so are the totals.
            let in_totals = round.details.in_totals && !self.totals.is_empty();
            round.position().is_over() && round.is_for_the_record() && !in_totals
        };
        let mut rounds: Vec<_> = rounds.into_iter().filter(counts).collect();
        rounds.sort_unstable_by_key(|round| (round.time(), round.id(), round.game.moves()));
        let mut results = sum(&self.totals);
        for round in rounds {
            results.add(round.settings.level, Win::of(round.settings.color, round.position()));
        }
        results.keep_fuller(&self.results);
        self.results = results;
    }

    /// Keeps each browser's latest totals, and the browser that played last first.
    pub(crate) fn add_totals(&mut self, others: &[Totals]) {
        let games = |totals: &Totals| totals.record.overall().games;
        let order = |totals: &Totals| Reverse((totals.time, games(totals), totals.origins.here));
        for new in others {
            let browser = new.origins.here;
            self.totals.retain(|it| it.origins.here != browser || games(it) >= games(new));
            if self.totals.iter().all(|it| it.origins.here != browser) {
                let at = self.totals.partition_point(|it| order(it) < order(new));
                self.totals.insert(at, new.clone());
            }
        }
    }
}

/// The streaks are those of the first.
fn sum(totals: &[Totals]) -> Results {
    let [first, others @ ..] = totals else { return Results::default() };
    let Totals { mut record, mut origins, .. } = first.clone();
    for other in others {
        origins.merge(&mut record, &other.origins, &other.record);
    }
    record
}

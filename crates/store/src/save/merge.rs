//! What the library does to a save: it takes in a backup, and counts the record again.

use std::cmp::Reverse;

use super::Saved;
use super::version_1::Totals;
use crate::{GameId, GameResult, Mode, Results, Round, Seats};

impl Saved {
    /// Takes in the totals and the matches of `backup`. A second time, that changes nothing. Its
    /// games are for the library, its cards for Learn, and its settings for nobody.
    pub fn take_in(&mut self, backup: &Self) {
        self.add_totals(&backup.totals);
        self.results.keep_fuller(&backup.results);
        self.habits.matches.take_in(&backup.habits.matches);
        if self.habits.seats == Seats::default() && !self.round.is_for_the_match() {
            self.habits.seats.clone_from(&backup.habits.seats);
        }
        // A refusal holds wherever it was given.
        self.count_visits &= backup.count_visits;
    }

    /// Puts a round on the board, and returns the one that was there for the caller to keep.
    pub fn put_on_board(&mut self, round: Round) -> Round {
        self.habits.usual = round.is_played_on().then(|| self.choices());
        if round.settings.mode == Mode::TwoPlayers {
            self.habits.seats = Seats::of(&round);
        }
        std::mem::replace(&mut self.round, round)
    }

    /// Puts a new game in the place of the finished one on the board.
    pub fn clear_board(&mut self) {
        self.round = self.deal(self.choices(), self.round.seed.wrapping_add(1));
        self.habits.usual = None;
    }

    /// Remembers that the round with this key has ended elsewhere, so that it does not count again.
    pub fn note_ended(&mut self, key: GameId) {
        self.note_mark(key.short());
    }

    /// Works the record out from version 1's totals and from `games`, in the order of their times.
    /// A level that had more games keeps them: a browser may lose its library and not its save.
    pub fn recount_record(&mut self, games: impl IntoIterator<Item = GameResult>) {
        // With the save lost, so are the totals.
        let games = games.into_iter().filter(|game| !game.in_totals || self.totals.is_empty());
        let mut games = Vec::from_iter(games);
        games.sort_unstable_by_key(|game| (game.time, game.key));
        let mut results = sum(&self.totals);
        games.into_iter().for_each(|game| results.add(game.level, game.win));
        results.keep_fuller(&self.results);
        self.results = results;
    }

    /// Works out the score of each pair of friends from `rounds`.
    pub fn recount_matches<'a>(&mut self, rounds: impl IntoIterator<Item = &'a Round>) {
        self.habits.matches.recount(rounds);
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

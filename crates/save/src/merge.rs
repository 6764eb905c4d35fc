//! What comes into a save from the library: a backup, and the record counted again.

use std::cmp::Reverse;

use crate::migrations::version_1::Totals;
use crate::{Bout, GameId, GameResult, Results, Round, Saved, Seats};

/// What all the stored games come to. The save holds their sum, so that play needs no library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recount {
    /// Of every game that counts in the record, even if it has been erased.
    pub results: Vec<GameResult>,
    /// The listed games between two people.
    pub matches: Vec<Round>,
    /// Of the listed games of Match me.
    pub bouts: Vec<Bout>,
    /// What should be on the board.
    pub board: BoardChange,
    /// The keys of the ends that this round has come to elsewhere.
    pub endings: Vec<GameId>,
}

/// What a [`Recount`] makes of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardChange {
    /// It stays as it is.
    Kept,
    /// It gets this round, which is further on.
    Replaced(Box<Round>),
    /// It gets a new game, since its finished one has been erased.
    Cleared,
}

impl Saved {
    /// Takes in the totals and the matches of `backup`. A second time, that changes nothing. Its
    /// games are for the library, its cards for Learn, and its settings for nobody.
    pub fn take_in(&mut self, backup: &Self) {
        self.add_totals(backup);
        self.results.keep_fuller(&backup.results);
        self.carryover.matches.take_in(&backup.carryover.matches);
        self.note_bouts(backup.carryover.bout);
        if self.carryover.seats == Seats::default() && !self.round.is_for_the_match() {
            self.carryover.seats.clone_from(&backup.carryover.seats);
        }
        // A refusal holds wherever it was given.
        self.count_visits &= backup.count_visits;
    }

    /// Brings the board, the record, the matches and the ladder up to the stored games.
    pub fn recount(&mut self, Recount { results, matches, bouts, board, endings }: Recount) {
        match board {
            BoardChange::Kept => {}
            BoardChange::Replaced(round) => _ = self.put_on_board(*round),
            BoardChange::Cleared => {
                self.round = self.deal(self.settings(), self.round.seed.wrapping_add(1));
                self.carryover.usual = None;
            }
        }
        self.note_ended(&endings);
        self.recount_record(results);
        self.carryover.matches.recount(&matches);
        self.note_bouts(bouts);
        self.match_opponent();
    }

    /// Remembers that the rounds with these keys have ended elsewhere, so that none counts again.
    pub fn note_ended(&mut self, keys: &[GameId]) {
        keys.iter().for_each(|key| _ = self.note_mark(key.short()));
    }

    /// Works the record out from version 1's totals and from `games`, in the order of their times.
    /// A level that had more games keeps them: a browser may lose its library and not its save.
    fn recount_record(&mut self, mut games: Vec<GameResult>) {
        // With the save lost, so are the totals.
        games.retain(|game| !game.in_totals || self.totals.is_empty());
        games.sort_unstable_by_key(|game| (game.time, game.key));
        let mut results = sum(&self.totals);
        games.into_iter().for_each(|game| results.add(game.level, game.win));
        results.keep_fuller(&self.results);
        self.results = results;
    }

    /// Takes in the totals that version 1 left in `other`. It keeps each browser's latest, and the
    /// browser that played last first.
    pub fn add_totals(&mut self, other: &Self) {
        let games = |totals: &Totals| totals.record.overall().games;
        let order = |totals: &Totals| Reverse((totals.time, games(totals), totals.origins.here));
        for new in &other.totals {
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

//! The player's results against the computer.

use reversi_engine::{Color, Level, Outcome, Position};
use reversi_reducer::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{GameId, Round};

/// Results at one level, or at all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games finished.
    pub games: u32,
    /// Games won.
    pub wins: u32,
    /// Wins since the last loss or draw.
    pub streak: u32,
    /// The biggest lead in a win.
    pub best_margin: u32,
    /// The most discs in a win.
    pub best_score: u32,
}

impl Tally {
    fn add(&mut self, win: Option<Win>) {
        self.games = self.games.saturating_add(1);
        let Some(win) = win else {
            self.streak = 0;
            return;
        };
        self.wins = self.wins.saturating_add(1);
        self.streak = self.streak.saturating_add(1);
        self.best_margin = self.best_margin.max(win.margin);
        self.best_score = self.best_score.max(win.score);
    }

    /// What `win` would be, were it added.
    pub(crate) const fn feat(self, win: Win) -> Option<Feat> {
        match self {
            Self { wins: 0, .. } => Some(Feat::FirstWin),
            Self { best_score, .. } if win.score > best_score => Some(Feat::BestScore),
            Self { best_margin, .. } if win.margin > best_margin => Some(Feat::BestMargin),
            _ => None,
        }
    }

    /// Whether some run of games could have led here.
    pub(crate) const fn is_possible(self) -> bool {
        self.streak <= self.wins
            && self.wins <= self.games
            && self.best_margin <= self.best_score
            && self.best_score <= 64
    }
}

/// A win that is more than one more at its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    /// The first.
    FirstWin,
    /// With more discs than any before.
    BestScore,
    /// By more than any before.
    BestMargin,
}

/// How well a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Win {
    pub(crate) score: u32,
    margin: u32,
}

impl Win {
    pub(crate) fn of(color: Color, end: Position) -> Option<Self> {
        let count = |color| end.count(color) as u32;
        (end.outcome() == Some(Outcome::Win(color)))
            .then(|| Self { score: count(color), margin: count(color) - count(color.opponent()) })
    }
}

/// All that the record needs of one game. This is its own stored form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub(crate) key: GameId,
    pub(crate) time: Timestamp,
    pub(crate) level: Level,
    pub(crate) win: Option<Win>,
    /// Whether version 1 has counted it in its totals.
    pub(crate) in_totals: bool,
}

impl GameResult {
    /// When the game ended.
    pub const fn time(&self) -> Timestamp {
        self.time
    }

    /// The player's discs after a win, and otherwise 0.
    pub fn score(&self) -> u32 {
        self.win.map_or(0, |win| win.score)
    }
}

impl Round {
    /// Its result, if it has ended and counts in the record.
    pub fn result(&self) -> Option<GameResult> {
        (self.position().is_over() && self.is_for_the_record()).then(|| GameResult {
            key: self.key(),
            time: self.time(),
            level: self.settings.level,
            win: Win::of(self.settings.color, self.position()),
            in_totals: self.details.in_totals,
        })
    }
}

/// Results overall and by level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub(crate) levels: [Tally; Level::NAMED.len()],
    /// Against any rung.
    pub(crate) ladder: Tally,
    /// Wins since the last loss or draw at any level.
    pub(crate) streak: u32,
}

impl Results {
    /// The results against `level`. The rungs have theirs together.
    pub fn at(&self, level: Level) -> Tally {
        place_of(level).map_or(self.ladder, |at| self.levels[at])
    }

    /// The results against every level.
    pub fn overall(&self) -> Tally {
        let start = Tally { streak: self.streak, ..Tally::default() };
        self.levels.iter().chain([&self.ladder]).fold(start, |all, level| Tally {
            games: all.games.saturating_add(level.games),
            wins: all.wins.saturating_add(level.wins),
            streak: all.streak,
            best_margin: all.best_margin.max(level.best_margin),
            best_score: all.best_score.max(level.best_score),
        })
    }

    pub(crate) fn add(&mut self, level: Level, win: Option<Win>) {
        place_of(level).map_or(&mut self.ladder, |at| &mut self.levels[at]).add(win);
        self.streak = win.map_or(0, |_| self.streak.saturating_add(1));
    }

    /// Takes from `other` each tally that has more games.
    pub(crate) fn keep_fuller(&mut self, other: &Self) {
        if other.overall().games > self.overall().games {
            self.streak = other.streak;
        }
        let levels = self.levels.iter_mut().zip(other.levels);
        for (ours, theirs) in levels.chain([(&mut self.ladder, other.ladder)]) {
            if theirs.games > ours.games {
                *ours = theirs;
            }
        }
        self.streak = self.streak.min(self.overall().wins);
    }
}

/// Among the named levels.
pub(crate) fn place_of(level: Level) -> Option<usize> {
    Level::NAMED.iter().position(|&it| it == level)
}

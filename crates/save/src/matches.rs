//! The score of each pair of people, which follows from their games.
//!
//! Play does not load the library, so the save holds what the games add up to, as it does for the
//! record. The library counts them again.

use reversi_engine::Outcome;
use reversi_reducer::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Round, Seats};

/// The first player's wins, the second's, and the draws.
pub(crate) type Score = [u32; 3];

/// Two names, either way round and in either case, are one pair. This is its own saved form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Matches(Vec<Match>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Wire", into = "Wire")]
struct Match {
    players: [String; 2],
    /// What version 2 had counted. Its games do not say which match they were of.
    carried: Score,
    current: Period,
    /// The one before, while the last reset can be undone.
    previous: Option<Period>,
    /// When a reset was last made or undone. Of two browsers' decisions, the later stands.
    decided: Timestamp,
}

/// The time of a reset, and the score since.
type Period = (Timestamp, Score);

/// A match's members in their order. An object would take more code to read, on every first visit.
type Wire = ([String; 2], Score, Period, Option<Period>, Timestamp);

impl From<Wire> for Match {
    fn from((players, carried, current, previous, decided): Wire) -> Self {
        Self { players, carried, current, previous, decided }
    }
}

impl From<Match> for Wire {
    fn from(Match { players, carried, current, previous, decided }: Match) -> Self {
        (players, carried, current, previous, decided)
    }
}

impl Matches {
    /// The one match that version 2 kept.
    pub(crate) fn carrying(players: [String; 2], carried: Score) -> Self {
        Self(vec![Match { players, carried, current: (0, carried), ..Match::default() }])
    }

    /// With the players in the order given. Nothing until they have finished a game.
    pub(crate) fn score(&self, players: &[String; 2]) -> Option<Score> {
        let found = self.find(players)?;
        Some(found.turned_for(players, found.current.1)).filter(|&score| score != [0; 3])
    }

    pub(crate) fn can_undo_reset(&self, players: &[String; 2]) -> bool {
        self.find(players).is_some_and(|it| it.previous.is_some() && it.current.1 == [0; 3])
    }

    /// Counts a round that has just ended.
    pub(crate) fn add(&mut self, round: &Round) {
        if let Some((players, point)) = point(round) {
            let found = self.entry(&players);
            found.current.1 = sum(found.current.1, found.turned_for(&players, point));
            found.previous = None;
        }
    }

    pub(crate) fn reset(&mut self, players: &[String; 2], now: Timestamp) {
        if self.score(players).is_some() {
            let found = self.entry(players);
            found.previous = Some(found.decide((now, [0; 3]), now));
        }
    }

    pub(crate) fn undo_reset(&mut self, players: &[String; 2], now: Timestamp) {
        let found = self.entry(players);
        if let Some(previous) = found.previous.take() {
            found.decide(previous, now);
        }
    }

    /// Takes in what `other` knows beyond its games. A [`recount`](Self::recount) must follow.
    pub(crate) fn take_in(&mut self, other: &Self) {
        for theirs in &other.0 {
            let ours = self.entry(&theirs.players);
            let carried = ours.turned_for(&theirs.players, theirs.carried);
            ours.carried = std::array::from_fn(|at| ours.carried[at].max(carried[at]));
            if theirs.decided > ours.decided {
                (ours.current, ours.previous) = (theirs.current, theirs.previous);
                ours.decided = theirs.decided;
            }
        }
    }

    pub(crate) fn recount(&mut self, rounds: &[Round]) {
        for found in &mut self.0 {
            let carried = found.carried;
            for (since, score) in found.periods() {
                *score = if *since == 0 { carried } else { [0; 3] };
            }
        }
        for round in rounds {
            let Some((players, point)) = point(round) else { continue };
            let found = self.entry(&players);
            let point = found.turned_for(&players, point);
            for (_, score) in found.periods().filter(|(since, _)| round.time() > *since) {
                *score = sum(*score, point);
            }
        }
        self.0.retain(|it| it.decided > 0 || it.current.1 != [0; 3]);
    }

    fn find(&self, players: &[String; 2]) -> Option<&Match> {
        self.0.iter().find(|it| it.is_between(players))
    }

    fn entry(&mut self, players: &[String; 2]) -> &mut Match {
        let at = self.0.iter().position(|it| it.is_between(players)).unwrap_or(self.0.len());
        if at == self.0.len() {
            self.0.push(Match { players: players.clone(), ..Match::default() });
        }
        &mut self.0[at]
    }
}

impl Match {
    fn is_between(&self, [first, second]: &[String; 2]) -> bool {
        self.is_in_order(first, second) || self.is_in_order(second, first)
    }

    fn is_in_order(&self, first: &str, second: &str) -> bool {
        self.players
            .iter()
            .zip([first, second])
            .all(|(ours, name)| capitals(ours).eq(capitals(name)))
    }

    /// Takes a score from this match's order of players to another, or back.
    fn turned_for(&self, [first, second]: &[String; 2], mut score: Score) -> Score {
        if !self.is_in_order(first, second) {
            score.swap(0, 1);
        }
        score
    }

    /// Returns the period that was current.
    fn decide(&mut self, period: Period, now: Timestamp) -> Period {
        self.decided = now.max(self.decided.saturating_add(1));
        std::mem::replace(&mut self.current, period)
    }

    fn periods(&mut self) -> impl Iterator<Item = &mut Period> {
        self.previous.iter_mut().chain([&mut self.current])
    }
}

/// Small letters would need a rule, and its tables, for the sigma that ends a word.
fn capitals(name: &str) -> impl Iterator<Item = char> {
    name.chars().flat_map(char::to_uppercase)
}

/// Whose match `round` counts in, and what it adds to their score.
fn point(round: &Round) -> Option<([String; 2], Score)> {
    let counts = round.is_for_the_match() && round.details.swapped.is_some();
    let outcome = round.position().outcome().filter(|_| counts)?;
    let (seats, mut point) = (Seats::of(round), [0; 3]);
    match outcome {
        Outcome::Win(color) => point[seats.seat(color)] = 1,
        Outcome::Draw => point[2] = 1,
    }
    Some((seats.names, point))
}

fn sum(one: Score, other: Score) -> Score {
    std::array::from_fn(|at| one[at].saturating_add(other[at]))
}

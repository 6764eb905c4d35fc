//! One game of the library, its stored form, and how two versions of it become one.

use std::cmp::Reverse;

use reversi_engine::Game;
use reversi_records::FullRecord;
use reversi_store::{GameId, Labels, Round, Timestamp};
use serde::{Deserialize, Serialize};

use crate::ImportedGame;

/// A game that is kept, or the trace of one that was deleted.
///
/// This is its own stored form, in the database and in backups. A member may be added provided that
/// it has a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    body: Body,
    /// Of two versions, the one edited later stands.
    edited: Timestamp,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    deleted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Body {
    Played(Round),
    Imported {
        /// Its fingerprint when it came, so that every browser gives it the same.
        id: GameId,
        time: Timestamp,
        /// Its place in its file.
        number: usize,
        game: ImportedGame,
    },
}

impl From<Round> for StoredGame {
    /// A finished round yields to any edit, since it may be finished alike elsewhere at any time.
    fn from(round: Round) -> Self {
        let edited = if round.position().is_over() { 0 } else { round.time() };
        Self { body: Body::Played(round), edited, deleted: false }
    }
}

impl StoredGame {
    pub(crate) fn imported(game: ImportedGame, time: Timestamp, number: usize) -> Self {
        let body = Body::Imported { id: game.fingerprint(), time, number, game };
        Self { body, edited: 0, deleted: false }
    }

    /// What it is stored under.
    pub fn key(&self) -> GameId {
        match &self.body {
            Body::Played(round) => round.key(),
            Body::Imported { id, .. } => *id,
        }
    }

    /// The start position and the moves.
    pub const fn game(&self) -> &Game {
        match &self.body {
            Body::Played(round) => round.game(),
            Body::Imported { game, .. } => game.game(),
        }
    }

    /// The names, the date and so on.
    pub const fn labels(&self) -> &Labels {
        match &self.body {
            Body::Played(round) => round.labels(),
            Body::Imported { game, .. } => game.labels(),
        }
    }

    /// The round, if it was played on this site.
    pub const fn round(&self) -> Option<&Round> {
        match &self.body {
            Body::Played(round) => Some(round),
            Body::Imported { .. } => None,
        }
    }

    /// When it was last played, or imported.
    pub const fn time(&self) -> Timestamp {
        self.place().0.0
    }

    /// How many moves were on the board before play began.
    pub const fn given(&self) -> usize {
        match &self.body {
            Body::Played(round) => round.given(),
            Body::Imported { game, .. } => game.dealt,
        }
    }

    /// Changes with every edit.
    pub const fn edited(&self) -> Timestamp {
        self.edited
    }

    /// Whether it was played on this site, and has moves to come.
    pub fn can_resume(&self) -> bool {
        self.round().is_some_and(|round| !round.position().is_over())
    }

    /// Whether it would count in the record once resumed and finished, but not after a review.
    pub fn review_forfeits_record(&self) -> bool {
        self.can_resume() && self.round().is_some_and(Round::is_for_the_record)
    }

    /// The link to its review, which holds its moves.
    pub fn href(&self) -> String {
        match &self.body {
            Body::Played(round) => round.review_href(),
            Body::Imported { game, .. } => game.href(),
        }
    }

    /// The text to store in place of `stored`, which another tab may have written meanwhile.
    /// Returns nothing if that can stay.
    pub fn text_over(&self, stored: Option<&str>) -> Option<String> {
        match stored.and_then(Self::from_text) {
            Some(stored) => stored.merged(self).map(|merged| merged.to_text()),
            None => Some(self.to_text()),
        }
    }

    pub(crate) fn to_text(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }

    pub(crate) fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub(crate) fn to_record(&self) -> FullRecord {
        match &self.body {
            Body::Played(round) => round.to_record(),
            Body::Imported { game, .. } => game.to_record(),
        }
    }

    /// The newest has the least.
    pub(crate) const fn place(&self) -> (Reverse<Timestamp>, usize) {
        match &self.body {
            Body::Played(round) => (Reverse(round.time()), 0),
            Body::Imported { time, number, .. } => (Reverse(*time), *number),
        }
    }

    pub(crate) const fn is_deleted(&self) -> bool {
        self.deleted
    }

    /// Whether `other` is an earlier stage of this game. Deleting takes those that it could know of.
    pub(crate) fn supersedes(&self, other: &Self) -> bool {
        self.round().zip(other.round()).is_some_and(|(this, that)| this.supersedes(that))
            && (!self.deleted || self.edited >= other.edited)
    }

    /// What this version and another come to, whichever is which, unless that is just this one.
    pub(crate) fn merged(&self, other: &Self) -> Option<Self> {
        let rank = |game: &Self| (game.edited, game.deleted, game.place().0);
        let is_later = self != other
            && rank(other)
                .cmp(&rank(self))
                .then_with(|| other.to_text().cmp(&self.to_text()))
                .is_gt();
        let (mut later, earlier) =
            if is_later { (other.clone(), self) } else { (self.clone(), other) };
        if let (Body::Played(round), Some(copy)) = (&mut later.body, earlier.round()) {
            round.learn_from(copy);
        }
        (later != *self).then_some(later)
    }

    /// This as an edit that outdates `last`, even if the clock has gone back since.
    pub(crate) fn edited_after(mut self, last: &Self, now: Timestamp) -> Self {
        self.edited = now.max(last.edited.saturating_add(1));
        self
    }

    pub(crate) fn with_labels(&self, labels: Labels) -> Self {
        let mut game = self.clone();
        match &mut game.body {
            Body::Played(round) => *round.labels_mut() = labels,
            Body::Imported { game, .. } => game.labels = labels,
        }
        game
    }

    pub(crate) fn reviewed(&self) -> Self {
        let mut game = self.clone();
        if let Body::Played(round) = &mut game.body {
            round.note_review();
        }
        game
    }

    /// What is left of it once deleted. The record is counted from a round's moves, so they stay.
    pub(crate) fn trace(&self) -> Self {
        let mut trace = Self { deleted: true, ..self.with_labels(Labels::default()) };
        if let Body::Imported { game, .. } = &mut trace.body {
            *game = FullRecord::default().into();
        }
        trace
    }
}

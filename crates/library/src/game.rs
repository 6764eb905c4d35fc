//! One game of the library, its stored form, and how two versions of it become one.

use std::cmp::Reverse;

use reversi_engine::Game;
use reversi_records::{FullRecord, Variations};
use reversi_store::{GameId, Labels, Round, Timestamp};
use serde::{Deserialize, Serialize};

use crate::ImportedGame;
use crate::variation_log::{Snapshot, VariationLog};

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
    /// Two versions' are merged, so changing these is no edit of the rest.
    #[serde(default, skip_serializing_if = "VariationLog::is_empty")]
    variations: VariationLog,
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
    /// Nobody played it, and its moves may change.
    Analysis {
        id: GameId,
        /// When they last did.
        time: Timestamp,
        game: ImportedGame,
    },
}

impl From<Round> for StoredGame {
    /// A finished round yields to any edit, since it may be finished alike elsewhere at any time.
    fn from(round: Round) -> Self {
        let edited = if round.position().is_over() { 0 } else { round.time() };
        Self { edited, ..Self::new(Body::Played(round)) }
    }
}

impl StoredGame {
    fn new(body: Body) -> Self {
        Self { body, edited: 0, deleted: false, variations: VariationLog::default() }
    }

    pub(crate) fn imported(game: ImportedGame, time: Timestamp, number: usize) -> Self {
        Self::new(Body::Imported { id: game.fingerprint(), time, number, game })
    }

    pub(crate) fn analysis(id: GameId, game: ImportedGame, time: Timestamp) -> Self {
        Self { edited: time, ..Self::new(Body::Analysis { id, time, game }) }
    }

    /// What it is stored under.
    pub fn key(&self) -> GameId {
        match &self.body {
            Body::Played(round) => round.key(),
            Body::Imported { id, .. } | Body::Analysis { id, .. } => *id,
        }
    }

    /// The start position and the moves.
    pub const fn game(&self) -> &Game {
        match &self.body {
            Body::Played(round) => round.game(),
            Body::Imported { game, .. } | Body::Analysis { game, .. } => game.game(),
        }
    }

    /// The names, the date and so on.
    pub const fn labels(&self) -> &Labels {
        match &self.body {
            Body::Played(round) => round.labels(),
            Body::Imported { game, .. } | Body::Analysis { game, .. } => game.labels(),
        }
    }

    /// The round, if it was played on this site.
    pub const fn round(&self) -> Option<&Round> {
        match &self.body {
            Body::Played(round) => Some(round),
            Body::Imported { .. } | Body::Analysis { .. } => None,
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
            Body::Imported { game, .. } | Body::Analysis { game, .. } => game.dealt,
        }
    }

    /// Whether it is the line of an analysis board.
    pub const fn is_analysis(&self) -> bool {
        matches!(self.body, Body::Analysis { .. })
    }

    /// The moves tried beside it, and the notes on its moves.
    pub fn variations(&self) -> Variations {
        self.variations.replay(self.game())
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
            Body::Analysis { id, game, .. } => format!("{}&analysis={id}", game.href()),
        }
    }

    /// What to store in place of `stored`, which another tab may have written meanwhile. Returns
    /// nothing if that can stay.
    pub fn over(&self, stored: Option<&str>) -> Option<Self> {
        match stored.and_then(Self::from_text) {
            Some(stored) => stored.merged(self),
            None => Some(self.clone()),
        }
    }

    /// Its stored form, which is one line.
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }

    /// Returns nothing if the text is damaged.
    pub fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// What its stages share.
    pub(crate) fn id(&self) -> GameId {
        self.round().map_or_else(|| self.key(), Round::id)
    }

    /// Without its variations.
    pub(crate) fn to_record(&self) -> FullRecord {
        match &self.body {
            Body::Played(round) => round.to_record(),
            Body::Imported { game, .. } | Body::Analysis { game, .. } => game.to_record(),
        }
    }

    /// The newest has the least.
    pub(crate) const fn place(&self) -> (Reverse<Timestamp>, usize) {
        match &self.body {
            Body::Played(round) => (Reverse(round.time()), 0),
            Body::Imported { time, number, .. } => (Reverse(*time), *number),
            Body::Analysis { time, .. } => (Reverse(*time), 0),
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
        let body = |game: &Self| Self::new(game.body.clone()).to_text();
        let is_later = self != other
            && rank(other).cmp(&rank(self)).then_with(|| body(other).cmp(&body(self))).is_gt();
        let (mut later, earlier) =
            if is_later { (other.clone(), self) } else { (self.clone(), other) };
        if let (Body::Played(round), Some(copy)) = (&mut later.body, earlier.round()) {
            round.learn_from(copy);
        }
        if !later.deleted {
            later.variations.merge(&earlier.variations);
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
            Body::Imported { game, .. } | Body::Analysis { game, .. } => game.labels = labels,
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

    /// Only an analysis can have its moves changed.
    pub(crate) fn with_main_line(mut self, line: Game, now: Timestamp) -> Self {
        if let Body::Analysis { game, time, .. } = &mut self.body {
            (game.game, *time) = (line, now);
        }
        self
    }

    /// Whether it has ever had a variation, or a note on a move.
    pub(crate) fn is_annotated(&self) -> bool {
        !self.variations.is_empty()
    }

    /// With the changes to its variations that lead from `old` to `new`.
    pub(crate) fn with_edit(mut self, old: &Snapshot, new: &Snapshot, now: Timestamp) -> Self {
        self.variations.note_edit(old, new, now);
        self
    }

    /// With `line` among its variations, as far as that has never been deleted.
    pub(crate) fn with_old_line(mut self, line: &Game) -> Self {
        if line.start() == self.game().start() {
            self.variations.note_old_line(line.moves());
        }
        self
    }

    /// Takes in the variations of `other`, if that is this round as it is or as it once was.
    pub(crate) fn inherit(&mut self, other: &Self) {
        if other.is_annotated() && (self.supersedes(other) || self.key() == other.key()) {
            self.variations.merge(&other.variations);
        }
    }

    /// What is left of it once deleted. The record is counted from a round's moves, so they stay.
    pub(crate) fn trace(&self) -> Self {
        let variations = VariationLog::default();
        let mut trace = Self { deleted: true, variations, ..self.with_labels(Labels::default()) };
        if let Body::Imported { game, .. } | Body::Analysis { game, .. } = &mut trace.body {
            *game = FullRecord::default().into();
        }
        trace
    }
}

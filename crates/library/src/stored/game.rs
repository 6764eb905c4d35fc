//! One game of the library.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use reversi_engine::Game;
use reversi_records::{GameRecord, Label, Variations};
use reversi_reducer::Timestamp;
use reversi_route::{Linked, ReviewLink};
use reversi_save::{GameId, Labels, Round};
use serde::{Deserialize, Serialize};

use super::note_versions::NoteVersions;
use super::variation_log::VariationLog;
use crate::ImportedGame;

const DAY: Timestamp = 24 * 60 * 60 * 1000;

/// A game that is kept. It is written as it stands, and read by `wire`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StoredGame {
    pub(super) body: Body,
    /// When a player last played, imported, edited, deleted or restored it. The latest of those
    /// decides whether it is listed.
    pub(super) changed: Timestamp,
    /// Since when it has been in Recently deleted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) deleted_since: Option<Timestamp>,
    /// When each of its [one-line labels](lines) was typed, or 0.
    #[serde(skip_serializing_if = "is_untyped")]
    pub(super) typed: [Timestamp; 4],
    /// When version 2 last edited it, or 0. Its labels then replaced those of its earlier stages.
    #[serde(skip_serializing_if = "is_never")]
    pub(super) replaced: Timestamp,
    /// What the note among its labels comes from. Empty while that is the only one it has had.
    #[serde(skip_serializing_if = "NoteVersions::is_empty")]
    pub(super) note: NoteVersions,
    /// The fingerprints that it had under earlier labels, and so may have been sent with.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) aliases: BTreeSet<GameId>,
    /// The key of the game that this imported one is a copy of, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) original: Option<GameId>,
    #[serde(skip_serializing_if = "VariationLog::is_empty")]
    pub(super) variations: VariationLog,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Body {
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
    fn from(round: Round) -> Self {
        let (time, named) = (round.time(), round.named());
        Self { typed: [named, named, 0, 0], ..Self::new(Body::Played(round), time) }
    }
}

impl StoredGame {
    /// How many days a deleted game can be restored for.
    pub const DAYS_DELETED: u64 = 30;

    pub(super) fn new(body: Body, changed: Timestamp) -> Self {
        Self {
            body,
            changed,
            deleted_since: None,
            typed: [0; 4],
            replaced: 0,
            note: NoteVersions::default(),
            aliases: BTreeSet::new(),
            original: None,
            variations: VariationLog::default(),
        }
    }

    pub(crate) fn imported(game: ImportedGame, time: Timestamp, number: usize) -> Self {
        Self::new(Body::Imported { id: game.fingerprint(), time, number, game }, time)
    }

    /// A copy of the game with the key `original`, to take edits while that cannot be read.
    pub(crate) fn standing_in(game: ImportedGame, original: GameId, time: Timestamp) -> Self {
        let id = GameId::of(&[&original.to_string(), &game.fingerprint().to_string()]);
        let body = Body::Imported { id, time, number: 0, game };
        Self { original: Some(original), ..Self::new(body, time) }
    }

    pub(crate) fn analysis(id: GameId, game: ImportedGame, time: Timestamp) -> Self {
        Self::new(Body::Analysis { id, time, game }, time)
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

    /// How many days are left until it is erased, if it is deleted.
    pub fn days_left(&self, now: Timestamp) -> Option<u64> {
        Some(days_left(self.deleted_since?, now))
    }

    /// Changes whenever anything of it does.
    pub fn digest(&self) -> GameId {
        GameId::of(&[&serde_json::to_string(self).expect("every key is a string")])
    }

    pub(crate) const fn changed(&self) -> Timestamp {
        self.changed
    }

    /// Whether it was played on this site, and has moves to come.
    pub fn can_resume(&self) -> bool {
        self.round().is_some_and(|round| !round.position().is_over())
    }

    /// Whether it would count in the record once resumed and finished, but not after a review.
    pub fn review_forfeits_record(&self) -> bool {
        self.can_resume() && self.round().is_some_and(Round::is_for_the_record)
    }

    /// The link to its review, which holds its moves and its key.
    pub fn link(&self) -> ReviewLink {
        let key = Some(self.key());
        let subject = if self.is_analysis() { Linked::Analysis(key) } else { Linked::Game(key) };
        ReviewLink::new(&self.to_record(), subject)
    }

    /// What its stages share.
    pub(crate) fn id(&self) -> GameId {
        self.round().map_or_else(|| self.key(), Round::id)
    }

    /// All that a copy of it may be known by.
    pub(crate) fn identities(&self) -> impl Iterator<Item = GameId> {
        let fingerprints = (!self.is_known_by_key()).then(|| self.fingerprints());
        let own = [self.key()].into_iter().chain(fingerprints.into_iter().flatten());
        self.original.into_iter().chain(own).chain(self.aliases.iter().copied())
    }

    /// Whether its fingerprints, which are slow to make, are just its key. Most imports' are.
    fn is_known_by_key(&self) -> bool {
        let is_plain = |text: &String| Label::new(text).is_none_or(|it| it.through_ggf() == it);
        self.is_imported()
            && self.original.is_none()
            && is_untyped(&self.typed)
            && lines(self.labels()).into_iter().all(is_plain)
    }

    /// The keys that it would get, were it exported and imported: in any form but GGF, and in that.
    pub(super) fn fingerprints(&self) -> [GameId; 2] {
        self.fingerprints_with(self.game())
    }

    /// Whether exporting it before its last moves would have given `copy`.
    pub(crate) fn was_once(&self, copy: &Self) -> bool {
        let (ours, theirs) = (self.game(), copy.game());
        ours.start() == theirs.start()
            && theirs.moves().len() > self.given()
            && ours.moves().starts_with(theirs.moves())
            && self
                .fingerprints_with(theirs)
                .iter()
                .any(|&it| copy.identities().any(|own| own == it))
    }

    fn fingerprints_with(&self, game: &Game) -> [GameId; 2] {
        let mut record = self.to_record();
        record.game.clone_from(game);
        let mut ggf = record.clone();
        let labels = [&mut ggf.dark, &mut ggf.light, &mut ggf.event, &mut ggf.date];
        labels.into_iter().flatten().for_each(|label| *label = label.through_ggf());
        [record, ggf].map(|it| ImportedGame::from(it).fingerprint())
    }

    pub(crate) const fn original(&self) -> Option<GameId> {
        self.original
    }

    /// Without its variations.
    pub fn to_record(&self) -> GameRecord {
        match &self.body {
            Body::Played(round) => round.to_record(),
            Body::Imported { game, .. } | Body::Analysis { game, .. } => game.to_record(),
        }
    }

    /// With them.
    pub(crate) fn to_whole_record(&self) -> GameRecord {
        GameRecord { variations: self.variations(), ..self.to_record() }
    }

    /// The newest has the least.
    pub(crate) const fn place(&self) -> (Reverse<Timestamp>, usize) {
        match &self.body {
            Body::Played(round) => (Reverse(round.time()), 0),
            Body::Imported { time, number, .. } => (Reverse(*time), *number),
            Body::Analysis { time, .. } => (Reverse(*time), 0),
        }
    }

    pub(crate) const fn is_imported(&self) -> bool {
        matches!(self.body, Body::Imported { .. })
    }

    pub(crate) const fn is_deleted(&self) -> bool {
        self.deleted_since.is_some()
    }

    /// Whether it has ever had a variation, or a note on a move.
    pub(crate) fn is_annotated(&self) -> bool {
        !self.variations.is_empty()
    }

    /// The notes on its moves, a line each.
    pub(crate) fn move_notes(&self) -> String {
        self.variations.notes()
    }

    /// Whether `other` is an earlier stage of this game.
    pub(crate) fn supersedes(&self, other: &Self) -> bool {
        self.round().zip(other.round()).is_some_and(|(this, that)| this.supersedes(that))
    }

    /// Whether a player would see no difference.
    pub(crate) fn reads_as(&self, other: &Self) -> bool {
        (self.game(), self.labels()) == (other.game(), other.labels())
            && (self.variations == other.variations || self.variations() == other.variations())
    }
}

impl Body {
    pub(super) const fn labels_mut(&mut self) -> &mut Labels {
        match self {
            Self::Played(round) => round.labels_mut(),
            Self::Imported { game, .. } | Self::Analysis { game, .. } => &mut game.labels,
        }
    }
}

/// How many days are left until what was deleted at `since` is erased.
pub(crate) const fn days_left(since: Timestamp, now: Timestamp) -> u64 {
    StoredGame::DAYS_DELETED.saturating_sub(now.saturating_sub(since) / DAY)
}

/// The labels that hold one line, and so one text.
pub(super) const fn lines(labels: &Labels) -> [&String; 4] {
    [&labels.dark, &labels.light, &labels.event, &labels.date]
}

pub(super) const fn lines_mut(labels: &mut Labels) -> [&mut String; 4] {
    [&mut labels.dark, &mut labels.light, &mut labels.event, &mut labels.date]
}

const fn is_never(time: &Timestamp) -> bool {
    *time == 0
}

fn is_untyped(times: &[Timestamp; 4]) -> bool {
    *times == [0; 4]
}

//! Merging two versions of a game field by field, and taking in its other stages and its copies.

use std::cmp::Reverse;

use reversi_reducer::Timestamp;

use super::StoredGame;
use super::game::{Body, lines, lines_mut};
use super::note_versions::NoteVersions;

impl StoredGame {
    /// What this and another version under the same key come to.
    pub(crate) fn merged(&self, other: &Self) -> Self {
        // A link can give an analysis any key, and must not write over the game that has it.
        if self.is_analysis() != other.is_analysis() {
            return if self.is_analysis() { other.clone() } else { self.clone() };
        }
        let (mut game, other) = match self.precedence() >= other.precedence() {
            true => (self.clone(), other),
            false => (other.clone(), self),
        };
        if let (Body::Played(round), Some(copy)) = (&mut game.body, other.round()) {
            round.learn_from(copy);
        }
        game.original = game.original.max(other.original);
        game.replaced = game.replaced.max(other.replaced);
        game.take_standing(other);
        game.take_lines(other, |ours, theirs| ours < theirs);
        game.take_annotations(other);
        game
    }

    /// Takes in what has been added to an earlier stage. That may be a stage of another game too,
    /// so its deletion says nothing of this one.
    pub(crate) fn take_stage(&mut self, stage: &Self) {
        if !stage.is_deleted() {
            self.take_standing(stage);
        }
        match stage.changed > self.replaced {
            true => self.take_additions(stage),
            false => self.variations.merge(&stage.variations),
        }
    }

    /// Takes in all that was done to an imported copy.
    pub(crate) fn take_copy(&mut self, copy: &Self) {
        self.take_standing(copy);
        self.take_additions(copy);
        self.aliases.insert(copy.key());
    }

    /// Which version gives the moves and the time: the latest while they can still change, and
    /// otherwise the first.
    fn precedence(&self) -> impl Ord {
        let mut bare = self.body.clone();
        *bare.labels_mut() = Default::default();
        let is_open = self.is_analysis() || self.can_resume();
        (is_open.then(|| self.time()), Reverse(self.time()), serde_json::to_string(&bare).ok())
    }

    /// Whether it is listed or deleted.
    fn take_standing(&mut self, other: &Self) {
        (self.changed, self.deleted_since) =
            (self.changed, self.deleted_since).max((other.changed, other.deleted_since));
    }

    fn take_additions(&mut self, other: &Self) {
        self.take_lines(other, |(ours, _), (theirs, _)| ours < theirs);
        self.take_annotations(other);
    }

    fn take_lines(&mut self, other: &Self, gives_way: fn(Line, Line) -> bool) {
        if lines(self.labels()) != lines(other.labels()) {
            self.aliases.extend([self.fingerprints(), other.fingerprints()].into_iter().flatten());
        }
        let ours = self.typed.iter_mut().zip(lines_mut(self.body.labels_mut()));
        for ((time, text), theirs) in ours.zip(other.typed.into_iter().zip(lines(other.labels()))) {
            if gives_way((*time, text), theirs) {
                (*time, *text) = (theirs.0, theirs.1.clone());
            }
        }
    }

    fn take_annotations(&mut self, other: &Self) {
        let mut note = self.note_versions();
        note.merge(&other.note_versions());
        self.set_note(note);
        self.aliases.extend(&other.aliases);
        self.variations.merge(&other.variations);
    }

    pub(super) fn note_versions(&self) -> NoteVersions {
        match self.note.is_empty() {
            true => NoteVersions::given(&self.labels().note),
            false => self.note.clone(),
        }
    }

    pub(super) fn set_note(&mut self, versions: NoteVersions) {
        let text = versions.read().map(|note| note.as_str().to_owned()).unwrap_or_default();
        let is_plain = versions == NoteVersions::given(&text);
        self.note = if is_plain { NoteVersions::default() } else { versions };
        self.body.labels_mut().note = text;
    }
}

/// A label of one line, and when it was typed.
type Line<'a> = (Timestamp, &'a String);

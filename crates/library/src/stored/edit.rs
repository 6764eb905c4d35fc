//! What a player does to a stored game.

use reversi_engine::Game;
use reversi_reducer::Timestamp;
use reversi_save::{GameId, Labels};

use super::game::{Body, lines, lines_mut};
use super::variation_log::{Snapshot, VariationLog};
use super::{Stamp, StoredGame};

impl StoredGame {
    /// As changed at `stamp` and after `last`, which outweighs an earlier deletion.
    pub(crate) fn touched_after(self, last: Timestamp, stamp: Stamp) -> Self {
        Self { changed: stamp.after(self.changed.max(last)), deleted_since: None, ..self }
    }

    /// In Recently deleted.
    pub(crate) fn deleted(self, stamp: Stamp) -> Self {
        Self { changed: stamp.after(self.changed), deleted_since: Some(stamp.time), ..self }
    }

    /// As it is once another browser has deleted it at `time`, with its days counted from `since`.
    pub(crate) fn deleted_elsewhere(self, time: Timestamp, since: Timestamp) -> Self {
        match time >= self.changed {
            true => Self { changed: time, deleted_since: Some(since), ..self },
            false => self,
        }
    }

    /// With the labels that differ between `shown` and `typed`. Another tab may have changed others.
    pub(crate) fn with_labels(mut self, shown: &Labels, typed: &Labels, stamp: Stamp) -> Self {
        let before = self.fingerprints();
        let ours = self.typed.iter_mut().zip(lines_mut(self.body.labels_mut()));
        for ((time, text), (shown, typed)) in ours.zip(lines(shown).into_iter().zip(lines(typed))) {
            if typed != shown {
                (*time, *text) = (stamp.after(*time), typed.clone());
            }
        }
        if self.fingerprints() != before {
            self.aliases.extend(before);
        }
        if typed.note != shown.note {
            let mut note = self.note_versions();
            note.edit(&shown.note, &typed.note, stamp.on(&self));
            self.set_note(note);
        }
        self
    }

    pub(crate) fn reviewed(mut self) -> Self {
        if let Body::Played(round) = &mut self.body {
            round.note_review();
        }
        self
    }

    pub(crate) fn with_original(self, original: GameId) -> Self {
        Self { original: Some(original), ..self }
    }

    /// An analysis as a game that was played, with its labels and variations.
    pub(crate) fn filed(&self, time: Timestamp) -> Option<Self> {
        let Body::Analysis { game, .. } = &self.body else { return None };
        Some(Self::imported(game.clone(), time, 0).with_variations(self.variations.clone()))
    }

    /// Only an analysis can have its moves changed.
    pub(crate) fn with_main_line(mut self, line: Game, stamp: Stamp) -> Self {
        if let Body::Analysis { game, time, .. } = &mut self.body
            && game.game != line
        {
            (game.game, *time) = (line, stamp.after(*time));
        }
        self
    }

    /// With those that came with it in a file.
    pub(crate) fn with_variations(self, variations: VariationLog) -> Self {
        Self { variations, ..self }
    }

    /// With the changes to its variations that lead from `old` to `new`.
    pub(crate) fn with_edit(mut self, old: &Snapshot, new: &Snapshot, stamp: Stamp) -> Self {
        let stamp = stamp.on(&self);
        self.variations.note_edit(old, new, stamp);
        self
    }

    /// With `line` among its variations, as far as that has never been deleted.
    pub(crate) fn with_old_line(mut self, line: &Game) -> Self {
        if line.start() == self.game().start() {
            self.variations.note_old_line(line.moves());
        }
        self
    }
}

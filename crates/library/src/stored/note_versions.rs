//! A note that several tabs and browsers may write, none of which loses its text.

use std::collections::BTreeMap;

use reversi_records::Note;
use reversi_reducer::Timestamp;
use reversi_save::GameId;
use serde::{Deserialize, Serialize};

use super::Stamp;

/// In milliseconds. A text that stood for less was being typed, and has not been sent anywhere.
const KEYSTROKE_GAP: Timestamp = 3000;

/// Each writer's latest text, which is emptied once someone who has seen it writes another. So two
/// texts are left only if neither writer knew of the other's. This is its own stored form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct NoteVersions(BTreeMap<GameId, (Timestamp, String)>);

impl NoteVersions {
    /// A text from a file or a save. It stands for its own writer, so it is one version wherever
    /// and however often it arrives.
    pub(super) fn given(text: &str) -> Self {
        let version = (!text.is_empty()).then(|| (GameId::of(&[text]), (0, text.to_owned())));
        Self(version.into_iter().collect())
    }

    /// A note on a move as version 2 left it, erased or not. It kept only the latest.
    pub(super) fn of_version_2(time: Timestamp, text: String) -> Self {
        Self([(GameId::of(&[]), (time, text))].into())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The texts that stand, the oldest first.
    pub(super) fn read(&self) -> Option<Note> {
        let mut versions = Vec::from_iter(self.0.values());
        versions.sort_unstable();
        let notes = versions.into_iter().filter_map(|(_, text)| Note::of_any_length(text));
        notes.reduce(|note, later| note.joined(&later))
    }

    /// Puts `typed` in the place of the texts that were `shown`, and of no other.
    pub(super) fn edit(&mut self, shown: &str, typed: &str, stamp: Stamp) {
        let is_typing = self
            .0
            .get(&stamp.by)
            .is_some_and(|(last, _)| stamp.time < last.saturating_add(KEYSTROKE_GAP));
        if !is_typing {
            // The old text may come again in a file, or with a game that was resumed.
            self.merge(&Self::given(shown));
        }
        if let Some(shown) = Note::of_any_length(shown) {
            let was_shown =
                |text: &str| Note::of_any_length(text).is_some_and(|it| shown.holds(&it));
            self.0.values_mut().filter(|(_, text)| was_shown(text)).for_each(|(_, it)| it.clear());
        }
        let own = self.0.entry(stamp.by).or_default();
        *own = (stamp.after(own.0), typed.to_owned());
    }

    pub(super) fn merge(&mut self, other: &Self) {
        fn rank((time, text): &(Timestamp, String)) -> impl Ord {
            (*time, text.is_empty(), text)
        }
        for (&writer, theirs) in &other.0 {
            if self.0.get(&writer).is_none_or(|ours| rank(ours) < rank(theirs)) {
                self.0.insert(writer, theirs.clone());
            }
        }
    }
}

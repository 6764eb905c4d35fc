//! The progress's part in a backup.

use reversi_engine::Game;
use reversi_messages::{Message, msg};

use super::{Entry, Loaded, Progress};

impl Progress {
    /// Takes in the text that a backup holds, but for the figures of `deleted` games. Returns the
    /// sentences that say what that added, and what could not be read.
    pub fn restore(&mut self, text: &str, deleted: &[Game]) -> Vec<Message> {
        let (theirs, is_damaged) = match Self::from_text(text) {
            Loaded::Sound(theirs) => (theirs, false),
            Loaded::Damaged(theirs) => (theirs, true),
            Loaded::Newer => return vec![msg!("restored-progress-newer")],
        };
        let before = self.clone();
        self.merge(&theirs.without(deleted));

        let (mut lessons, mut puzzles, mut games, mut others) = (0_usize, 0_usize, 0_usize, 0);
        for (subject, (_, entry)) in &self.0 {
            match (before.get(subject), entry) {
                (Some(old), new) if old == new => {}
                (None, Entry::Lesson(_)) => lessons += 1,
                (None, Entry::Puzzle { .. }) => puzzles += 1,
                (None | Some(Entry::Figures(_, None)), Entry::Figures(_, Some(_))) => games += 1,
                (None, Entry::Figures(_, None) | Entry::Side(_, None)) => {}
                _ => others += 1,
            }
        }
        let sentences = [
            (lessons > 0, msg!("restored-lessons", count = lessons)),
            (puzzles > 0, msg!("restored-puzzles", count = puzzles)),
            (games > 0, msg!("restored-figures", count = games)),
            (lessons + puzzles + games == 0 && others > 0, msg!("restored-progress")),
            (is_damaged, msg!("restored-progress-damaged")),
        ];
        sentences.into_iter().filter_map(|(applies, it)| applies.then_some(it)).collect()
    }
}

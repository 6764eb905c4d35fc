//! The progress's part in a backup.

use reversi_engine::Game;
use reversi_messages::{Message, msg};
use reversi_reducer::Now;
use reversi_save::OldCard;

use super::{Entry, Loaded, Progress};

impl Progress {
    /// Takes in the progress and the old cards that a backup holds, but for the figures of `erased`
    /// games. Returns the sentences that say what that added, and what could not be read.
    pub fn restore(
        &mut self,
        text: Option<&str>,
        cards: &[OldCard],
        erased: &[Game],
        now: &Now,
    ) -> Vec<Message> {
        let (theirs, is_damaged) = match text.map(Self::from_text) {
            None => (Self::default(), false),
            Some(Loaded::Sound(theirs)) => (theirs, false),
            Some(Loaded::Damaged(theirs)) => (theirs, true),
            Some(Loaded::Newer) => return vec![msg!("restored-progress-newer")],
        };
        let before = self.clone();
        self.merge(&theirs.without(erased));
        self.add_old_cards(cards, now);

        let [mut lessons, mut puzzles, mut cards, mut games, mut moves, mut removed, mut others] =
            [0_usize; 7];
        for (subject, (_, entry)) in &self.0 {
            match (before.get(subject), entry) {
                (Some(old), new) if old == new => {}
                (None, Entry::Lesson(_)) => lessons += 1,
                (None, Entry::Puzzle { .. }) => puzzles += 1,
                (None | Some(Entry::Figures(_, None)), Entry::Figures(_, Some(_))) => games += 1,
                (None | Some(Entry::NoCard(_)), Entry::Card(_)) => cards += 1,
                (None | Some(Entry::NoMove(_)), Entry::Move(_)) => moves += 1,
                (Some(Entry::Move(_)), Entry::NoMove(_)) => removed += 1,
                (None, Entry::Figures(_, None) | Entry::Side(_, None)) => {}
                (None, Entry::NoCard(_) | Entry::NoMove(_) | Entry::NoName(_)) => {}
                _ => others += 1,
            }
        }
        let sentences = [
            (lessons > 0, msg!("restored-lessons", count = lessons)),
            (puzzles > 0, msg!("restored-puzzles", count = puzzles)),
            (cards > 0, msg!("restored-cards", count = cards)),
            (games > 0, msg!("restored-figures", count = games)),
            (moves > 0, msg!("restored-moves", count = moves)),
            (removed > 0, msg!("restored-removals", count = removed)),
            (
                lessons + puzzles + cards + games + moves + removed == 0 && others > 0,
                msg!("restored-progress"),
            ),
            (is_damaged, msg!("restored-progress-damaged")),
        ];
        sentences.into_iter().filter_map(|(applies, it)| applies.then_some(it)).collect()
    }
}

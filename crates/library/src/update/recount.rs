//! Bringing the save up to the games: the record, the matches and the board.

use reversi_store::{Action as StoreAction, Round, Saved};

use super::Step;
use crate::{Row, Stored};

impl<F> Step<'_, F> {
    /// Once after each change, and only from every game.
    pub(super) fn recount(&mut self) {
        let is_whole = self.library.database.games.settled() == Some(Ok(()));
        if !is_whole || std::mem::replace(&mut self.library.list.is_counted, true) {
            return;
        }
        let mut saved = self.store.saved().clone();
        // The save is behind the database if local storage was full.
        if let Some(round) = later_stage(&self.library.list.all, saved.round()) {
            saved.put_on_board(round.clone());
        }
        let stored = self.library.games.get(saved.round().key());
        if saved.round().position().is_over() && matches!(stored, Some(Stored::Erased(_))) {
            saved.clear_board();
        }
        self.amend(saved);
    }

    /// Gives the store `saved`, counted again. Returns how many games its record has.
    pub(super) fn amend(&mut self, mut saved: Saved) -> u32 {
        self.note_endings(&saved.round().clone(), &mut saved);
        saved.recount_record(self.library.games.iter().filter_map(Stored::result));
        saved.recount_matches(self.library.list.all.iter().filter_map(|row| row.game.round()));
        let games = saved.results().overall().games;
        if saved != *self.store.saved() {
            self.tell_store(StoreAction::Amended(Box::new(saved)));
        }
        games
    }

    /// Tells `saved` how other copies of `round` ended, in case it is played to the same end.
    pub(super) fn note_endings(&self, round: &Round, saved: &mut Saved) {
        let id = round.id();
        for ending in self.library.games.iter().filter(|it| it.is_ending_of(id)) {
            saved.note_ended(ending.key());
        }
    }
}

/// What came of `live` beyond the save, so that it is not played, and counted, twice.
pub(super) fn later_stage<'a>(rows: &'a [Row], live: &Round) -> Option<&'a Round> {
    rows.iter().filter_map(|row| row.game.round()).find(|round| round.supersedes(live))
}

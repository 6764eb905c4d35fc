//! Bringing the save up to the games: the record, the matches and the board.

use reversi_save::{BoardChange, Bout, GameId, Recount, Round};

use super::Step;
use crate::{Effect, Library, Stored};

impl Library {
    /// What each listed game of Match me came to, the oldest first.
    pub fn bouts(&self) -> Vec<Bout> {
        let mut bouts = Vec::from_iter(self.listed_rounds().filter_map(Round::bout));
        bouts.sort_unstable();
        bouts
    }

    fn listed_rounds(&self) -> impl Iterator<Item = &Round> {
        self.list.all.iter().filter_map(|row| row.game.round())
    }
}

impl<F> Step<'_, F> {
    /// Once after each change, and only from every game.
    pub(super) fn recount(&mut self) {
        let is_whole = self.library.database.games.settled() == Some(Ok(()));
        if is_whole && !std::mem::replace(&mut self.library.list.is_counted, true) {
            self.effects.push(Effect::Recount(self.counted_with(self.later_stage())));
        }
    }

    /// What the games come to, with `next` in place of the round on the board.
    pub(super) fn counted_with(&self, next: Option<&Round>) -> Recount {
        let (games, round) = (&self.library.games, next.unwrap_or(&self.library.live));
        let is_erased = matches!(games.get(round.key()), Some(Stored::Erased(_)));
        let board = match next {
            _ if is_erased && round.position().is_over() => BoardChange::Cleared,
            Some(next) => BoardChange::Replaced(Box::new(next.clone())),
            None => BoardChange::Kept,
        };
        Recount {
            results: games.iter().filter_map(Stored::result).collect(),
            matches: self
                .library
                .listed_rounds()
                .filter(|it| it.is_for_the_match())
                .cloned()
                .collect(),
            bouts: self.library.bouts(),
            endings: if board == BoardChange::Cleared {
                Vec::new()
            } else {
                self.endings_of(round)
            },
            board,
        }
    }

    /// How other copies of `round` have ended, in case it is played to the same end.
    pub(super) fn endings_of(&self, round: &Round) -> Vec<GameId> {
        let id = round.id();
        self.library.games.iter().filter(|it| it.is_ending_of(id)).map(Stored::key).collect()
    }

    /// What came of the round on the board beyond the save, so that it is not played, and counted,
    /// twice. The save is behind the database if local storage was full.
    pub(super) fn later_stage(&self) -> Option<&Round> {
        self.library.listed_rounds().find(|round| round.supersedes(&self.library.live))
    }
}

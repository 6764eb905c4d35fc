//! Making a backup, and taking one in.

use std::collections::{BTreeMap, BTreeSet};

use reversi_messages::{Message, msg};
use reversi_store::{GameId, Round, Saved};

use super::Step;
use crate::backup::{self, Backup};
use crate::state::Phase;
use crate::{Effect, Outcome, Restored, StoredGame};

impl<F> Step<'_, F> {
    pub(super) fn export_backup(&mut self) {
        if self.library.wants_backup {
            self.load();
        }
        if !self.library.storage.is_loading && std::mem::take(&mut self.library.wants_backup) {
            self.effects.push(Effect::ReadProgress);
        }
    }

    pub(super) fn download_backup(&mut self, progress: &str) {
        let name = format!("reversi-backup-{}.json", self.now.date);
        let games = self.library.games.iter().map(|game| &**game);
        let text = backup::write(self.store.saved(), progress, games);
        self.effects.push(Effect::Download { name, text });
    }

    pub(super) fn restore(&mut self, text: &str) {
        let Some(Backup { saved: theirs, games, progress, damaged }) = backup::read(text) else {
            self.library.import.outcome = Some(Outcome::Refused(msg!("import-newer-backup")));
            return;
        };
        let ours = self.store.saved();
        let before: BTreeMap<_, _> = self.library.games.listed(ours.round()).into_iter().collect();
        let in_progress = Some(theirs.round()).filter(|round| round.is_worth_keeping());
        let mut deleted_here = Vec::new();
        for game in games.into_iter().chain(in_progress.cloned().map(StoredGame::from)) {
            if self.library.games.get(game.key()).is_some_and(|ours| ours.is_deleted()) {
                deleted_here.push(game.game().clone());
            }
            self.keep(game);
        }
        let after: BTreeMap<_, _> = self.library.games.listed(ours.round()).into_iter().collect();
        let is_deleted = |key| self.library.games.get(key).is_some_and(|it| it.is_deleted());
        let deleted = before.iter().filter(|&(&key, _)| is_deleted(key)).map(|(_, it)| it.clone());
        // What was deleted there can be undone here, like any other deletion.
        self.note_deleted(deleted.collect());

        let mut saved = ours.clone();
        saved.take_in(&theirs, self.now.time);
        let is_news = |key: GameId| after.contains_key(&key) && !before.contains_key(&key);
        let next = self.later_stage(ours.round()).or_else(|| {
            // A new browser takes up where the old one was. Any other keeps its board and choices.
            in_progress.filter(|round| is_news(round.key()) && !ours.round().is_worth_keeping())
        });
        if let Some(round) = next {
            saved.put_on_board(round.clone());
        }
        let on_board = next.is_some();
        self.note_endings(&saved.round().clone(), &mut saved);

        let gone = before.iter().filter(|(key, _)| !after.contains_key(key));
        let gone: BTreeSet<_> = gone.map(|(_, game)| game.id()).collect();
        let new = after.iter().filter(|&(&key, game)| is_news(key) && !gone.contains(&game.id()));
        let is_edited = |(key, old): &(&GameId, &_)| after.get(key).is_some_and(|new| new != *old);
        let restored = Restored {
            games: new.count(),
            changed: gone.len() + before.iter().filter(is_edited).count(),
            cards: saved.deck().cards().len().saturating_sub(ours.deck().cards().len()),
            stops_counting: ours.count_visits() && !saved.count_visits(),
            results: self.amend(saved).saturating_sub(ours.results().overall().games) as usize,
            on_board,
            damaged,
            ..Restored::default()
        };
        self.library.import.phase = match progress {
            Some(text) => {
                let deleted = self.library.games.not_held(deleted_here);
                self.effects.push(Effect::MergeProgress { text, deleted });
                Phase::AwaitingProgress(restored)
            }
            None => Phase::AwaitingWrite(Outcome::Restored(restored)),
        };
    }

    pub(super) fn progress_merged(&mut self, news: Vec<Message>, is_stored: bool) {
        let phase = &mut self.library.import.phase;
        if let Phase::AwaitingProgress(restored) = phase {
            let restored = Restored { progress: news, is_progress_lost: !is_stored, ..*restored };
            *phase = Phase::AwaitingWrite(Outcome::Restored(restored));
        }
    }

    /// What came of `live` beyond the save, so that it is not played, and counted, twice.
    pub(super) fn later_stage(&self, live: &Round) -> Option<&Round> {
        let stages = self.library.games.iter().filter(|game| !game.is_deleted());
        let stages = stages.filter_map(|game| game.round()).filter(|round| round.supersedes(live));
        stages.reduce(|latest, round| if round.supersedes(latest) { round } else { latest })
    }

    /// Tells `saved` how other copies of `round` ended, in case it is played to the same end.
    pub(super) fn note_endings(&self, round: &Round, saved: &mut Saved) {
        let id = round.id();
        for copy in self.library.games.rounds().filter(|it| it.id() == id) {
            if copy.position().is_over() {
                saved.note_ended(copy);
            }
        }
    }
}

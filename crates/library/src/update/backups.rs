//! Making a backup, and taking one in.

use std::collections::{BTreeMap, BTreeSet};

use reversi_messages::{Message, msg};
use reversi_save::{GameId, Saved};

use super::Step;
use crate::backup::{self, Backup};
use crate::game_set::GameSet;
use crate::state::{BackupProgress, List, Phase};
use crate::stored::Erasures;
use crate::{
    Catalogue, Collection, Effect, Export, Library, Outcome, Restored, Row, Stored, StoredGame,
};

impl<F> Step<'_, F> {
    pub(super) fn export_backup(&mut self) {
        let library = &mut *self.library;
        if library.export == Some(Export::Wanted) && library.database.games.settled().is_some() {
            library.export = Some(Export::Reading);
            self.effects.extend([Effect::ReadJournal, Effect::GatherBackup]);
        }
    }

    pub(super) fn download_backup(&mut self, saved: &Saved, progress: Result<String, String>) {
        let (Ok(text) | Err(text)) = &progress;
        let json = serde_json::from_str(text).ok();
        let Library { database, games, .. } = &*self.library;
        let lacks_games = database.games.has_failed() || database.damaged > 0;
        let is_partial = lacks_games || progress.is_err() || json.is_none();
        let text = backup::write(saved, json, games.iter().collect(), is_partial);
        let (export, mark) =
            if is_partial { (Export::Partial, "-partial") } else { (Export::Whole, "") };
        let name = format!("reversi-backup-{}{mark}.json", self.now.date);
        self.library.export = Some(export);
        self.effects.push(Effect::Download { name, text });
    }

    pub(super) fn restore(&mut self, text: &str) {
        let Some(Backup { saved: theirs, games, progress, damaged, partial }) = backup::read(text)
        else {
            self.library.import.outcome = Some(Outcome::Refused(msg!("import-newer-backup")));
            return;
        };
        let in_progress = Some(&theirs.round).filter(|round| round.is_worth_keeping());
        let mut their_games = GameSet::default();
        let on_their_board = in_progress.map(|round| StoredGame::from(round.clone()).into());
        games.into_iter().chain(on_their_board).for_each(|stored| _ = their_games.merge(stored));

        let before = self.library.list.all.clone();
        let old_collections = self.library.list.catalogue.clone();
        self.take_games(&their_games);
        let collections = self.library.list.catalogue.clone();
        let [gained, lost] = [(&collections, &old_collections), (&old_collections, &collections)]
            .map(|(these, others)| absent_from(others, these.collections().iter()));
        let removed_here =
            absent_from(&collections, their_games.collections().filter(|it| !it.is_deleted()));
        let changes = Changes::between(&before, &self.library.list);
        let listed = BTreeSet::from_iter(self.library.list.all.iter().flat_map(Row::keys));
        let mut deleted_here = their_games.rows(&theirs.round);
        deleted_here.retain(|row| !row.is_deleted() && !listed.contains(&row.key));

        // A new browser takes up where the old one was. Any other keeps its board and choices.
        let is_free = !self.library.live.is_worth_keeping();
        let taken_up = in_progress.filter(|it| is_free && changes.added.contains(&it.key()));
        let next = self.later_stage().or(taken_up);
        let (recount, on_board) = (self.counted_with(next), next.is_some());
        let restored = Restored {
            games: changes.added.len() + games_in(&gained),
            changed: changes.changed,
            deleted_there: changes.deleted.len() + games_in(&lost),
            deleted_here: deleted_here.len() + games_in(&removed_here),
            on_board,
            damaged,
            partial,
            ..Restored::default()
        };
        self.offer_undo(
            changes.deleted.into_iter().chain(lost.iter().map(Collection::key)).collect(),
        );

        let moves = deleted_here.iter().map(|row| row.game.game().clone()).collect();
        let (cards, erased) = (theirs.old_cards.clone(), self.library.games.not_held(moves));
        let import = &mut self.library.import;
        import.deleted_here = deleted_here.into_iter().map(|row| Stored::Game(row.game)).collect();
        import.deleted_here.extend(removed_here.into_iter().map(Stored::from));
        import.phase = Phase::AwaitingSave(
            restored,
            Box::new(BackupProgress { text: progress, cards, erased }),
        );
        self.effects.push(Effect::MergeSave(Box::new(theirs), recount));
    }

    fn take_games(&mut self, theirs: &GameSet) {
        let (erased_here, erased_there) =
            (Erasures::among(self.library.games.iter()), Erasures::among(theirs.iter()));
        for stored in theirs.iter() {
            let is_new = self.library.games.get(stored.key()).is_none();
            // Restore is offered for these.
            if !(is_new && stored.game().is_some_and(|game| erased_here.of(game).is_some())) {
                self.keep_import(self.softened(stored));
            }
        }
        self.refresh_list();
        let copies = self.library.list.all.iter().filter(|row| row.game.is_imported());
        let deleted = copies.filter_map(|Row { game, .. }| {
            Some(StoredGame::clone(game).deleted_elsewhere(erased_there.of(game)?, self.now.time))
        });
        Vec::from_iter(deleted).into_iter().for_each(|game| self.keep_import(game));
        self.refresh_list();
    }

    /// Whatever another browser has deleted or erased, this one keeps for its own 30 days.
    fn softened(&self, theirs: &Stored) -> Stored {
        let ours = self.library.games.get(theirs.key());
        let deleted = match theirs {
            Stored::Erased(_) => ours,
            _ => theirs.deleted_since().map(|_| theirs),
        };
        let (time, since) =
            (theirs.changed(), ours.and_then(Stored::deleted_since).unwrap_or(self.now.time));
        match deleted {
            Some(Stored::Game(game)) => {
                StoredGame::clone(game).deleted_elsewhere(time, since).into()
            }
            Some(Stored::Collection(it)) => it.deleted_elsewhere(time, since).into(),
            Some(Stored::Erased(_)) | None => theirs.clone(),
        }
    }

    pub(super) fn save_merged(&mut self, results: usize, stops_counting: bool) {
        let phase = &mut self.library.import.phase;
        if let Phase::AwaitingSave(restored, progress) = phase.clone() {
            let BackupProgress { text, cards, erased } = *progress;
            *phase = Phase::AwaitingProgress(Restored { results, stops_counting, ..restored });
            self.effects.push(Effect::MergeProgress { text, cards, erased });
        }
    }

    pub(super) fn progress_merged(&mut self, news: Vec<Message>, is_stored: bool) {
        let phase = &mut self.library.import.phase;
        if let Phase::AwaitingProgress(restored) = phase {
            let restored = Restored { progress: news, is_progress_lost: !is_stored, ..*restored };
            *phase = Phase::AwaitingWrite(Outcome::Restored(restored));
        }
    }

    pub(super) fn restore_from_backup(&mut self) {
        let import = &mut self.library.import;
        let Some(Outcome::Restored(restored)) = import.outcome.clone() else { return };
        let games = std::mem::take(&mut import.deleted_here);
        let restored =
            Restored { games: restored.games + restored.deleted_here, deleted_here: 0, ..restored };
        import.phase = Phase::AwaitingWrite(Outcome::Restored(restored));
        // The deletion may have been of another stage or copy than the backup has.
        let deleted = self.library.list.deleted.iter();
        let times = BTreeMap::from_iter(
            deleted.flat_map(|row| row.keys().map(|key| (key, row.game.changed()))),
        );
        let erased = Erasures::among(self.library.games.iter());
        for game in games.iter().filter_map(Stored::game) {
            let time = times.get(&game.key()).copied().max(erased.of(game)).unwrap_or(0);
            self.keep_edit(self.touched(StoredGame::clone(game).touched_after(time, self.stamp)));
        }
        games
            .iter()
            .filter_map(Stored::collection)
            .for_each(|it| self.keep_edit(self.restored(it)));
    }
}

fn absent_from<'a>(
    catalogue: &Catalogue,
    collections: impl Iterator<Item = &'a Collection>,
) -> Vec<Collection> {
    collections.filter(|it| catalogue.collection(it.key()).is_none()).cloned().collect()
}

fn games_in(collections: &[Collection]) -> usize {
    collections.iter().map(Collection::count).sum()
}

/// What a backup has done to the list, but for the game on the board.
struct Changes {
    added: BTreeSet<GameId>,
    /// How many rows were edited, played on or deleted.
    changed: usize,
    /// The rows of Recently deleted that were listed.
    deleted: Vec<GameId>,
}

impl Changes {
    fn between(before: &[Row], after: &List) -> Self {
        let by_key = |rows: &'_ [Row]| {
            let stored = rows.iter().filter(|row| !row.is_on_board);
            BTreeMap::from_iter(stored.map(|row| (row.key, row.game.clone())))
        };
        let (old, new) = (by_key(before), by_key(&after.all));
        let was_listed = |row: &&Row| row.keys().any(|key| old.contains_key(&key));
        let added = after.all.iter().filter(|row| !row.is_on_board && !was_listed(row));
        let is_changed =
            |(key, game): &(&GameId, &_)| new.get(key).is_none_or(|it| !it.reads_as(game));
        Self {
            added: added.map(|row| row.key).collect(),
            changed: old.iter().map(|(key, game)| (key, &**game)).filter(is_changed).count(),
            deleted: after.deleted.iter().filter(was_listed).map(|row| row.key).collect(),
        }
    }
}

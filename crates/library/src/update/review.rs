//! The game under review: finding it, giving the review its variations, and keeping what is added.

use std::sync::Arc;

use reversi_records::{FullRecord, GameRecord, Variations};
use reversi_store::{Action as StoreAction, GameId, Route, State};

use super::Step;
use crate::variation_log::Snapshot;
use crate::{Effect, ImportedGame, Index, Library, StoredGame};

/// What the library knows of the last review that was opened.
#[derive(Clone, Debug)]
pub(crate) struct Reviewed {
    subject: Subject,
    /// What its game is stored under if the library has to make an entry for it.
    new_key: GameId,
    /// The review as it was last seen, and its count of edits then.
    seen: FullRecord,
    edits: usize,
    /// Whether the database has been asked for its game since another tab last wrote.
    pub(crate) is_asked: bool,
    /// Whether it has ever answered. Until then there is no telling where edits belong.
    pub(crate) is_found: bool,
    pub(crate) key: Option<GameId>,
    /// The revision of the games that the review is known to agree with.
    agreed: Option<usize>,
}

/// What tells one review from the next.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Subject {
    Analysis(GameId),
    /// With the key in its link, if that has one.
    Game(GameRecord, Option<GameId>),
}

impl Subject {
    fn on_screen(store: &State) -> Option<Self> {
        let (Route::Review(record), review) = (store.route(), store.study().review()) else {
            return None;
        };
        let game = || Self::Game(record.clone(), store.linked_key());
        (record == review.record()).then(|| review.analysis().map_or_else(game, Self::Analysis))
    }
}

impl<F> Step<'_, F> {
    pub(super) fn follow_review(&mut self) {
        let review = self.store.study().review();
        let on_screen = Subject::on_screen(self.store);
        let mut reviewed = match (self.library.reviewed.take(), &on_screen) {
            (Some(last), _) if on_screen.as_ref().is_none_or(|it| *it == last.subject) => last,
            (_, None) => return,
            (_, Some(subject)) => Reviewed {
                subject: subject.clone(),
                new_key: (review.analysis())
                    .unwrap_or_else(|| ImportedGame::from(review.to_record()).fingerprint()),
                seen: review.to_record(),
                // An analysis may begin with an edit, which makes it of another review.
                edits: if review.analysis().is_some() { 0 } else { review.edits() },
                is_asked: false,
                is_found: false,
                key: None,
                agreed: None,
            },
        };
        if on_screen.is_some() || !reviewed.is_found {
            self.look_for(&mut reviewed);
        }
        if reviewed.is_found {
            self.keep_edits(&mut reviewed);
            if on_screen.is_some() {
                self.recall(&mut reviewed);
            }
        }
        self.library.reviewed = Some(reviewed);
    }

    /// The index says which few games to read.
    fn look_for(&mut self, reviewed: &mut Reviewed) {
        let Library { index, storage, .. } = &mut *self.library;
        if !storage.is_index_current && !storage.is_loading_index {
            (storage.is_index_current, storage.is_loading_index) = (true, true);
            self.effects.push(Effect::LoadIndex);
        }
        let Some(index) = index.as_ref().filter(|_| !storage.is_loading_index) else { return };
        if !std::mem::replace(&mut reviewed.is_asked, true) {
            // The index lacks deleted games, and a new entry must outdate the trace of one.
            let mut keys = Vec::from_iter(reviewed.key.into_iter().chain([reviewed.new_key]));
            if let Subject::Game(record, _) = &reviewed.subject {
                keys.extend(index.keys_like(&record.game, self.store.round().id()));
            }
            self.fetch(keys);
        }
        if !reviewed.is_found && self.library.storage.fetches == 0 {
            reviewed.is_found = true;
            self.keep_linked_line(reviewed);
        }
    }

    /// The link to an analysis may come from a browser where that has gone further.
    fn keep_linked_line(&mut self, reviewed: &Reviewed) {
        let Some(stored) = self.find(reviewed).filter(StoredGame::is_analysis) else { return };
        let game = stored.clone().with_old_line(&reviewed.seen.game);
        if game.variations() != stored.variations() {
            self.keep(game);
        }
    }

    pub(super) fn index_loaded(&mut self, text: &str) {
        let Library { games, storage, index, .. } = &mut *self.library;
        let mut loaded = Index::read(text);
        storage.unstored().filter_map(|key| games.get(key)).for_each(|game| loaded.insert(game));
        (*index, storage.is_loading_index) = (Some(Arc::new(loaded)), false);
    }

    fn keep_edits(&mut self, reviewed: &mut Reviewed) {
        let review = self.store.study().review();
        let is_edited = review.edits() > std::mem::replace(&mut reviewed.edits, review.edits());
        let FullRecord { game, variations, .. } = &reviewed.seen;
        if !is_edited && (game, variations) == (&review.record().game, review.variations()) {
            return;
        }
        let (stored, now) = (self.find(reviewed), review.to_record());
        let old = std::mem::replace(&mut reviewed.seen, now.clone());
        reviewed.agreed = None;
        if !is_edited {
            return;
        }
        let (game, before) = match (stored, review.analysis()) {
            (Some(stored), _) => (stored, Snapshot::of(&old.game, &old.variations)),
            // A link can name any key, and must not write over the game that has it.
            (None, Some(id)) if self.library.games.get(id).is_some_and(|it| !it.is_analysis()) => {
                return;
            }
            (None, Some(id)) => {
                let game = StoredGame::analysis(id, now.clone().into(), self.now.time);
                let linked = Snapshot::of(&old.game, &old.variations);
                (game.with_edit(&Snapshot::default(), &linked, self.now.time), linked)
            }
            (None, None) if now.variations.is_empty() => return,
            (None, None) => {
                let game = StoredGame::imported(now.clone().into(), self.now.time, 0);
                (game, Snapshot::of(&now.game, &Variations::default()))
            }
        };
        let game =
            game.with_edit(&before, &Snapshot::of(&now.game, &now.variations), self.now.time);
        let is_deleted = self.library.games.get(game.key()).is_some_and(|it| it.is_deleted());
        if is_deleted || old.game != now.game {
            self.replace(game.with_main_line(now.game, self.now.time));
        } else {
            self.keep(game);
        }
    }

    /// Gives the review what is stored, if that is not what it has.
    fn recall(&mut self, reviewed: &mut Reviewed) {
        let revision = Some(self.library.games.revision());
        if std::mem::replace(&mut reviewed.agreed, revision) == revision {
            return;
        }
        let (stored, seen) = (self.find(reviewed), &reviewed.seen);
        reviewed.key = stored.as_ref().map(StoredGame::key);
        let mut record = stored.as_ref().map_or_else(|| seen.clone(), StoredGame::to_record);
        record.variations = stored.map(|it| it.variations()).unwrap_or_default();
        let kept = |it: &FullRecord| (it.game.clone(), it.event.clone(), it.note.clone());
        if record.variations != seen.variations || kept(&record) != kept(seen) {
            self.tell_store(StoreAction::StudyRecalled(Box::new(record)));
        }
    }

    /// The game that is under review, with the variations of its earlier stages.
    fn find(&self, reviewed: &Reviewed) -> Option<StoredGame> {
        let games = &self.library.games;
        let (record, linked) = match &reviewed.subject {
            &Subject::Analysis(id) => {
                let game = games.get(id).filter(|it| it.is_analysis() && !it.is_deleted());
                return game.map(|game| (**game).clone());
            }
            Subject::Game(record, linked) => (record, *linked),
        };
        let live = Some(self.store.round()).filter(|live| live.is_worth_keeping());
        let live = live.cloned().map(StoredGame::from);
        // Two games may have the same moves, and even the same players.
        let likeness = |game: &StoredGame| {
            let theirs = game.to_record();
            let has_names = (&theirs.dark, &theirs.light) == (&record.dark, &record.light);
            let keys = [game.key(), ImportedGame::from(theirs).fingerprint()];
            [Some(game.key()) == linked, keys.contains(&reviewed.new_key), has_names]
        };
        let found = (games.iter().map(|game| &**game).chain(&live))
            .filter(|game| *game.game() == record.game && !game.is_deleted() && !game.is_analysis())
            .map(|game| (likeness(game), game))
            .filter(|(likeness, _)| likeness.contains(&true))
            .max_by_key(|&(likeness, game)| (likeness, game.is_annotated(), game.key()));
        found.map(|(_, game)| games.with_earlier_stages(game.clone()))
    }
}

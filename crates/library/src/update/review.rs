//! The game under review: finding it, giving the review its variations, and keeping what is added.

use std::collections::BTreeSet;

use reversi_engine::Game;
use reversi_records::{GameRecord, Variations};
use reversi_store::{Action as StoreAction, GameId, Route, State};

use super::Step;
use crate::stored::variation_log::Snapshot;
use crate::{ImportedGame, Library, Row, StoredGame, rows};

/// What the library knows of the last review that was opened.
#[derive(Clone, Debug)]
pub(crate) struct Reviewed {
    subject: Subject,
    /// What its game is stored under if the library has to make an entry for it.
    new_key: GameId,
    /// The moves that it opened with.
    linked_line: Game,
    /// The review as it was last seen, and its count of edits then.
    seen: GameRecord,
    edits: usize,
    /// Whether the database has been asked for its game since another tab last wrote.
    pub(crate) is_asked: bool,
    /// Whether it has ever answered. Until then its game may be one that this tab lacks.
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
                linked_line: review.record().game.clone(),
                seen: review.to_record(),
                // An analysis may begin with an edit, which makes it of another review.
                edits: if review.analysis().is_some() { 0 } else { review.edits() },
                is_asked: false,
                is_found: false,
                key: None,
                agreed: None,
            },
        };
        if on_screen.is_some() {
            self.look_for(&mut reviewed);
        }
        self.keep_edits(&mut reviewed);
        if on_screen.is_some() {
            self.recall(&mut reviewed);
        }
        self.library.reviewed = Some(reviewed);
    }

    /// The index says which few games to read.
    fn look_for(&mut self, reviewed: &mut Reviewed) {
        self.load_index();
        let Library { index, database, .. } = &mut *self.library;
        let Some(index) = index.as_ref().filter(|_| database.index.settled() == Some(Ok(())))
        else {
            return;
        };
        if !std::mem::replace(&mut reviewed.is_asked, true) {
            // The index lacks erased games, and a new entry must outdate the trace of one.
            database.fetches.push(reviewed.key.into_iter().chain([reviewed.new_key]));
            if let Subject::Game(record, _) = &reviewed.subject {
                database.fetches.push(index.keys_like(&record.game, self.store.round().id()));
            }
        }
        if !reviewed.is_found && database.fetches.pending().next().is_none() {
            (reviewed.is_found, reviewed.agreed) = (true, None);
            self.keep_linked_line(reviewed);
        }
    }

    /// The link to an analysis may come from a browser where that has gone further.
    fn keep_linked_line(&mut self, reviewed: &Reviewed) {
        let Some(stored) = self.find(reviewed).filter(StoredGame::is_analysis) else { return };
        let game = stored.clone().with_old_line(&reviewed.linked_line);
        if game.variations() != stored.variations() {
            self.keep(game);
        }
    }

    fn keep_edits(&mut self, reviewed: &mut Reviewed) {
        let review = self.store.study().review();
        let is_edited = review.edits() > std::mem::replace(&mut reviewed.edits, review.edits());
        let GameRecord { game, variations, .. } = &reviewed.seen;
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
            (None, Some(id)) => {
                let game = StoredGame::analysis(id, now.clone().into(), self.now.time);
                let linked = Snapshot::of(&old.game, &old.variations);
                (game.with_edit(&Snapshot::default(), &linked, self.stamp), linked)
            }
            (None, None) if now.variations.is_empty() => return,
            (None, None) => (
                self.new_entry(reviewed, now.clone().into()),
                Snapshot::of(&now.game, &Variations::default()),
            ),
        };
        let mut game =
            game.with_edit(&before, &Snapshot::of(&now.game, &now.variations), self.stamp);
        if old.game != now.game {
            game = game.with_main_line(now.game, self.stamp);
        }
        self.keep_edit(self.touched(game));
    }

    /// No edit waits for the database. If that turns out to have the game, this is a copy of it.
    fn new_entry(&self, reviewed: &Reviewed, game: ImportedGame) -> StoredGame {
        match reviewed.subject {
            Subject::Game(_, Some(key)) if !reviewed.is_found && key != reviewed.new_key => {
                StoredGame::standing_in(game, key, self.now.time)
            }
            _ => StoredGame::imported(game, self.now.time, 0),
        }
    }

    /// Gives the review what is stored, if that is not what it has.
    fn recall(&mut self, reviewed: &mut Reviewed) {
        let revision = Some(self.library.games.revision());
        if std::mem::replace(&mut reviewed.agreed, revision) == revision {
            return;
        }
        let (stored, seen) = (self.find(reviewed), &reviewed.seen);
        if stored.is_none() && !reviewed.is_found {
            return;
        }
        reviewed.key = stored.as_ref().map(StoredGame::key);
        let mut record = stored.as_ref().map_or_else(|| seen.clone(), StoredGame::to_record);
        record.variations = stored.map(|it| it.variations()).unwrap_or_default();
        let kept = |it: &GameRecord| (it.game.clone(), it.event.clone(), it.note.clone());
        if record.variations != seen.variations || kept(&record) != kept(seen) {
            self.tell_store(StoreAction::StudyRecalled(Box::new(record)));
        }
    }

    /// The game that is under review, with what was added to its earlier stages and its copies.
    fn find(&self, reviewed: &Reviewed) -> Option<StoredGame> {
        let (record, linked) = match &reviewed.subject {
            &Subject::Analysis(id) => {
                let game = self.library.games.game(id).filter(|it| it.is_analysis());
                return game.map(|game| StoredGame::clone(game));
            }
            Subject::Game(record, linked) => (record, *linked),
        };
        // Two games may have the same moves, and even the same players.
        let likeness = |Row { game, .. }: &Row| {
            let is_known_as = |key| game.identities().any(|it| it == key);
            let (is_linked, theirs) = (linked.is_some_and(is_known_as), game.to_record());
            let has_names = (&theirs.dark, &theirs.light) == (&record.dark, &record.light);
            // The game that a link names may yet arrive.
            let may_guess = reviewed.is_found || linked.is_none();
            [is_linked, may_guess && is_known_as(reviewed.new_key), reviewed.is_found && has_names]
        };
        let rows = self.rows_like(&record.game).into_iter().map(|row| (likeness(&row), row));
        let best =
            rows.filter(|(likeness, _)| likeness.contains(&true)).max_by_key(|(likeness, row)| {
                (*likeness, !row.is_deleted(), row.game.is_annotated(), row.key)
            });
        best.map(|(_, row)| StoredGame::clone(&row.game))
    }

    /// The games that have these moves, whether or not play has gone beyond them.
    fn rows_like(&self, game: &Game) -> Vec<Row> {
        let games = || self.library.games.games().filter(|(_, it)| !it.is_analysis());
        let live = Some(self.store.round()).filter(|live| live.game() == game);
        let same = Vec::from_iter(games().filter(|(_, it)| it.game() == game));
        let rounds = Vec::from_iter(same.iter().filter_map(|(_, it)| it.round()).chain(live));
        let is_stage = |stage: &StoredGame| {
            stage.round().is_some_and(|stage| rounds.iter().any(|round| round.supersedes(stage)))
        };
        let mut kin = same.clone();
        kin.extend(games().filter(|(_, it)| is_stage(it)));
        let keys = BTreeSet::from_iter(kin.iter().map(|&(key, _)| key));
        kin.extend(games().filter(|(_, it)| it.original().is_some_and(|key| keys.contains(&key))));
        let mut rows = rows::unite(kin.into_iter(), live);
        rows.retain(|row| row.game.game() == game);
        rows
    }
}

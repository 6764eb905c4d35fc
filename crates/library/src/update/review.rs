//! The game under review: finding it, giving the review its variations, and keeping what is added.

use std::collections::BTreeSet;

use reversi_engine::Game;
use reversi_records::{GameRecord, Variations};
use reversi_route::Linked;
use reversi_save::GameId;

use super::Step;
use crate::state::Need;
use crate::stored::variation_log::Snapshot;
use crate::{Effect, ImportedGame, Library, Row, StoredGame, rows};

/// What the library knows of the last review that was opened.
#[derive(Clone, Debug)]
pub(crate) struct Reviewed {
    subject: Linked,
    /// As its link had it.
    linked: GameRecord,
    /// What its game is stored under if the library has to make an entry for it.
    new_key: GameId,
    /// Whether the database has been asked for its game since another tab last wrote.
    pub(crate) is_asked: bool,
    /// Whether it has ever answered. Until then its game may be one that this tab lacks.
    is_found: bool,
    key: Option<GameId>,
    /// The round that its link names, until that has been read.
    wanted_round: Option<GameId>,
    /// The revision of the games that the review was last told of.
    told: Option<usize>,
}

impl Reviewed {
    fn new(subject: Linked, linked: GameRecord) -> Self {
        let new_key = match subject {
            Linked::Analysis(Some(id)) => id,
            _ => ImportedGame::from(linked.clone()).fingerprint(),
        };
        let (is_asked, is_found) = (false, false);
        Self {
            subject,
            linked,
            new_key,
            is_asked,
            is_found,
            key: None,
            wanted_round: None,
            told: None,
        }
    }

    const fn is_analysis(&self) -> bool {
        matches!(self.subject, Linked::Analysis(_))
    }
}

impl<F> Step<'_, F> {
    pub(super) fn begin_review(&mut self, subject: Linked, linked: GameRecord) {
        self.show(Need::Review);
        let Library { reviewed, live, games, database, explorer, .. } = &mut *self.library;
        explorer.is_current = false;
        reviewed.take_if(|it| it.subject != subject || !it.is_analysis() && it.linked != linked);
        if subject == Linked::Explorer {
            return;
        }
        let reviewed = reviewed.get_or_insert_with(|| Reviewed::new(subject, linked));
        reviewed.told = None;
        if let Linked::Game(key) = subject {
            reviewed.wanted_round = key.filter(|&key| key != live.key());
            database.fetches.push(reviewed.wanted_round.filter(|&key| games.get(key).is_none()));
        }
    }

    pub(super) fn follow_review(&mut self) {
        let Some(mut reviewed) = self.library.reviewed.take() else { return };
        self.recognise(&mut reviewed);
        self.look_for(&mut reviewed);
        self.recall(&mut reviewed);
        self.library.reviewed = Some(reviewed);
    }

    /// A review shows the best moves, so it takes an unfinished round out of the record.
    fn recognise(&mut self, reviewed: &mut Reviewed) {
        let wanted = reviewed.wanted_round.and_then(|key| self.library.games.game(key));
        let Some(game) = wanted.cloned() else { return };
        reviewed.wanted_round = None;
        let Some(round) = game.round().filter(|it| *it.game() == reviewed.linked.game) else {
            return;
        };
        if game.review_forfeits_record() {
            self.keep_edit(StoredGame::clone(&game).reviewed());
        }
        self.effects.push(Effect::Recognised(Box::new(round.clone())));
    }

    /// The index says which few games to read.
    fn look_for(&mut self, reviewed: &mut Reviewed) {
        self.load_index();
        let Library { index, database, live, .. } = &mut *self.library;
        let Some(index) = index.as_ref().filter(|_| database.index.settled() == Some(Ok(())))
        else {
            return;
        };
        if !std::mem::replace(&mut reviewed.is_asked, true) {
            // The index lacks erased games, and a new entry must outdate the trace of one.
            database.fetches.push(reviewed.key.into_iter().chain([reviewed.new_key]));
            if !reviewed.is_analysis() {
                database.fetches.push(index.keys_like(&reviewed.linked.game, live.id()));
            }
        }
        if !reviewed.is_found && database.fetches.pending().next().is_none() {
            (reviewed.is_found, reviewed.told) = (true, None);
            self.keep_linked_line(reviewed);
        }
    }

    /// The link to an analysis may come from a browser where that has gone further.
    fn keep_linked_line(&mut self, reviewed: &Reviewed) {
        let Some(stored) = self.find(reviewed).filter(StoredGame::is_analysis) else { return };
        let game = stored.clone().with_old_line(&reviewed.linked.game);
        if game.variations() != stored.variations() {
            self.keep(game);
        }
    }

    pub(super) fn keep_review_edit(&mut self, old: &GameRecord, new: GameRecord) {
        let Some(reviewed) = &self.library.reviewed else { return };
        let (mut before, after) =
            (Snapshot::of(&old.game, &old.variations), Snapshot::of(&new.game, &new.variations));
        let game = match self.find(reviewed) {
            Some(stored) => stored,
            None if reviewed.is_analysis() => {
                let game =
                    StoredGame::analysis(reviewed.new_key, new.clone().into(), self.now.time);
                game.with_edit(&Snapshot::default(), &before, self.stamp)
            }
            None if new.variations.is_empty() => return,
            None => {
                before = Snapshot::of(&new.game, &Variations::default());
                self.new_entry(reviewed, new.clone().into())
            }
        };
        let mut game = game.with_edit(&before, &after, self.stamp);
        if old.game != new.game {
            game = game.with_main_line(new.game, self.stamp);
        }
        self.keep_edit(self.touched(game));
    }

    /// The analysis with this key as its link has it, if that is under review.
    pub(super) fn linked_analysis(&self, key: GameId) -> Option<StoredGame> {
        let reviewed = self.library.reviewed.as_ref().filter(|it| it.new_key == key)?;
        Some(StoredGame::analysis(key, reviewed.linked.clone().into(), self.now.time))
    }

    /// No edit waits for the database. If that turns out to have the game, this is a copy of it.
    fn new_entry(&self, reviewed: &Reviewed, game: ImportedGame) -> StoredGame {
        match reviewed.subject {
            Linked::Game(Some(key)) if !reviewed.is_found && key != reviewed.new_key => {
                StoredGame::standing_in(game, key, self.now.time)
            }
            _ => StoredGame::imported(game, self.now.time, 0),
        }
    }

    /// Tells the review what is stored, whenever that may have changed.
    fn recall(&mut self, reviewed: &mut Reviewed) {
        let revision = Some(self.library.games.revision());
        if std::mem::replace(&mut reviewed.told, revision) == revision {
            return;
        }
        let stored = self.find(reviewed);
        if stored.is_some() || reviewed.is_found {
            reviewed.key = stored.as_ref().map(StoredGame::key);
            self.effects.push(Effect::RecordFound(stored.map(|it| Box::new(it.to_whole_record()))));
        }
    }

    /// The game that is under review, with what was added to its earlier stages and its copies.
    fn find(&self, reviewed: &Reviewed) -> Option<StoredGame> {
        let (Linked::Game(linked), record) = (reviewed.subject, &reviewed.linked) else {
            let game = self.library.games.game(reviewed.new_key).filter(|it| it.is_analysis());
            return game.map(|game| StoredGame::clone(game));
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
        let best = best.map(|(_, row)| row).or_else(|| self.in_collection(linked?, record));
        best.map(|row| StoredGame::clone(&row.game))
    }

    /// The game of the collection with this key that a link holds. An edit keeps it in the library.
    fn in_collection(&self, key: GameId, linked: &GameRecord) -> Option<Row> {
        let games = self.library.games.collection(key)?.facts().iter();
        let same =
            games.filter(|it| it.start == linked.game.start() && *it.moves == *linked.game.moves());
        let wanted = ImportedGame::from(linked.clone()).fingerprint();
        same.map(|it| it.row()).find(|row| row.key == wanted)
    }

    /// The games that have these moves, whether or not play has gone beyond them.
    fn rows_like(&self, game: &Game) -> Vec<Row> {
        let games = || self.library.games.games().filter(|(_, it)| !it.is_analysis());
        let live = Some(&self.library.live).filter(|live| live.game() == game);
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

//! An import, from its input to its games being stored.

use std::collections::BTreeMap;
use std::sync::Arc;

use reversi_messages::msg;
use reversi_records::{MAX_INPUT_BYTES, Note, ReadError};
use reversi_reducer::Unreadable;
use reversi_route::Route;

use super::Step;
use crate::protocol::{Candidate, MAX_BACKUP_BYTES, Omissions, Query, Reply, Request};
use crate::state::{Arrival, Import, Phase};
use crate::stored::variation_log::{Snapshot, VariationLog};
use crate::{Effect, Filter, Input, Keep, Kept, Outcome, Shelf, StorageFault, Stored, StoredGame};

impl<F> Step<'_, F> {
    pub(super) fn import(&mut self, input: Input<F>) {
        // The box was emptied by the first tap of two, whose outcome should stand.
        if let (Input::Typed, "", Some(Outcome::Kept(_))) =
            (&input, self.library.typed(), self.library.outcome())
        {
            return;
        }
        self.close_import();
        let import = &mut self.library.import;
        import.is_of_typed = matches!(input, Input::Typed);
        let (bytes, name, read) = match input {
            Input::Typed => {
                (import.typed.len(), String::new(), Effect::ReadText(import.typed.clone()))
            }
            Input::Files { files, bytes, name } => (bytes, name, Effect::ReadFiles(files)),
        };
        let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
        stem.clone_into(&mut import.name);
        if bytes > if ending == "json" { MAX_BACKUP_BYTES } else { MAX_INPUT_BYTES } {
            import.outcome = Some(Outcome::Refused(ReadError::TooLarge.message()));
        } else {
            import.phase = Phase::Reading;
            self.effects.push(read);
        }
    }

    pub(super) fn close_import(&mut self) {
        let import = &mut self.library.import;
        *import = Import { typed: std::mem::take(&mut import.typed), ..Import::default() };
        self.effects.push(Effect::StopReading);
        // The message about a bad link has the same place on the screen.
        if self.library.bad_link().is_some() {
            self.effects.push(Effect::Navigate(Route::Games));
        }
    }

    /// A list outlasts the screen, since its rows lead to reviews. Reading does not.
    pub(super) fn stop_reading(&mut self) {
        let import = &self.library.import;
        if import.phase == Phase::Reading && import.listing.is_none() {
            self.close_import();
        }
    }

    pub(super) fn browse(&mut self, query: Query) {
        if self.library.import.listing.is_some() {
            self.effects.push(Effect::Ask(Request::List(query)));
        }
    }

    pub(super) fn ask_for(&mut self, which: Keep) {
        let import = &mut self.library.import;
        let (Some(listing), Phase::Idle) = (&import.listing, &import.phase) else { return };
        self.effects.push(Effect::Ask(match which {
            Keep::Found => Request::Found(listing.query.text.clone()),
            Keep::Ticked => Request::Numbered(import.ticked.iter().copied().collect()),
        }));
        (import.phase, import.outcome) = (Phase::Reading, None);
    }

    pub(super) fn answered(&mut self, reply: Option<Reply>) {
        let import = &mut self.library.import;
        if import.phase != Phase::Reading && import.listing.is_none() {
            return;
        }
        match reply.unwrap_or_else(|| Reply::Refused(msg!("import-reader-failed"))) {
            Reply::Refused(cause) => {
                self.close_import();
                self.library.import.outcome = Some(Outcome::Refused(cause));
            }
            Reply::Listed(listing) => {
                if import.listing.replace(listing).is_none() {
                    import.phase = Phase::Idle;
                }
            }
            Reply::Backup(text) => self.await_load(Arrival::Backup(text)),
            Reply::Read(games) => self.take_read(games),
            Reply::Chosen(games) => {
                import.ticked.clear();
                import.listing.take_if(|listing| games.len() == listing.total);
                self.await_load(Arrival::Several(games));
            }
            Reply::Collected(games, omissions) => {
                import.ticked.clear();
                import.listing.take_if(|listing| games.count() == listing.total);
                self.await_load(Arrival::Collection(games, omissions));
            }
            Reply::Lines(..) => {}
        }
        if self.library.import.listing.is_none() {
            self.effects.push(Effect::StopReading);
        }
    }

    fn take_read(&mut self, games: Vec<Candidate>) {
        let import = &mut self.library.import;
        match <[Candidate; 1]>::try_from(games) {
            Ok([game]) if game.flaw.is_some() => {
                (import.phase, import.outcome) = (Phase::Idle, Some(Outcome::Faulty(game)));
            }
            Ok([game]) => self.await_load(Arrival::Single(Box::new(game))),
            Err(games) => {
                let sound;
                (import.faulty, sound) = games.into_iter().partition(|game| game.flaw.is_some());
                self.await_load(Arrival::Several(sound));
            }
        }
    }

    pub(super) fn correct(&mut self, number: usize) {
        let import = &mut self.library.import;
        let single = match &import.outcome {
            Some(Outcome::Faulty(game)) => Some(game),
            _ => None,
        };
        let listed = import.listing.iter().flat_map(|listing| &listing.games);
        let mut offered = single.into_iter().chain(&import.faulty).chain(listed);
        let flaw = offered.find(|game| game.number == number).and_then(|game| game.flaw.clone());
        let (Some((_, game)), Phase::Idle) = (flaw.and_then(|it| it.correction), &import.phase)
        else {
            return;
        };
        let is_single = single.is_some();
        import.faulty.retain(|game| game.number != number);
        let game = Candidate::of(number, Some(game));
        self.await_load(if is_single {
            Arrival::Single(Box::new(game))
        } else {
            Arrival::Several(vec![game])
        });
    }

    /// The database is read again first: the site's data may have been cleared, and no tab is told.
    fn await_load(&mut self, arrival: Arrival) {
        let import = &mut self.library.import;
        (import.phase, import.outcome) = (Phase::AwaitingLoad(arrival), None);
        self.library.database.games.outdate();
    }

    pub(super) fn take_up_import(&mut self) {
        let import = &mut self.library.import;
        let Some(read) = self.library.database.games.settled() else { return };
        match (std::mem::take(&mut import.phase), read) {
            // Its deletions could not be kept for their 30 days.
            (Phase::AwaitingLoad(Arrival::Backup(_)), Err(Unreadable)) => {
                import.outcome = Some(Outcome::Refused(msg!("import-unreachable")));
            }
            (Phase::AwaitingLoad(Arrival::Backup(text)), Ok(())) => self.restore(&text),
            (Phase::AwaitingLoad(Arrival::Single(game)), _) => self.keep_games(vec![*game], true),
            (Phase::AwaitingLoad(Arrival::Several(games)), _) => self.keep_games(games, false),
            (Phase::AwaitingLoad(Arrival::Collection(games, omissions)), _) => {
                self.keep_collection(games, omissions)
            }
            (phase, _) => import.phase = phase,
        }
    }

    /// A game is known if it came this way before, or if exporting a game of the list would give it.
    fn keep_games(&mut self, games: Vec<Candidate>, is_single: bool) {
        let list = &self.library.list;
        let mut known = BTreeMap::new();
        for row in list.deleted.iter().chain(&list.all) {
            let parts = row.parts.iter().filter_map(|&part| self.library.games.game(part));
            let identities = parts.chain([&row.game]).flat_map(|game| game.identities());
            known.extend(identities.map(|identity| (identity, row.game.clone())));
        }
        let mut kept = Kept { omissions: Omissions::of(&games), ..Kept::default() };
        for Candidate { number, game, variations, .. } in games {
            let Some(game) = game else { continue };
            let new = StoredGame::imported(game, self.now.time, number);
            let key = new.key();
            let game = match known.get(&key) {
                Some(old) => {
                    // The import may have changed it since it was listed.
                    let old = self
                        .library
                        .games
                        .game(old.key())
                        .map_or(StoredGame::clone(old), |it| it.merged(old));
                    let game = self.with_additions(old.clone(), &new.labels().note, &variations);
                    if old.is_deleted() {
                        kept.added += 1;
                    } else {
                        kept.known += 1;
                        kept.extended += usize::from(!game.reads_as(&old));
                    }
                    game
                }
                None => {
                    kept.added += 1;
                    new.with_variations(variations)
                }
            };
            let game = Arc::new(self.touched(game));
            kept.link = is_single.then(|| game.link());
            known.insert(key, game.clone());
            self.keep_import(Stored::Game(game));
        }
        self.library.import.phase = Phase::AwaitingWrite(Outcome::Kept(kept));
        self.refresh_list();
        if self.library.list.filter.shelf != Shelf::Library {
            self.library.list.set_filter(Filter::default());
        }
    }

    /// A game that comes again may bring a note or variations that are new.
    fn with_additions(
        &self,
        mut known: StoredGame,
        note: &str,
        theirs: &VariationLog,
    ) -> StoredGame {
        let (shown, mut typed) = (known.labels().clone(), known.labels().clone());
        let notes = [&shown.note, note].into_iter().filter_map(Note::of_any_length);
        if let Some(joined) = notes.reduce(|ours, theirs| ours.joined(&theirs)) {
            joined.as_str().clone_into(&mut typed.note);
            known = known.with_labels(&shown, &typed, self.stamp);
        }
        if theirs.is_empty() {
            return known;
        }
        let (game, ours) = (known.game(), known.variations());
        let mut united = ours.clone();
        united.unite(&theirs.replay(game));
        united.tidy(game);
        let (old, new) = (Snapshot::of(game, &ours), Snapshot::of(game, &united));
        known.with_edit(&old, &new, self.stamp)
    }

    /// Says how the import went, once the database has. A single game opens its review instead,
    /// unless the player would then miss that some of it was not kept.
    pub(super) fn announce_outcome(&mut self) {
        let (is_on_games, is_save_stored) = (self.is_on_games(), self.library.is_save_stored);
        let (import, writes) = (&mut self.library.import, &self.library.database.writes);
        if writes.is_busy() {
            return;
        }
        // A backup's record goes into the save, and only its games into the database.
        let is_kept = |outcome: &Outcome| {
            writes.fault.is_none() && (is_save_stored || !matches!(outcome, Outcome::Restored(_)))
        };
        import.is_kept |= import.outcome.as_ref().is_some_and(is_kept);
        let Phase::AwaitingWrite(outcome) = &import.phase else { return };
        let outcome = outcome.clone();
        (import.phase, import.is_kept) = (Phase::Idle, is_kept(&outcome));
        let has_omission =
            matches!(&outcome, Outcome::Kept(kept) if kept.omissions.first.is_some());
        let is_whole = import.faulty.is_empty() && import.listing.is_none() && !has_omission;
        if import.is_of_typed && is_whole && import.is_kept {
            import.typed.clear();
        }
        match outcome {
            Outcome::Kept(Kept { link: Some(link), .. })
                if !has_omission
                    && is_on_games
                    && matches!(writes.fault, None | Some(StorageFault::Absent)) =>
            {
                self.effects.push(Effect::Navigate(link.into()));
            }
            outcome => import.outcome = Some(outcome),
        }
    }
}

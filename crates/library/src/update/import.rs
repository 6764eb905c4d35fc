//! An import, from its input to its games being stored.

use std::collections::BTreeMap;

use reversi_messages::msg;
use reversi_records::{MAX_INPUT_BYTES, ReadError};
use reversi_store::{GameId, Route};

use super::Step;
use crate::imported::tidied;
use crate::protocol::{Candidate, MAX_BACKUP_BYTES, Query, Reply, Request};
use crate::state::{Import, Phase, Writes};
use crate::variation_log::{Snapshot, VariationLog};
use crate::{Effect, ImportedGame, Input, Keep, Kept, Outcome, StorageFault, StoredGame};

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
        let (bytes, is_json, read) = match input {
            Input::Typed => (import.typed.len(), false, Effect::ReadText(import.typed.clone())),
            Input::Files { files, bytes, is_json } => (bytes, is_json, Effect::ReadFiles(files)),
        };
        if bytes > if is_json { MAX_BACKUP_BYTES } else { MAX_INPUT_BYTES } {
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
        if matches!(self.store.route(), Route::BadLink(_)) {
            self.effects.push(Effect::Navigate(Route::Games.href()));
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
            reply => {
                import.phase = Phase::AwaitingLoad(reply);
                if self.library.storage.has_loaded {
                    self.take_up_waiting_import();
                }
            }
        }
    }

    /// Returns whether it was a backup, which counts the record again.
    pub(super) fn take_up_waiting_import(&mut self) -> bool {
        let import = &mut self.library.import;
        let reply = match std::mem::take(&mut import.phase) {
            Phase::AwaitingLoad(reply) => reply,
            phase => {
                import.phase = phase;
                return false;
            }
        };
        let is_backup = matches!(reply, Reply::Backup(_));
        match reply {
            Reply::Backup(text) => self.restore(&text),
            Reply::Read(games) => self.keep_read(games),
            Reply::Chosen(games) => self.keep_chosen(games),
            Reply::Refused(_) | Reply::Listed(_) => {}
        }
        if self.library.import.listing.is_none() {
            self.effects.push(Effect::StopReading);
        }
        is_backup
    }

    fn keep_read(&mut self, mut games: Vec<Candidate>) {
        if let [Candidate { flaw: Some(_), .. }] = games[..] {
            self.library.import.outcome = games.pop().map(Outcome::Faulty);
            return;
        }
        let is_single = games.len() == 1;
        let (faulty, sound) = games.into_iter().partition(|game| game.flaw.is_some());
        self.library.import.faulty = faulty;
        self.keep_games(sound, is_single);
    }

    fn keep_chosen(&mut self, games: Vec<Candidate>) {
        let import = &mut self.library.import;
        import.ticked.clear();
        import.listing.take_if(|listing| games.len() == listing.total);
        self.keep_games(games, false);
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
        self.keep_games(vec![Candidate::of(number, Some(game))], is_single);
    }

    /// A game is known if it came this way before, or if exporting a game of the list would give it.
    fn keep_games(&mut self, games: Vec<Candidate>, is_single: bool) {
        self.refresh_list();
        let mut listed = BTreeMap::new();
        for row in &self.library.list.all {
            let exported = ImportedGame::from(row.game.to_record()).fingerprint();
            listed.extend([(row.key, row.game.clone()), (exported, row.game.clone())]);
        }
        let mut kept = Kept::default();
        for Candidate { number, game, variations, omission, .. } in games {
            let Some(game) = game else { continue };
            let game = StoredGame::imported(game, self.now.time, number);
            let known = listed.get(&game.key());
            kept.href = is_single.then(|| known.map_or(&game, |known| known).href());
            if let Some(known) = known {
                kept.known += 1;
                self.add_note(known.key(), &game.labels().note);
                kept.extended += usize::from(self.add_variations(known, &variations));
            } else {
                kept.added += 1;
                listed.insert(game.key(), game.clone().into());
                self.replace(game.clone());
                self.add_variations(&game, &variations);
            }
            if let Some(omission) = omission {
                kept.incomplete += 1;
                kept.first_omission.get_or_insert((number, *omission));
            }
        }
        let import = &mut self.library.import;
        (import.phase, import.outcome) = (Phase::AwaitingWrite(Outcome::Kept(kept)), None);
    }

    /// A game that comes again may bring a note that is new.
    fn add_note(&mut self, key: GameId, note: &str) {
        let known = self.library.games.get(key).filter(|it| !it.labels().note.contains(note));
        if let Some(known) = known {
            let mut labels = known.labels().clone();
            labels.note = format!("{}\n{note}", labels.note);
            self.replace(known.with_labels(tidied(labels)));
        }
    }

    /// Returns whether any was new.
    fn add_variations(&mut self, listed: &StoredGame, theirs: &VariationLog) -> bool {
        if theirs.is_empty() {
            return false;
        }
        // The import may have changed it since it was listed.
        let stored = self.library.games.get(listed.key()).and_then(|it| listed.merged(it));
        let known = stored.unwrap_or_else(|| listed.clone());
        let (game, ours) = (known.game(), known.variations());
        let mut united = ours.clone();
        united.unite(&theirs.replay(game));
        united.tidy(game);
        let (old, new) = (Snapshot::of(game, &ours), Snapshot::of(game, &united));
        self.keep(known.with_edit(&old, &new, self.now.time));
        united != ours
    }

    /// Says how the import went, once the database has. A single game opens its review instead,
    /// unless the player would then miss that some of it was not kept.
    pub(super) fn announce_outcome(&mut self) {
        let is_on_games = self.is_on_games();
        let (import, storage) = (&mut self.library.import, &self.library.storage);
        if matches!(storage.writes, Writes::UnderWay(..)) {
            return;
        }
        let Phase::AwaitingWrite(outcome) = import.phase.clone() else { return };
        import.phase = Phase::Idle;
        let has_omission = matches!(outcome, Outcome::Kept(Kept { incomplete: 1.., .. }));
        let is_whole = import.faulty.is_empty() && import.listing.is_none() && !has_omission;
        if import.is_of_typed && is_whole && storage.fault.is_none() {
            import.typed.clear();
        }
        match outcome {
            Outcome::Kept(Kept { href: Some(href), first_omission: None, .. })
                if is_on_games && storage.fault != Some(StorageFault::Refused) =>
            {
                self.effects.push(Effect::Navigate(href));
            }
            outcome => import.outcome = Some(outcome),
        }
    }
}

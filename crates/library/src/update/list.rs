//! The list of games, and what the player does to its rows.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use reversi_engine::Game;
use reversi_store::{Action as StoreAction, GameId, Labels};

use super::Step;
use crate::imported::tidied;
use crate::state::List;
use crate::{Effect, Filter, Format, Library, Page, Row, StoredGame};

impl List {
    pub(super) fn set_filter(&mut self, filter: Filter) {
        (self.filter, self.page) = (filter, 0);
        self.find();
    }

    pub(super) fn turn_to(&mut self, page: usize) {
        self.page = page.min(self.found.len().saturating_sub(1) / Page::LENGTH);
    }

    pub(super) fn select(&mut self, key: GameId, is_chosen: bool) {
        if let Some(selection) = &mut self.selection {
            _ = if is_chosen { selection.insert(key) } else { selection.remove(&key) };
        }
    }

    pub(super) fn select_all(&mut self, is_chosen: bool) {
        let found = self.found.iter().filter(|_| is_chosen);
        self.selection = Some(found.map(|&at| self.all[at].key).collect());
    }

    fn find(&mut self) {
        let matches = self.filter.matcher();
        self.found = (0..self.all.len()).filter(|&at| matches(&self.all[at].game)).collect();
        drop(matches);
        self.turn_to(self.page);
    }

    /// The rows with these keys, in the list's order.
    fn rows(&self, keys: impl IntoIterator<Item = GameId>) -> impl Iterator<Item = &Row> {
        let keys = BTreeSet::from_iter(keys);
        self.all.iter().filter(move |row| keys.contains(&row.key))
    }
}

impl<F> Step<'_, F> {
    pub(super) fn refresh_list(&mut self) {
        let (Library { games, list, .. }, live) = (&mut *self.library, self.store.round());
        if list.live.as_ref() == Some(live) {
            return;
        }
        let row = |(key, game), is_on_board| Row { key, game, is_on_board };
        let on_board = || (live.key(), Arc::new(games.with_earlier_stages(live.clone().into())));
        let on_board = live.is_worth_keeping().then(on_board);
        let others = games.listed(live).into_iter().map(|game| row(game, false));
        list.all = on_board.map(|game| row(game, true)).into_iter().chain(others).collect();
        list.live = Some(live.clone());
        if let Some(selection) = list.selection.take().filter(|_| !list.all.is_empty()) {
            list.selection = Some(list.rows(selection).map(|row| row.key).collect());
        }
        list.find();
    }

    pub(super) fn resume(&mut self, key: GameId) {
        let row = self.library.list.rows([key]).next();
        let Some(round) = row.and_then(|row| row.game.round()).cloned() else { return };
        let mut saved = self.store.saved().clone();
        self.note_endings(&round, &mut saved);
        self.tell_store(StoreAction::Amended(Box::new(saved)));
        self.tell_store(StoreAction::Resume(Box::new(round)));
    }

    pub(super) fn edit(&mut self, key: GameId, mut shown: Labels, mut typed: Labels) {
        let Some(game) = self.stored(&[key]).pop() else { return };
        // Another tab may have edited it since it was shown.
        let mut labels = game.labels().clone();
        for (label, (shown, typed)) in
            parts(&mut labels).zip(parts(&mut shown).zip(parts(&mut typed)))
        {
            if typed != shown {
                std::mem::swap(label, typed);
            }
        }
        let labels = tidied(labels);
        if labels != *game.labels() {
            self.replace(game.with_labels(labels));
        }
    }

    pub(super) fn delete(&mut self, keys: &[GameId]) {
        let games = self.stored(keys);
        // Their earlier stages are not listed, but hold the same names and notes.
        let rounds: BTreeMap<_, _> =
            games.iter().filter_map(|game| Some((game.round()?.id(), game))).collect();
        let is_stage = |it: &&Arc<StoredGame>| {
            let game = it.round().and_then(|round| rounds.get(&round.id()));
            game.is_some_and(|game| game.supersedes(it))
        };
        let stages: Vec<_> = self.library.games.iter().filter(is_stage).cloned().collect();
        games.iter().chain(&stages).for_each(|game| self.replace(game.trace()));
        self.note_deleted(games);
    }

    /// Offers to undo a deletion, and lets go of the reviews that no other game shares.
    pub(super) fn note_deleted(&mut self, games: Vec<Arc<StoredGame>>) {
        if !games.is_empty() {
            self.effects.push(Effect::ForgetReviews(self.library.games.not_held(moves_of(&games))));
            self.library.deleted.push(games);
        }
    }

    pub(super) fn undo_delete(&mut self) {
        let Some(games) = self.library.deleted.pop() else { return };
        self.effects.push(Effect::BringBackFigures(moves_of(&games)));
        for game in games {
            self.replace(Arc::unwrap_or_clone(game));
        }
    }

    /// Keeps `game` as an edit of whatever has its key.
    pub(super) fn replace(&mut self, game: StoredGame) {
        self.keep(match self.library.games.get(game.key()) {
            Some(last) => game.edited_after(last, self.now.time),
            None => game,
        });
    }

    pub(super) fn export(&mut self, keys: Vec<GameId>, format: Format) {
        let games: Vec<_> = self.library.list.rows(keys).map(|row| &row.game).collect();
        let write = |game: &StoredGame| {
            let mut record = game.to_record();
            record.variations = game.variations();
            format.write(&record)
        };
        let text = games.iter().map(|game| write(game)).collect();
        let name = match games[..] {
            [] => return,
            [game] => format.file_name(&game.labels().date),
            _ => format!("reversi-games-{}.{}", self.now.date, format.extension()),
        };
        self.effects.push(Effect::Download { name, text });
    }

    /// The listed games with these keys, but for the one on the board.
    fn stored(&self, keys: &[GameId]) -> Vec<Arc<StoredGame>> {
        let rows = self.library.list.rows(keys.iter().copied());
        rows.filter(|row| !row.is_on_board).map(|row| row.game.clone()).collect()
    }
}

fn moves_of(games: &[Arc<StoredGame>]) -> Vec<Game> {
    games.iter().map(|it| it.game().clone()).collect()
}

fn parts(
    Labels { dark, light, event, date, note, .. }: &mut Labels,
) -> impl Iterator<Item = &mut String> {
    [dark, light, event, date, note].into_iter()
}

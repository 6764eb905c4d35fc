//! Learn, and the reviewing of games in the background.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use leptos::prelude::*;
use reversi_engine::Color;
use reversi_learn::progress::{
    Backlog, BacklogAction, BacklogEffect, History, KeptGame, OwnGames, Win,
};
use reversi_learn::{self as learn, DataError, Learn, Material};
use reversi_library::{Catalogue, Contents, Row};
use reversi_route::{Place, Route};
use reversi_save::Mode;
use reversi_store::{self as store};
use wasm_bindgen_futures::spawn_local;

use super::{App, BacklogLoop, Event, LearnLoop, provided};
use crate::browser::database::{self};
use crate::browser::later::fetched_text;
use crate::browser::preferences::HAS_BEGUN;
use crate::browser::{self, Bookmark, Client, Heard};
use crate::reactive::effect;

impl App {
    /// Learn, once it has [started](Self::start_learn).
    pub fn learn(self) -> LearnLoop {
        self.at_root(expect_context)
    }

    /// Reads the puzzles, the first time.
    pub fn start_learn(self) -> Result<LearnLoop, DataError> {
        use learn::Action;
        if let Some(learn) = use_context() {
            return Ok(learn);
        }
        let material = Material::read(&fetched_text("puzzles.tsv"), &fetched_text("themes.tsv"))?;
        let state = Learn::new(material, browser::entropy() as u32, &Bookmark::LEARN.read());
        let run = move |effect| self.run_learn(effect);
        let learn = self.at_root(|| provided(LearnLoop::new(state, || (), run)));
        self.pool().listen(Client::Task, move |query, heard| {
            if let Heard::Answer(answer) = heard {
                learn.dispatch(Action::Analysed(query, answer));
            }
        });
        let progress =
            move || Action::ProgressChanged(self.progress().peek(|it| it.progress().clone()));
        learn.dispatch(progress());
        let results = self.at_root(|| self.store().select(|it| it.saved().results().clone()));
        learn.dispatch(Action::ResultsChanged(results.get_untracked()));
        self.at_root(|| effect(move || learn.dispatch(Action::ResultsChanged(results.get()))));
        self.at_root(|| self.follow_history(learn));
        self.at_root(|| self.follow_opponents(learn));
        self.listen(move |event| match event {
            Event::Navigated(Route::Learn(place)) => {
                if let Place::Opening(_, side) | Place::Drill(_, side) = *place {
                    self.repertoire_side().set(side);
                }
                learn.dispatch(Action::Visited(place.clone()));
            }
            Event::Navigated(_) => learn.dispatch(Action::Left),
            Event::ProgressChanged => learn.dispatch(progress()),
            _ => {}
        });
        Ok(learn)
    }

    /// Tells Learn of the player's games, wherever it goes by them.
    fn follow_history(self, learn: LearnLoop) {
        let (library, games) = (self.library(), self.own_games());
        let is_wanted = |route: &Route| {
            matches!(route, Route::Learn(Place::Home | Place::Wins | Place::Progress))
        };
        let wins = library.select(|library| match library.rows() {
            Contents::Loading => None,
            Contents::Whole(rows) | Contents::Partial(rows) => {
                Some(Vec::from_iter(rows.iter().filter_map(|row| Win::of(row.game.round()?))))
            }
        });
        effect(move || {
            if is_wanted(&self.route.get())
                && let Some(wins) = wins.get()
            {
                let games = games.get().unwrap_or_default();
                learn.dispatch(learn::Action::HistoryChanged(History { games, wins }));
            }
        });
    }

    /// Likewise of the book and of the replies that games have, where there is a repertoire.
    fn follow_opponents(self, learn: LearnLoop) {
        let opponents = self.opponents();
        effect(move || {
            if let Route::Learn(Place::Openings | Place::Opening(..) | Place::Drill(..)) =
                self.route.get()
            {
                self.load_book();
                learn.dispatch(learn::Action::OpponentsChanged(opponents.get()));
            }
        });
    }

    fn run_learn(self, effect: learn::Effect) {
        use learn::{Action, Effect};
        let learn = self.learn();
        match effect {
            Effect::Analyse(query) => self.pool().want(Client::Task, query.as_slice()),
            Effect::StopAnalysing => self.pool().stop(Client::Task),
            Effect::Pause(id, time) => {
                set_timeout(move || learn.dispatch(Action::Paused(id)), time)
            }
            Effect::Navigate(route) => self.go(route),
            Effect::PlayWith(settings) => self.store().dispatch(store::Action::PlayWith(settings)),
            Effect::PlayOn(game, settings) => {
                self.store().dispatch(store::Action::Continue { game, settings })
            }
            Effect::Practise { game, side, lines } => {
                let settings = self.practice_settings(side, None);
                self.store().dispatch(store::PlayInto { game, settings, lines });
            }
            Effect::Edit(edit) => self.edit_repertoire(edit),
            Effect::Record(entry) => {
                HAS_BEGUN.set(&true);
                self.record(entry);
            }
            Effect::Bookmark(text) => Bookmark::LEARN.write(&text),
        }
    }

    /// The player's games, once the library has every one: a chart of some would mislead.
    pub fn own_games(self) -> Memo<Option<OwnGames>> {
        self.feature(|app| {
            app.own_names();
            let rows = app.library().select(|library| match library.rows() {
                Contents::Whole(rows) => {
                    Some((rows.to_vec(), library.deleted_rows().to_vec(), library.catalogue()?))
                }
                Contents::Loading | Contents::Partial(_) => None,
            });
            let known = Memo::new(move |_| {
                rows.read().as_ref().map(|(listed, deleted, catalogue)| {
                    let deleted = deleted.iter().map(|row| row.game.game().clone());
                    (kept_games(listed, catalogue), Vec::from_iter(deleted))
                })
            });
            provided(app.progress().select(move |it| {
                known.read().as_ref().map(|(kept, deleted)| it.progress().own_games(kept, deleted))
            }))
        })
    }

    pub fn backlog(self) -> BacklogLoop {
        self.feature(Self::start_backlog)
    }

    fn start_backlog(self) -> BacklogLoop {
        let run = move |effect| self.run_backlog(effect);
        let backlog = provided(BacklogLoop::new(Backlog::default(), || (), run));
        self.pool().listen(Client::Backlog, move |query, heard| {
            if let Heard::Answer(answer) = heard {
                backlog.dispatch(BacklogAction::Analysed(query, answer));
            }
        });
        let (games, is_on) = (self.own_games(), backlog.select(Backlog::is_on));
        effect(move || {
            // Wherever there is a board, the player may need the processor.
            let is_free = matches!(
                *self.route.read(),
                Route::Games | Route::Learn(Place::Progress | Place::Home | Place::Course)
            );
            // Otherwise the games are not read, so a live move costs the same in any library.
            backlog.dispatch(match is_on.get() && is_free {
                true => BacklogAction::Work(games.get().unwrap_or_default().waiting),
                false => BacklogAction::Pause,
            });
        });
        backlog
    }

    fn run_backlog(self, effect: BacklogEffect) {
        match effect {
            BacklogEffect::Analyse(queries) if queries.is_empty() => {
                self.pool().stop(Client::Backlog)
            }
            BacklogEffect::Analyse(queries) => self.pool().want(Client::Backlog, &queries),
            BacklogEffect::KeepResults(game, text) => {
                spawn_local(database::keep_review(game, text))
            }
            BacklogEffect::Record(entry) => self.record(entry),
        }
    }
}

/// The library's games, and those of its collections that have one of the player's names, the newest first.
fn kept_games(listed: &[Row], catalogue: &Catalogue) -> Vec<KeptGame> {
    let named = catalogue.under_own_names();
    let sides = BTreeMap::from_iter(named.iter().map(|(row, side)| (row.key, *side)));
    let collected = named.iter().map(|(row, _)| row).filter(|row| row.collection.is_some());
    let kept = |row: &Row| kept_game(row, sides.get(&row.key).copied());
    let mut games = Vec::from_iter(listed.iter().chain(collected).filter_map(kept));
    games.sort_by_key(|it| Reverse(it.time));
    games
}

/// Nothing for play from a position, which may be a few moves or the same ending many times, or for
/// practice, in which the coach has had a hand.
fn kept_game(Row { game, is_on_board, .. }: &Row, named: Option<Color>) -> Option<KeptGame> {
    let round = game.round();
    // Reviewing the game in progress would be a hint.
    let you = round.and_then(|it| it.settings().own_side()).filter(|_| !is_on_board);
    let kept = || KeptGame {
        game: game.game().clone(),
        given: game.given(),
        you,
        named,
        time: game.time(),
    };
    round.is_none_or(|it| !it.is_played_on() && it.settings().mode != Mode::Practice).then(kept)
}

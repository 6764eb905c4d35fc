//! The loop that reviews games in the background. It outlasts the view that starts it.

use std::cell::OnceCell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use reversi_learn::progress::{Backlog, BacklogAction, BacklogEffect, KeptGame, OwnGames};
use reversi_library::{Contents, Row};
use reversi_store::{Mode, Round};

use crate::browser::{Analysts, database};
use crate::lasting::lasting;
use crate::library::LibraryStore;
use crate::progress::ProgressStore;
use crate::store::Store;

/// The places that have no board. Anywhere else the engine may be needed, and this pauses.
const IDLE_PLACES: [&str; 4] = ["progress", "learn", "course", "games"];

thread_local! {
    static OPENED: OnceCell<Background> = const { OnceCell::new() };
}

#[derive(Clone, Copy)]
pub(super) struct Background {
    /// The player's games, once the library is loaded.
    pub games: Memo<Option<OwnGames>>,
    backlog: RwSignal<Backlog>,
    analysts: Analysts,
}

impl Background {
    pub fn get() -> Self {
        let (store, library) = (Store::get(), LibraryStore::get());
        let open = || lasting(|| Self::open(store, library));
        OPENED.with(|opened| *opened.get_or_init(open))
    }

    fn open(store: Store, library: LibraryStore) -> Self {
        let rows = library.select(|library| match library.rows() {
            Contents::Whole(rows) => Some((rows.to_vec(), library.deleted_rows().to_vec())),
            // A chart of some of the games would mislead.
            Contents::Loading | Contents::Partial(_) => None,
        });
        let known = Memo::new(move |_| {
            rows.read().as_ref().map(|(listed, deleted)| {
                let deleted = deleted.iter().map(|row| row.game.game().clone());
                (Vec::from_iter(listed.iter().filter_map(kept)), Vec::from_iter(deleted))
            })
        });
        let games = ProgressStore::get().select(move |progress| {
            known.read().as_ref().map(|(kept, deleted)| progress.own_games(kept, deleted))
        });
        let this = Self { games, backlog: RwSignal::default(), analysts: Analysts::new() };

        let is_idle = store.select(|state| IDLE_PLACES.contains(&state.place_name()));
        let is_on = this.select(Backlog::is_on);
        Effect::new(move || {
            // Otherwise the games are not read, so a live move costs the same in any library.
            if is_on.get() && is_idle.get() {
                let waiting = games.get().unwrap_or_default().waiting;
                this.dispatch(BacklogAction::Work { waiting, workers: Analysts::count() });
            } else {
                this.dispatch(BacklogAction::Pause);
            }
        });
        this
    }

    pub fn select<T: PartialEq + Send + Sync + 'static>(self, part: fn(&Backlog) -> T) -> Memo<T> {
        Memo::new(move |_| self.backlog.with(part))
    }

    pub fn dispatch(self, action: BacklogAction) {
        let effects = self.backlog.write().update(action);
        for effect in effects {
            match effect {
                BacklogEffect::Analyse(query) => self.analysts.ask(query, drop, move |reply| {
                    self.dispatch(BacklogAction::Analysed(query, reply));
                }),
                BacklogEffect::StopWorkers => self.analysts.shut_down(),
                BacklogEffect::KeepReview(game, text) => spawn_local(async move {
                    database::keep_review(&game, &text).await;
                }),
                BacklogEffect::Record(entry) => ProgressStore::get().record(entry),
            }
        }
    }
}

/// Nothing for play from a position, which may be a few moves or the same ending many times.
fn kept(Row { game, is_on_board, .. }: &Row) -> Option<KeptGame> {
    let settings = game.round().map(Round::settings);
    // Reviewing the game in progress would be a hint.
    let you = settings.filter(|it| it.mode == Mode::Computer && !is_on_board).map(|it| it.color);
    let is_whole = !game.round().is_some_and(Round::is_played_on);
    is_whole.then(|| KeptGame::new(game.game().clone(), game.given(), you, game.time()))
}

//! The features, and the one place where the effects of each become the actions of another.
//!
//! Only the store starts with the page. Each of the others starts when it is first asked for, so a
//! release keeps its code out of the first download for as long as nothing there names it.

use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use reversi_coach::{self as coach, Coach, Turn};
use reversi_engine::Position;
use reversi_learn::progress::{
    Backlog, BacklogAction, BacklogEffect, History, KeptGame, OwnGames, ProgressAction,
    ProgressEffect, StoredProgress, Win,
};
use reversi_learn::{self as learn, DataError, Entry, Learn, Material};
use reversi_library::{self as library, Contents, Library, Row, Stored, journal};
use reversi_review::{self as review, Open, Review};
use reversi_route::{Place, ReviewLink, Route};
use reversi_save::{Mode, SavedRounds, Settings};
use reversi_setup::{self as setup, Setup};
use reversi_store::{self as store, Merge, State};
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;
use web_sys::Blob;

use crate::browser::database::{self, OtherTabs};
use crate::browser::later::fetched_text;
use crate::browser::preferences::HAS_BEGUN;
use crate::browser::{
    self, Bookmark, Client, Engine, Heard, Journal, Pool, ProgressSlot, Reader, SaveSlot, address,
    analytics, appearance, persistence, transfer,
};
use crate::reactive::{effect, memo};
use crate::runtime::Loop;
use crate::safety::Safety;

pub type Store = Loop<State, store::Effect>;
pub type LibraryLoop = Loop<Library, library::Effect<Vec<Blob>>>;
pub type LibraryAction = library::Action<Vec<Blob>>;
pub type ReviewLoop = Loop<Review, review::Effect>;
pub type CoachLoop = Loop<Coach, coach::Effect>;
pub type SetupLoop = Loop<Setup, setup::Effect>;
pub type ProgressLoop = Loop<StoredProgress, ProgressEffect>;
pub type LearnLoop = Loop<Learn, learn::Effect>;
pub type BacklogLoop = Loop<Backlog, BacklogEffect>;

/// Leaves the first frames to the board.
const WARM_UP_DELAY: Duration = Duration::from_millis(200);

/// A handle on all that lasts as long as the tab.
#[derive(Clone, Copy)]
pub struct App {
    pub route: ReadSignal<Route>,
    pub safety: Safety,
    set_route: WriteSignal<Route>,
    owner: StoredValue<Owner>,
    listeners: StoredValue<Vec<Listener>, LocalStorage>,
}

type Listener = Rc<dyn Fn(&Event)>;

/// What a feature that may not have started is told, if it has.
enum Event {
    Navigated(Route),
    RoundsChanged(Box<SavedRounds>),
    BackupMerged { results: usize, stops_counting: bool },
    ProgressChanged,
}

impl App {
    /// Loads the save, starts to listen to the browser, and makes this the app of every component.
    pub fn start() {
        let (route, set_route) = signal(Route::from_href(&address::fragment()));
        let owner = StoredValue::new(Owner::current().expect("the page is being mounted"));
        let listeners = StoredValue::new_local(Vec::new());
        let app = Self { route, safety: Safety::new(), set_route, owner, listeners };
        provide_context(app);
        app.start_store();
        address::watch(move || app.show(Route::from_href(&address::fragment())));
        // The last visit may have ended before its edits were in the database.
        if Journal::read().is_some() {
            app.download_library();
        }
    }

    /// The app that was [started](Self::start).
    pub fn get() -> Self {
        expect_context()
    }

    /// Does what following a link to `route` would.
    pub fn go(self, route: Route) {
        address::push(&route.href());
        self.show(route);
    }

    /// The same without a step in the history.
    pub fn relink(self, route: Route) {
        address::replace(&route.href());
        self.show(route);
    }

    fn show(self, route: Route) {
        // A question belongs to the screen that asked it.
        if route != *self.route.read_untracked() {
            self.store().dispatch(store::Action::Cancel);
        }
        if route == Route::Games {
            self.store().dispatch(store::Action::ForgetAbandoned);
        }
        self.set_route.set(route.clone());
        self.tell(&Event::Navigated(route));
    }

    fn tell(self, event: &Event) {
        self.listeners.get_value().iter().for_each(|hear| hear(event));
    }

    /// Has `hear` told of all that follows, and first of the place that shows.
    fn listen(self, hear: impl Fn(&Event) + 'static) {
        let hear = Rc::new(hear);
        self.listeners.write_value().push(hear.clone());
        hear(&Event::Navigated(self.route.get_untracked()));
    }

    /// Runs `work` as part of no component, so that what it makes outlasts them all.
    fn at_root<T>(self, work: impl FnOnce() -> T) -> T {
        self.owner.get_value().with(|| untrack(work))
    }

    /// The tab's one `T`. If there is none yet, `start` must provide it.
    fn feature<T: Clone + 'static>(self, start: impl FnOnce(Self) -> T) -> T {
        self.at_root(|| use_context().unwrap_or_else(|| start(self)))
    }

    fn pool(self) -> Pool {
        self.feature(|_| provided(Pool::new()))
    }
}

fn provided<T: Copy + Send + Sync + 'static>(feature: T) -> T {
    provide_context(feature);
    feature
}

/// The live game.
impl App {
    pub fn store(self) -> Store {
        self.at_root(expect_context)
    }

    fn start_store(self) {
        let (slot, opponent) = (SaveSlot::new(), Engine::new());
        let opened = store::Action::Opened(slot.read_if_changed());
        // Another tab's `storage` event may be on its way, and acting without it would undo its work.
        let catch_up = move || {
            if let Some(text) = slot.read_if_changed() {
                self.store().dispatch(store::Action::SavedElsewhere(text));
            }
        };
        let run = move |effect| self.run_store(effect, slot, opponent);
        let store = provided(Store::new(State::new(browser::entropy() as u32), catch_up, run));
        store.dispatch(opened);
        SaveSlot::watch(catch_up);

        let counts_visits = store.select(|state| state.saved().count_visits);
        effect(move || analytics::allow(counts_visits.get()));
        let has_played = store.select(State::has_played);
        effect(move || _ = has_played.get().then(|| HAS_BEGUN.set(&true)));
        self.safety.watch_store(store);
        let is_downloading = opponent.is_downloading();
        effect(move || store.dispatch(store::Action::EngineDownloading(is_downloading.get())));
        set_timeout(move || opponent.warm_up(), WARM_UP_DELAY);
    }

    fn run_store(self, effect: store::Effect, slot: SaveSlot, opponent: Engine) {
        use store::{Action, Effect};
        let store = self.store();
        match effect {
            Effect::Think { id, position, level, seed } => {
                opponent.choose(position, level, seed, move |it| {
                    store.dispatch(Action::Thought(id, it))
                });
            }
            Effect::StopThinking => opponent.cancel(),
            Effect::Pause(id, time) => {
                set_timeout(move || store.dispatch(Action::Paused(id)), appearance::paced(time))
            }
            Effect::ShowBoard if *self.route.read() == Route::Play => {}
            Effect::ShowBoard => self.go(Route::Play),
            Effect::ShowReview(round) => self.go(ReviewLink::from(&*round).into()),
            Effect::Save(text) => {
                if !slot.write(text) {
                    store.dispatch(Action::SaveFailed);
                } else if store.peek(State::is_unsaved) {
                    store.dispatch(Action::SaveSucceeded);
                }
            }
            Effect::RoundsChanged(rounds) => {
                if !rounds.outbox.is_empty() {
                    self.download_library();
                }
                self.tell(&Event::RoundsChanged(rounds));
            }
            Effect::BackupMerged { results, stops_counting } => {
                self.tell(&Event::BackupMerged { results, stops_counting });
            }
            Effect::KeepDamaged(text) => SaveSlot::keep_damaged(&text),
            Effect::SubmitScore { key, score, level } => browser::submit_score(key, score, level),
            Effect::Track(milestone) => analytics::track(milestone),
        }
    }

    /// If that fails, its work waits in local storage until the library is next needed.
    fn download_library(self) {
        spawn_local(async move {
            let started = load_library(self);
            #[cfg(not(debug_assertions))]
            let started = started.await;
            drop(started);
        });
    }
}

/// In a release, the attribute makes this an `async fn` that waits for the later module.
#[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split(later_screens, fallible))]
fn load_library(app: App) -> Result<(), SplitLoaderError> {
    app.library();
    Ok(())
}

/// The stored games.
impl App {
    pub fn library(self) -> LibraryLoop {
        self.feature(Self::start_library)
    }

    fn start_library(self) -> LibraryLoop {
        use library::Action;
        let (store, reader, other_tabs) = (self.store(), Reader::new(), OtherTabs::new());
        let state = Library::new(browser::entropy(), store.peek(|it| it.round().clone()));
        let run = move |effect| self.run_library(effect, reader, other_tabs);
        let library = provided(LibraryLoop::new(state, move || store.prepare(), run));
        library.dispatch(Action::RoundsChanged(Box::new(store.peek(State::rounds))));
        library.dispatch(Action::Recovered(Journal::read().unwrap_or_default()));
        other_tabs.listen(move || library.dispatch(Action::WrittenElsewhere));
        self.listen(move |event| match *event {
            Event::Navigated(ref route) => library.dispatch(Action::Navigated(route.clone())),
            Event::RoundsChanged(ref rounds) => {
                library.dispatch(Action::RoundsChanged(rounds.clone()))
            }
            Event::BackupMerged { results, stops_counting } => {
                let is_stored = !store.peek(State::is_unsaved);
                library.dispatch(Action::SaveMerged { results, stops_counting, is_stored });
            }
            Event::ProgressChanged => {}
        });
        self.safety.watch_library(library);
        library
    }

    fn run_library(
        self,
        effect: library::Effect<Vec<Blob>>,
        reader: Reader,
        other_tabs: OtherTabs,
    ) {
        use library::{Action, Effect};
        let (library, store) = (self.library(), self.store());
        let answered = move |reply| library.dispatch(Action::Answered(reply));
        match effect {
            Effect::Copied(rounds) => store.dispatch(store::Action::Copied(rounds)),
            Effect::Recount(recount) => store.dispatch(Merge::Recount(recount)),
            Effect::MergeSave(saved, recount) => store.dispatch(Merge::Backup(saved, recount)),
            Effect::Resume(round, endings) => store.dispatch(Merge::Resume(round, endings)),
            Effect::Recognised(round) => {
                self.review().dispatch(review::Action::Recognised((&*round).into()))
            }
            Effect::RecordFound(record) => {
                self.review().dispatch(review::Action::RecordFound(record))
            }
            Effect::GatherBackup => {
                self.progress().prepare();
                let saved = Box::new(store.peek(|it| it.saved().clone()));
                let progress = self.progress().peek(StoredProgress::backup);
                library.dispatch(Action::Gathered { saved, progress });
            }
            Effect::MergeProgress { text, cards, erased } => {
                self.progress().dispatch(ProgressAction::Restore { text, cards, erased });
            }
            Effect::ForgetReviews(games) => {
                self.progress().dispatch(ProgressAction::Forget(games.clone()));
                spawn_local(database::forget_reviews(games));
            }
            Effect::Navigate(route) => self.go(route),

            Effect::Load => {
                library.dispatch_later(async { Action::Loaded(database::load().await) })
            }
            Effect::Fetch(keys) => {
                library.dispatch_later(async move { Action::Fetched(database::fetch(&keys).await) })
            }
            Effect::LoadIndex => {
                library.dispatch_later(async { Action::IndexLoaded(database::index().await) })
            }
            Effect::Write(games) => library.dispatch_later(async move {
                Action::Written(database::write(&games).await.inspect(|()| other_tabs.tell()))
            }),
            Effect::Journal(games) => {
                if Journal::update(|text| journal::with(text, &games)) {
                    library.dispatch(Action::Journaled(games.iter().map(Stored::key).collect()));
                }
            }
            Effect::ReadJournal => {
                library.dispatch(Action::Recovered(Journal::read().unwrap_or_default()))
            }
            Effect::Unjournal(games) => {
                _ = Journal::update(|text| Some(journal::without(text, &games)))
            }
            Effect::RetryAfter(pause) => {
                set_timeout(move || library.dispatch(Action::Waited), pause)
            }
            Effect::AskPersistence => persistence::ask(),
            Effect::ReadText(text) => reader.read(vec![transfer::blob_of(&text)], answered),
            Effect::ReadFiles(files) => reader.read(files, answered),
            Effect::Ask(request) => reader.ask(&request),
            Effect::StopReading => reader.stop(),
            Effect::Download { name, text } => transfer::save_file(&name, &text),
        }
    }
}

/// The review.
impl App {
    pub fn review(self) -> ReviewLoop {
        self.feature(Self::start_review)
    }

    fn start_review(self) -> ReviewLoop {
        use review::Action;
        let state = Review::new(browser::entropy(), &Bookmark::REVIEW.read());
        let review = provided(ReviewLoop::new(state, || (), move |effect| self.run_review(effect)));
        self.pool().listen(Client::Review, move |query, heard| {
            review.dispatch(match heard {
                Heard::Progress(progress) => Action::Progressed(query, progress),
                Heard::Answer(answer) => Action::Analysed(query, answer),
            });
        });
        self.listen(move |event| match event {
            Event::Navigated(Route::Review(link)) => self.open_review(link.clone()),
            Event::Navigated(_) => review.dispatch(Action::Left),
            _ => {}
        });
        review
    }

    fn open_review(self, link: ReviewLink) {
        match link.record() {
            Ok(record) => {
                let open = self.store().peek(|it| Open::new(link, record).beside(it.round()));
                self.review().dispatch(review::Action::Open(Box::new(open)));
            }
            // The address stays, so that it can be put right.
            Err(bad) => {
                self.show(Route::Games);
                self.library().dispatch(LibraryAction::LinkFailed(bad));
            }
        }
    }

    fn run_review(self, effect: review::Effect) {
        use review::{Action, Effect};
        let (review, store) = (self.review(), self.store());
        match effect {
            Effect::Analyse(queries) => self.pool().want(Client::Review, &queries),
            Effect::StopAnalysing => self.pool().stop(Client::Review),
            Effect::Opened(subject, record) => {
                self.library().dispatch(LibraryAction::Reviewing(subject, record))
            }
            Effect::KeepEdit { before, after } => {
                self.library().dispatch(LibraryAction::KeepEdit { before, after })
            }
            Effect::LookUp(game) => {
                if let Some(side) = self.progress().peek(|it| it.progress().side_in(&game)) {
                    review.dispatch(Action::SideFound(side.color()));
                }
                spawn_local(async move {
                    if let Some(text) = database::review(&game).await {
                        review.dispatch(Action::ResultsFound(game, text));
                    }
                });
            }
            Effect::KeepResults(game, text) => spawn_local(database::keep_review(game, text)),
            Effect::KeepFigures { game, given, values } => {
                Entry::of_review(&game, given, &values).into_iter().for_each(|it| self.record(it));
            }
            Effect::KeepSide(game, you) => self.record(Entry::side(&game, you)),
            Effect::KeepMiss(ply) => {
                let now = browser::now().minute();
                self.record(self.progress().peek(|it| it.progress().miss(ply, now)));
            }
            Effect::PlayAgain => {
                store.dispatch(store::Action::PlayWith(store.peek(|it| it.saved().settings())));
            }
            Effect::Practise(game) => {
                let usual = store.peek(|it| it.round().settings());
                let settings =
                    Settings { mode: Mode::Practice, color: game.position().turn(), ..usual };
                store.dispatch(store::Action::Continue { game, settings });
            }
            Effect::Navigate(link) => self.go(link.into()),
            Effect::Relink(link) => self.relink(link.into()),
            Effect::Bookmark(text) => Bookmark::REVIEW.write(&text),
        }
    }
}

/// The coach of a practice game.
impl App {
    pub fn coach(self) -> CoachLoop {
        self.feature(Self::start_coach)
    }

    fn start_coach(self) -> CoachLoop {
        use coach::Action;
        let coach =
            provided(CoachLoop::new(Coach::default(), || (), move |effect| self.run_coach(effect)));
        self.pool().listen(Client::Coach, move |query, heard| {
            if let Heard::Answer(answer) = heard {
                coach.dispatch(Action::Analysed(query, answer));
            }
        });
        let turn = self.store().select(|state| {
            let round = Some(state.round()).filter(|it| it.settings().mode == Mode::Practice)?;
            Some((round.seed(), Turn::of(round.game(), round.settings().color, state.held())?))
        });
        effect(move || {
            let turn = turn.get().filter(|_| *self.route.read() == Route::Play);
            coach.dispatch(turn.map_or(Action::Left, |(seed, turn)| Action::Saw(seed, turn)));
        });
        coach
    }

    fn run_coach(self, effect: coach::Effect) {
        use coach::Effect;
        match effect {
            Effect::Analyse(query) => self.pool().want(Client::Coach, query.as_slice()),
            Effect::StopAnalysing => self.pool().stop(Client::Coach),
            Effect::Release(ply) => self.store().dispatch(store::Action::Release(ply)),
            Effect::Undo => self.store().dispatch(store::Action::Undo),
        }
    }
}

/// The position editor.
impl App {
    /// A new one, which lasts as long as the component that asks. It follows the address, and keeps
    /// it current.
    pub fn open_setup(self) -> SetupLoop {
        let linked = memo(move || match *self.route.read() {
            Route::Setup(position) => position.ok(),
            _ => None,
        });
        let state = Setup::new(linked.get_untracked().unwrap_or(Position::START));
        let editor =
            SetupLoop::new(state, || (), move |setup::Effect::Relink(route)| self.relink(route));
        effect(move || {
            let is_news = |&it: &Position| editor.peek(Setup::route) != Route::Setup(Ok(it));
            if let Some(position) = linked.get().filter(is_news) {
                editor.dispatch(setup::Action::Load(position));
            }
        });
        editor
    }
}

/// The player's progress.
impl App {
    pub fn progress(self) -> ProgressLoop {
        self.feature(Self::start_progress)
    }

    fn record(self, entry: Entry) {
        self.progress().dispatch(ProgressAction::Record(entry));
    }

    fn start_progress(self) -> ProgressLoop {
        let read = move || self.progress().dispatch(ProgressAction::Read(ProgressSlot::read()));
        let run = move |effect| self.run_progress(effect);
        let progress = provided(ProgressLoop::new(StoredProgress::default(), read, run));
        self.sync_progress();
        ProgressSlot::watch(move || self.sync_progress());
        self.safety.watch_progress(progress, move || self.sync_progress());
        progress
    }

    /// Takes in what another tab has saved and the cards of an earlier save, and tries again a write
    /// that failed.
    fn sync_progress(self) {
        let cards = self.store().peek(|state| state.saved().old_cards.clone());
        self.progress().dispatch(ProgressAction::AddOldCards(cards));
    }

    fn run_progress(self, effect: ProgressEffect) {
        let progress = self.progress();
        let is_stored = progress.peek(StoredProgress::is_stored);
        match effect {
            ProgressEffect::Write { text, damaged } => {
                let is_written = ProgressSlot::write(&text, damaged.as_deref());
                progress.dispatch(ProgressAction::Written(is_written));
            }
            ProgressEffect::Changed => {
                persistence::ask();
                self.tell(&Event::ProgressChanged);
            }
            ProgressEffect::CardsAdded(cards) if is_stored => {
                self.store().dispatch(store::Action::CardsMoved(cards))
            }
            ProgressEffect::CardsAdded(_) => {}
            ProgressEffect::Restored(news) => {
                self.library().dispatch(LibraryAction::ProgressMerged { news, is_stored });
            }
        }
    }
}

/// Learn, and the reviewing of games in the background.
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
        self.listen(move |event| match event {
            Event::Navigated(Route::Learn(place)) => learn.dispatch(Action::Visited(place.clone())),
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
            let rows = app.library().select(|library| match library.rows() {
                Contents::Whole(rows) => Some((rows.to_vec(), library.deleted_rows().to_vec())),
                Contents::Loading | Contents::Partial(_) => None,
            });
            let known = Memo::new(move |_| {
                rows.read().as_ref().map(|(listed, deleted)| {
                    let deleted = deleted.iter().map(|row| row.game.game().clone());
                    (Vec::from_iter(listed.iter().filter_map(kept_game)), Vec::from_iter(deleted))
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

/// Nothing for play from a position, which may be a few moves or the same ending many times, or for
/// practice, in which the coach has had a hand.
fn kept_game(Row { game, is_on_board, .. }: &Row) -> Option<KeptGame> {
    let round = game.round();
    // Reviewing the game in progress would be a hint.
    let you = round.and_then(|it| it.settings().own_side()).filter(|_| !is_on_board);
    let kept =
        || KeptGame { game: game.game().clone(), given: game.given(), you, time: game.time() };
    round.is_none_or(|it| !it.is_played_on() && it.settings().mode != Mode::Practice).then(kept)
}

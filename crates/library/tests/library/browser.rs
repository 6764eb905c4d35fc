//! A stand-in for the page, with local storage, a database and the reader.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};

use reversi_engine::{Color, Level, Square};
use reversi_library::{
    Contents, Effect, Filter, Index, Library, Page, Row, StorageFault, Stored, journal,
};
use reversi_messages::msg;
use reversi_reader::GameList;
use reversi_reducer::{Now, Reducer};
use reversi_review::{self as review, Open, Review};
use reversi_route::{ReviewLink, Route};
use reversi_save::{GameId, Labels, Mode, Saved, Settings, Tally};
use reversi_store::{self as store, Merge, State, TurnId};

pub type Action = reversi_library::Action<()>;

/// Dark wins 13-0.
pub const WIPEOUT: &str = "f5f4c3c6c5d6f3c4c7";
/// Dark wins 14-1.
pub const EARLY_END: &str = "f5f4c3e6f7g6g4e8g8g5h5";
pub const SAVE_1: &str = include_str!("../../../save/tests/data/save-v1.json");

thread_local! {
    /// One clock for every browser of a test.
    static CLOCK: Cell<u64> = const { Cell::new(1_800_000_000_000) };
}

fn now() -> Now {
    Now::new(CLOCK.replace(CLOCK.get() + 1), "2027-01-15")
}

pub fn let_days_pass(days: u64) {
    CLOCK.set(CLOCK.get() + days * 24 * 60 * 60 * 1000);
}

pub struct Browser {
    pub store: State,
    pub library: Library,
    pub review: Review,
    pub route: Route,
    pub local: Option<String>,
    pub journal: String,
    pub database: BTreeMap<GameId, String>,
    /// The progress in Learn, which a backup's replaces if there is room.
    pub progress: Option<String>,
    /// Only [`StorageFault::Refused`] lets the database be read.
    pub fault: Option<StorageFault>,
    /// While this is set, the database and the reader answer nothing.
    pub is_stalled: bool,
    /// The library's effects so far.
    pub effects: Vec<Effect<()>>,
    /// What the embedding page has been told.
    pub scores: Vec<u32>,
    reader: GameList,
    waiting: VecDeque<Effect<()>>,
    /// While effects are being run.
    queue: Option<VecDeque<Task>>,
    turn: TurnId,
}

enum Task {
    Store(store::Effect),
    Library(Effect<()>),
    Review(review::Effect),
}

impl Browser {
    /// Every store has the same entropy, so nothing here can depend on seeds being different.
    pub fn new() -> Self {
        Self {
            store: State::new(1),
            library: Library::new(now().time, Saved::new(1).round),
            review: Review::new(now().time, "", 1),
            route: Route::Play,
            queue: None,
            local: None,
            journal: String::new(),
            database: BTreeMap::new(),
            progress: Some("{}".to_owned()),
            fault: None,
            is_stalled: false,
            effects: Vec::new(),
            scores: Vec::new(),
            reader: GameList::default(),
            waiting: VecDeque::new(),
            turn: TurnId::default(),
        }
    }

    pub fn with_save(text: &str) -> Self {
        let mut browser = Self { local: Some(text.to_owned()), ..Self::new() };
        browser.reload();
        browser
    }

    pub fn reload(&mut self) {
        (self.store, self.route) = (State::new(1), Route::Play);
        (self.library, self.review) =
            (Library::new(now().time, self.store.round().clone()), Review::new(now().time, "", 1));
        self.waiting.clear();
        self.dispatch(store::Action::Opened(self.local.clone()));
        self.send(Action::Recovered(self.journal.clone()));
    }

    pub fn dispatch<A>(&mut self, action: A)
    where
        State: Reducer<A, Effect = store::Effect>,
    {
        let effects = self.store.update(action, &now());
        self.run(effects.into_iter().map(Task::Store));
    }

    pub fn send(&mut self, action: Action) {
        let effects = self.library.update(action, &now());
        self.run(effects.into_iter().map(Task::Library));
    }

    pub fn tell_review(&mut self, action: review::Action) {
        let effects = self.review.update(action, &now());
        self.run(effects.into_iter().map(Task::Review));
    }

    /// Effects run in the order that they were asked for, and then the database and the reader answer.
    fn run(&mut self, tasks: impl Iterator<Item = Task>) {
        if let Some(queue) = &mut self.queue {
            return queue.extend(tasks);
        }
        self.queue = Some(tasks.collect());
        while let Some(task) = self.queue.as_mut().and_then(VecDeque::pop_front) {
            match task {
                Task::Store(effect) => self.run_store(effect),
                Task::Library(effect) => self.run_library(effect),
                Task::Review(effect) => self.run_review(effect),
            }
        }
        self.queue = None;
        while let Some(effect) = (!self.is_stalled).then(|| self.waiting.pop_front()).flatten() {
            self.answer(effect).into_iter().for_each(|action| self.send(action));
        }
    }

    fn run_store(&mut self, effect: store::Effect) {
        match effect {
            store::Effect::Save(text) => self.local = Some(text),
            store::Effect::Think { id, .. } => self.turn = id,
            store::Effect::SubmitScore { score, .. } => self.scores.push(score),
            store::Effect::ShowBoard => self.visit("#play"),
            store::Effect::RoundsChanged(rounds) => self.send(Action::RoundsChanged(rounds)),
            store::Effect::BackupMerged { results, stops_counting } => {
                self.send(Action::SaveMerged {
                    results,
                    stops_counting,
                    is_stored: !self.store.is_unsaved(),
                });
            }
            _ => {}
        }
    }

    fn run_review(&mut self, effect: review::Effect) {
        match effect {
            review::Effect::Opened(subject, record) => {
                self.send(Action::Reviewing(subject, record))
            }
            review::Effect::KeepEdit { before, after } => {
                self.send(Action::KeepEdit { before, after })
            }
            review::Effect::Navigate(link) | review::Effect::Relink(link) => {
                self.visit(&link.href())
            }
            _ => {}
        }
    }

    fn run_library(&mut self, effect: Effect<()>) {
        self.effects.push(effect.clone());
        match effect {
            Effect::Copied(rounds) => self.dispatch(store::Action::Copied(rounds)),
            Effect::Recount(recount) => self.dispatch(Merge::Recount(recount)),
            Effect::MergeSave(saved, recount) => self.dispatch(Merge::Backup(saved, recount)),
            Effect::Resume(round, endings) => self.dispatch(Merge::Resume(round, endings)),
            Effect::Recognised(round) => {
                self.tell_review(review::Action::Recognised((&*round).into()))
            }
            Effect::RecordFound(record) => self.tell_review(review::Action::RecordFound(record)),
            Effect::Navigate(route) => self.visit(&route.href()),
            Effect::Journal(games) => {
                if let Some(text) = journal::with(&self.journal, &games) {
                    self.journal = text;
                    self.send(Action::Journaled(games.iter().map(Stored::key).collect()));
                }
            }
            Effect::ReadJournal => self.send(Action::Recovered(self.journal.clone())),
            Effect::Unjournal(games) => self.journal = journal::without(&self.journal, &games),
            effect => self.waiting.push_back(effect),
        }
    }

    fn answer(&mut self, effect: Effect<()>) -> Option<Action> {
        let fault = self.fault.filter(|&fault| fault != StorageFault::Refused);
        let read_of = |texts: Vec<&str>| fault.map_or_else(|| Ok(texts.join("\n")), Err);
        let texts = self.database.values().map(String::as_str);
        Some(match effect {
            Effect::Load => Action::Loaded(read_of(texts.collect())),
            Effect::Fetch(keys) => {
                let texts = keys.iter().filter_map(|key| Some(self.database.get(key)?.as_str()));
                Action::Fetched(read_of(texts.collect()))
            }
            Effect::LoadIndex => {
                let mut index = Index::default();
                texts.filter_map(Stored::from_text).for_each(|game| index.insert(&game));
                Action::IndexLoaded(read_of(vec![&index.to_string()]))
            }
            Effect::Write(games) => {
                for game in games.iter().filter(|_| self.fault.is_none()) {
                    let game = game.over(self.database.get(&game.key()).map(String::as_str));
                    self.database.extend(game.map(|game| (game.key(), game.to_text())));
                }
                Action::Written(self.fault.map_or(Ok(()), Err))
            }
            Effect::GatherBackup => Action::Gathered {
                saved: Box::new(self.store.saved().clone()),
                progress: Ok(self.progress.clone()?),
            },
            Effect::MergeProgress { text, .. } => {
                let is_news = text.is_some() && self.progress != text;
                self.progress = self.progress.take().map(|ours| text.unwrap_or(ours));
                let news = Vec::from_iter(is_news.then(|| msg!("restored-progress")));
                Action::ProgressMerged { news, is_stored: self.progress.is_some() }
            }
            Effect::ReadText(text) => Action::Answered(Some(self.reader.read(&[text.as_bytes()]))),
            Effect::Ask(request) => Action::Answered(Some(self.reader.answer(request))),
            _ => return None,
        })
    }

    /// The fault is over, and so is the pause before the next try.
    pub fn mend(&mut self) {
        (self.fault, self.is_stalled) = (None, false);
        self.send(Action::Waited);
    }

    /// Lets this tab see what `other` has written.
    pub fn hear_from(&mut self, other: &Self) {
        self.database.clone_from(&other.database);
        self.send(Action::WrittenElsewhere);
    }

    pub fn visit(&mut self, href: &str) {
        self.route = Route::from_href(href);
        match self.route.clone() {
            Route::Review(link) => {
                let open = Open::new(link.clone(), link.record().unwrap());
                self.tell_review(review::Action::Open(Box::new(open.beside(self.store.round()))));
            }
            route => {
                self.tell_review(review::Action::Left);
                if route == Route::Games {
                    self.dispatch(store::Action::ForgetAbandoned);
                }
                self.send(Action::Navigated(route));
            }
        }
    }

    /// The link that shows must be to the newest game, by its key.
    pub fn assert_reviews(&mut self, moves: &str) {
        let href = self.route.href();
        assert_eq!(href, format!("#game={moves}&id={}", self.rows()[0].key));
        self.visit(&href);
    }

    pub fn review_live_game(&mut self) {
        self.visit(&ReviewLink::from(self.store.round()).href());
    }

    /// Starts a game against Medium, as `color`.
    pub fn start(&mut self, color: Color) {
        self.start_with(Settings { color, level: Level::Medium, ..Settings::default() });
    }

    pub fn start_two_players(&mut self) {
        self.start_with(Settings { mode: Mode::TwoPlayers, ..Settings::default() });
    }

    pub fn start_with(&mut self, settings: Settings) {
        self.dispatch(store::Action::NewGame);
        self.dispatch(store::Action::Choose(settings));
    }

    pub fn play(&mut self, transcript: &str) {
        for at in (0..transcript.len()).step_by(2) {
            self.play_square(transcript[at..at + 2].parse().unwrap());
        }
    }

    /// By a tap for a person, and by a reply for the computer.
    pub fn play_square(&mut self, square: Square) {
        if self.store.round().awaits_person() {
            self.dispatch(store::Action::Play(square));
        } else {
            self.dispatch(store::Action::Thought(self.turn, Ok(square)));
            self.dispatch(store::Action::Paused(self.turn));
        }
        assert_eq!(self.store.round().game().moves().last(), Some(&square));
    }

    /// Returns what the player is told, if anything.
    pub fn import(&mut self, text: &str) -> String {
        self.visit("#games");
        self.send(Action::Typed(text.to_owned()));
        self.send(Action::Import(reversi_library::Input::Typed));
        self.outcome()
    }

    pub fn outcome(&self) -> String {
        let message = self.library.outcome().map(|it| it.message(self.library.is_import_kept()));
        message.map(|it| it.to_string()).unwrap_or_default()
    }

    /// The name and the text of the file that `action` saves.
    pub fn download(&mut self, action: Action) -> (String, String) {
        self.visit("#games");
        self.effects.clear();
        self.send(action);
        match self.effects.iter().find(|effect| matches!(effect, Effect::Download { .. })) {
            Some(Effect::Download { name, text }) => (name.clone(), text.clone()),
            other => panic!("{other:?}"),
        }
    }

    pub fn backup(&mut self) -> String {
        self.download(Action::ExportBackup).1
    }

    pub fn page(&self) -> Page {
        match self.library.page() {
            Contents::Whole(page) | Contents::Partial(page) => page,
            Contents::Loading => panic!("the games are not loaded"),
        }
    }

    pub fn deleted(&mut self) -> Vec<Row> {
        self.visit("#games");
        self.library.deleted_rows().to_vec()
    }

    /// Deletes the newest game, and returns its key.
    pub fn delete_newest(&mut self) -> GameId {
        let key = self.rows()[0].key;
        self.send(Action::Delete(vec![key]));
        key
    }

    /// Edits the newest game.
    pub fn relabel(&mut self, change: impl FnOnce(&mut Labels)) {
        let row = self.rows().remove(0);
        let mut labels = row.game.labels().clone();
        change(&mut labels);
        self.edit(row.key, labels);
    }

    /// Those of the only game.
    pub fn labels(&mut self) -> Labels {
        let rows = self.rows();
        assert_eq!(rows.len(), 1, "{rows:#?}");
        rows[0].game.labels().clone()
    }

    /// Every page of the list.
    pub fn rows(&mut self) -> Vec<Row> {
        self.visit("#games");
        let mut rows = Vec::new();
        for number in 0.. {
            self.send(Action::TurnTo(number));
            match self.page() {
                page if page.number == number => rows.extend(page.rows),
                _ => break,
            }
        }
        rows
    }

    pub fn edit(&mut self, key: GameId, typed: Labels) {
        let row = self.rows().into_iter().find(|row| row.key == key).unwrap();
        self.send(Action::Edit { shown: row.game.labels().clone(), game: row.game, typed });
    }

    pub fn moves(&mut self) -> Vec<String> {
        self.rows().iter().map(|row| row.game.game().transcript()).collect()
    }

    pub fn filter(&mut self, change: impl FnOnce(&mut Filter)) -> Vec<Row> {
        let mut filter = Filter::default();
        change(&mut filter);
        self.send(Action::Filter(filter));
        self.rows()
    }

    pub fn overall(&self) -> Tally {
        self.store.saved().results().overall()
    }
}

pub fn pgn(dark: &str, light: &str, date: &str, moves: &str) -> String {
    format!("[Date \"{date}\"]\n[Black \"{dark}\"]\n[White \"{light}\"]\n\n{moves} *\n\n")
}

//! A stand-in for the page, with local storage, a database and a reader for short inputs.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};

use reversi_engine::{Color, Level, Square};
use reversi_library::protocol::{Candidate, Reply};
use reversi_library::{
    Contents, Effect, Filter, Index, Library, Page, Row, StorageFault, Stored, journal,
};
use reversi_messages::msg;
use reversi_store::{
    self as store, GameId, Labels, Mode, Now, Saved, Settings, State, Tally, TurnId,
};

pub type Action = reversi_library::Action<()>;

/// Dark wins 13-0.
pub const WIPEOUT: &str = "f5f4c3c6c5d6f3c4c7";
/// Dark wins 14-1.
pub const EARLY_END: &str = "f5f4c3e6f7g6g4e8g8g5h5";
pub const SAVE_1: &str = include_str!("../../../store/tests/data/save-v1.json");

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
    waiting: VecDeque<Effect<()>>,
    turn: TurnId,
}

impl Browser {
    /// Every one has the same entropy, so nothing here can depend on seeds being different.
    pub fn new() -> Self {
        Self {
            store: State::new(1),
            library: Library::new(1, &now()),
            local: None,
            journal: String::new(),
            database: BTreeMap::new(),
            progress: Some("{}".to_owned()),
            fault: None,
            is_stalled: false,
            effects: Vec::new(),
            scores: Vec::new(),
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
        (self.store, self.library) = (State::new(1), Library::new(1, &now()));
        self.waiting.clear();
        self.dispatch(store::Action::Opened(self.local.clone()));
        self.send(Action::Recovered(self.journal.clone()));
    }

    pub fn dispatch(&mut self, action: store::Action) {
        for effect in self.store.update(action, &now()) {
            match effect {
                store::Effect::Save(text) => self.local = Some(text),
                store::Effect::Think { id, .. } => self.turn = id,
                store::Effect::SubmitScore { score, .. } => self.scores.push(score),
                _ => {}
            }
        }
        self.send(Action::StoreChanged);
    }

    pub fn send(&mut self, action: Action) {
        for effect in self.library.update(action, &self.store, &now()) {
            self.effects.push(effect.clone());
            match effect {
                Effect::Store(action) => self.dispatch(action),
                Effect::Navigate(href) => self.visit(&href),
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
        while let Some(effect) = (!self.is_stalled).then(|| self.waiting.pop_front()).flatten() {
            self.answer(effect).into_iter().for_each(|action| self.send(action));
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
            Effect::ReadProgress => Action::ProgressRead(Ok(self.progress.clone()?)),
            Effect::MergeProgress { text, .. } => {
                let is_news = text.is_some() && self.progress != text;
                self.progress = self.progress.take().map(|ours| text.unwrap_or(ours));
                let news = Vec::from_iter(is_news.then(|| msg!("restored-progress")));
                Action::ProgressMerged { news, is_stored: self.progress.is_some() }
            }
            Effect::ReadText(text) => Action::Answered(Some(read(text))),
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
        self.dispatch(store::Action::Navigated(href.to_owned()));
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

fn read(text: String) -> Reply {
    if Saved::is_save(&text) {
        return Reply::Backup(text);
    }
    let mut games = Vec::new();
    let take = |_, entry| games.push(Candidate::new(games.len() + 1, entry));
    match reversi_records::read(&[text.as_bytes()], take) {
        Ok(()) => Reply::Read(games),
        Err(error) => Reply::Refused(error.message()),
    }
}

pub fn pgn(dark: &str, light: &str, date: &str, moves: &str) -> String {
    format!("[Date \"{date}\"]\n[Black \"{dark}\"]\n[White \"{light}\"]\n\n{moves} *\n\n")
}

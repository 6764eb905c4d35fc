//! A stand-in for the page: it runs the effects, and lets a test decide when their results arrive.

use std::sync::LazyLock;

use reversi_engine::{Color, Game, Square, Weights, analyse};
use reversi_learn::progress::{Card, History};
use reversi_learn::{
    Action, Effect, Learn, Material, Offer, Phase, Player, PlayerAction, Progress, Sitting,
    Suggestion,
};
use reversi_reducer::{Now, Reducer};
use reversi_route::Route;
use reversi_save::Settings;

pub static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../../../../public/weights.bin")).unwrap()
});

pub const ENDINGS: &str = include_str!("../../../../public/puzzles.tsv");

pub static MATERIAL: LazyLock<Material> = LazyLock::new(|| {
    Material::read(ENDINGS, include_str!("../../../../public/themes.tsv")).unwrap()
});

pub struct Tab {
    pub learn: Learn,
    /// The game that was last asked for.
    pub played: Option<(Game, Settings)>,
    pub practice: Option<(Game, Color, Vec<Game>)>,
    pub progress: Progress,
    pub now: Now,
    /// Questions to the engine and pauses that have yet to be answered, oldest first.
    pub in_flight: Vec<Effect>,
    route: Route,
    bookmark: String,
}

impl Tab {
    pub fn at(href: &str) -> Self {
        let mut tab = Self {
            learn: Learn::new(MATERIAL.clone(), 1, ""),
            played: None,
            practice: None,
            route: Route::Play,
            progress: Progress::default(),
            now: Now::new(1_800_000_000_000, "2027-01-15"),
            in_flight: Vec::new(),
            bookmark: String::new(),
        };
        tab.send(Action::HistoryChanged(History::default()));
        tab.go(href);
        tab
    }

    pub fn reload(&mut self) {
        self.learn = Learn::new(MATERIAL.clone(), 1002, &self.bookmark);
        self.in_flight.clear();
        self.go(&self.href());
        self.settle();
    }

    pub fn href(&self) -> String {
        self.route.href()
    }

    pub fn go(&mut self, href: &str) {
        self.route = Route::from_href(href);
        match self.route.clone() {
            Route::Learn(place) => self.send(Action::Visited(place)),
            _ => self.send(Action::Left),
        }
    }

    pub fn send(&mut self, action: Action) {
        self.tell_of_progress();
        for effect in self.learn.update(action, &self.now) {
            match effect {
                Effect::Navigate(route) => self.go(&route.href()),
                Effect::PlayWith(settings) => self.played = Some((Game::default(), settings)),
                Effect::PlayOn(game, settings) => self.played = Some((game, settings)),
                Effect::Practise { game, side, lines } => self.practice = Some((game, side, lines)),
                Effect::Edit(edit) => _ = self.progress.edit_repertoire(edit, None, self.now.time),
                Effect::Record(entry) => self.progress.record(entry, self.now.time),
                Effect::Bookmark(text) => self.bookmark = text,
                Effect::Analyse(None) | Effect::StopAnalysing => {}
                slow @ (Effect::Analyse(_) | Effect::Pause(..)) => self.in_flight.push(slow),
            }
        }
        self.tell_of_progress();
    }

    fn tell_of_progress(&mut self) {
        let progress = Action::ProgressChanged(self.progress.clone().into());
        assert_eq!(self.learn.update(progress, &self.now), []);
    }

    /// Lets the oldest thing in flight arrive, and returns whether there was one.
    pub fn wait(&mut self) -> bool {
        match (!self.in_flight.is_empty()).then(|| self.in_flight.remove(0)) {
            Some(Effect::Analyse(Some(query))) => {
                self.send(Action::Analysed(
                    query,
                    Ok(analyse(query.position, query.effort, &WEIGHTS)),
                ));
            }
            Some(Effect::Pause(id, _)) => self.send(Action::Paused(id)),
            _ => return false,
        }
        true
    }

    pub fn settle(&mut self) {
        while self.wait() {}
    }

    /// Acts on the board, and waits for all that follows.
    pub fn act(&mut self, action: PlayerAction) {
        self.send(Action::Player(action));
        self.settle();
    }

    pub fn play(&mut self, squares: &str) {
        for name in squares.split(' ') {
            self.act(PlayerAction::Play(square(name)));
        }
    }

    /// Asks for the answer, and plays it.
    pub fn play_the_answer(&mut self) {
        self.act(PlayerAction::ShowAnswer);
        self.act(PlayerAction::Play(self.signs("better")[0]));
    }

    /// Goes through any scenes, up to the question.
    pub fn watch(&mut self) {
        while self.player().phase() == Phase::Watching {
            self.act(PlayerAction::Proceed);
        }
    }

    pub fn solve_task(&mut self) {
        self.watch();
        while self.player().phase() != Phase::Solved {
            self.play_the_answer();
        }
        self.send(Action::Next);
    }

    pub fn solve_all(&mut self) {
        while self.sitting().player().is_some() {
            self.solve_task();
        }
    }

    pub fn sitting(&self) -> &Sitting {
        self.learn.sitting().expect("the place has tasks")
    }

    pub fn player(&self) -> &Player {
        self.sitting().player().expect("a task is on the board")
    }

    pub fn signs(&self, kind: &str) -> Vec<Square> {
        self.player().marks().iter().filter(|it| it.kind.id() == kind).map(|it| it.square).collect()
    }

    pub fn news(&self) -> String {
        self.learn.news(&self.now).unwrap().to_string()
    }

    pub fn suggestion(&self) -> Suggestion {
        self.learn.suggestion().expect("the player's games are known")
    }

    pub fn cards(&self) -> Vec<Card> {
        self.progress.cards().collect()
    }

    /// Takes the first way on from a sitting that is over, and returns its label.
    pub fn take_first_offer(&mut self) -> String {
        self.take(self.learn.summary(&self.now).unwrap().offers.remove(0))
    }

    pub fn take(&mut self, offer: Offer) -> String {
        let label = match offer {
            Offer::Link(label, route) => {
                self.go(&route.href());
                label
            }
            Offer::Button(label, action) => {
                self.send(action);
                label
            }
        };
        label.to_string()
    }
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

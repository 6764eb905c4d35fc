//! A stand-in for the page: it runs the effects, and lets a test decide when their results arrive.

use std::sync::LazyLock;

use reversi_engine::{Square, Weights, analyse};
use reversi_learn::progress::Card;
use reversi_learn::{
    Action, Context, Effect, Learn, Material, Offer, Place, Player, PlayerAction, Progress, Sitting,
};
use reversi_store::{self as store, Now, Route, State};

pub static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../../../../public/weights.bin")).unwrap()
});

pub const ENDINGS: &str = include_str!("../../../../public/puzzles.tsv");

pub static MATERIAL: LazyLock<Material> = LazyLock::new(|| {
    Material::read(ENDINGS, include_str!("../../../../public/themes.tsv")).unwrap()
});

pub struct Tab {
    pub learn: Learn,
    pub store: State,
    pub progress: Progress,
    pub now: Now,
    /// Questions to the engine and pauses that have yet to be answered, oldest first.
    pub in_flight: Vec<Effect>,
    bookmark: String,
}

impl Tab {
    pub fn at(href: &str) -> Self {
        let mut tab = Self {
            learn: Learn::new(MATERIAL.clone(), 1, ""),
            store: State::new(1),
            progress: Progress::default(),
            now: Now::new(1_800_000_000_000, "2027-01-15"),
            in_flight: Vec::new(),
            bookmark: String::new(),
        };
        tab.go(href);
        tab
    }

    pub fn reload(&mut self) {
        let (href, save) = (self.href(), self.store.saved().write());
        (self.learn, self.store) =
            (Learn::new(MATERIAL.clone(), 1002, &self.bookmark), State::new(2));
        self.in_flight.clear();
        self.tell_store(store::Action::Opened(Some(save)));
        self.go(&href);
        self.settle();
    }

    pub fn href(&self) -> String {
        format!("#{}", self.store.fragment())
    }

    pub fn go(&mut self, href: &str) {
        self.tell_store(store::Action::Navigated(href.to_owned()));
        self.send(match self.store.route() {
            Route::Practice => Action::Visited(Place::from_fragment(self.store.fragment())),
            _ => Action::Left,
        });
    }

    /// The store's own analyses are answered at once.
    pub fn tell_store(&mut self, action: store::Action) {
        for effect in self.store.update(action, &self.now) {
            if let store::Effect::Analyse(query) = effect {
                let analysis = analyse(query.position, query.effort, &WEIGHTS);
                self.tell_store(store::Action::Analysed(query, Ok(analysis)));
            }
        }
    }

    pub const fn context(&self) -> Context<'_> {
        Context::new(&self.store, &self.progress, &self.now)
    }

    pub fn send(&mut self, action: Action) {
        let context = Context::new(&self.store, &self.progress, &self.now);
        for effect in self.learn.update(action, context) {
            match effect {
                Effect::Navigate(href) => self.go(&href),
                Effect::Store(action) => self.tell_store(action),
                Effect::Record(entry) => self.progress.record(entry, self.now.time),
                Effect::Bookmark(text) => self.bookmark = text,
                slow => self.in_flight.push(slow),
            }
        }
    }

    /// Lets the oldest thing in flight arrive, and returns whether there was one.
    pub fn wait(&mut self) -> bool {
        match (!self.in_flight.is_empty()).then(|| self.in_flight.remove(0)) {
            Some(Effect::Analyse(query)) => {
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
        let summary = || Some(self.learn.summary(self.context())?.text);
        self.sitting().news().or_else(summary).unwrap().to_string()
    }

    pub fn cards(&self) -> Vec<Card> {
        self.progress.cards().collect()
    }

    /// Takes the first way on from a sitting that is over, and returns its label.
    pub fn take_first_offer(&mut self) -> String {
        self.take(self.learn.summary(self.context()).unwrap().offers.remove(0))
    }

    pub fn take(&mut self, offer: Offer) -> String {
        let label = match offer {
            Offer::Link(label, href) => {
                self.go(&href);
                label
            }
            Offer::Button(label, action) => {
                self.send(action);
                label
            }
            other => panic!("{other:?} is not known here"),
        };
        label.to_string()
    }
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

//! A stand-in for the page: an address, a pool of analysts, and some games to review.

use std::sync::LazyLock;

use reversi_analysis::{Order, Query, Queue};
use reversi_engine::{Game, Position, Square, Weights, analyse};
use reversi_records::GameRecord;
use reversi_reducer::{Now, Reducer};
use reversi_review::{Action, Command, Effect, Open, Review};
use reversi_route::{ReviewLink, Route};
use reversi_save::{Mode, Round, Saved, Settings};
use reversi_store::{self as store, State};

/// Dark wins 13-0.
pub const WIPEOUT: &str = "f5f4c3c6c5d6f3c4c7";
/// Dark has to pass after these moves.
pub const DARK_PASSES: &str = "f5f6d3g5h5h4f7h6";
pub const DRAW: &str = "f5f6e6f4c3d7e7d6e3c5c6b5g3f7b4c4g5d3e8g4d2f2d8c8b3c7f3h6f1c2\
                        d1a4b8a3f8g6h3e2e1h4b6c1b1a7b2a1a2h2h5g2h1g1h7g7a6a5h8g8a8b7";

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../../../../public/weights.bin")).unwrap()
});

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn game(transcript: &str) -> Game {
    Game::from_moves(Position::START, Game::read_transcript(transcript).flatten()).unwrap()
}

/// The last twelve moves of [`DRAW`]. All are best but the ninth, h8, by which Dark turns a win by
/// 6 into a draw. It should have played a8.
pub fn ending() -> Game {
    Game::from_moves(game(&DRAW[..96]).position(), game(DRAW).moves()[48..].to_vec()).unwrap()
}

pub fn href_of(game: Game) -> String {
    ReviewLink::from(&GameRecord::from(game)).href()
}

pub fn answer(query: Query) -> Action {
    Action::Analysed(query, Ok(analyse(query.position, query.effort, &WEIGHTS)))
}

pub fn two_players() -> Settings {
    Settings { mode: Mode::TwoPlayers, ..Settings::default() }
}

/// The round that `start` begins, once these moves are played by whoever is to move.
pub fn played(start: store::Action, transcript: &str) -> Round {
    let (mut state, now) = (State::new(1), Now::new(transcript.len() as u64, ""));
    let mut effects = state.update(start, &now);
    for square in Game::read_transcript(transcript).flatten() {
        effects = match effects.last() {
            Some(&store::Effect::Pause(id, _)) => {
                state.update(store::Action::Thought(id, Ok(square)), &now);
                state.update(store::Action::Paused(id), &now)
            }
            _ => state.update(store::Action::Play(square), &now),
        };
    }
    assert!(state.round().game().transcript().ends_with(transcript));
    state.round().clone()
}

pub struct Tab {
    review: Review,
    pub live: Round,
    pub href: String,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    /// Every search that was started, in order.
    pub queries: Vec<Query>,
    queue: Queue<()>,
    workers: usize,
}

impl Tab {
    pub fn new() -> Self {
        Self::with(1, "")
    }

    pub fn with(workers: usize, bookmark: &str) -> Self {
        let (review, live, queue) =
            (Review::new(1, bookmark, workers), Saved::new(1).round, Queue::new(workers));
        Self {
            review,
            live,
            href: String::new(),
            effects: Vec::new(),
            queries: Vec::new(),
            queue,
            workers,
        }
    }

    pub fn at(href: &str) -> Self {
        let mut tab = Self::new();
        tab.visit(href);
        tab
    }

    pub const fn review(&self) -> &Review {
        &self.review
    }

    /// Returns what the workers are told. The news of a search that they have stopped never comes.
    pub fn send(&mut self, action: Action) -> Vec<Order> {
        if let Action::Analysed(query, _) | Action::Progressed(query, _) = action {
            let worker = (0..self.workers).find(|&it| self.queue.job(it) == Some(((), query)));
            let Some(worker) = worker else { return Vec::new() };
            if let Action::Analysed(..) = action {
                self.queue.finish(worker);
            }
        }
        let mut orders = Vec::new();
        for effect in self.review.update(action, &Now::new(0, "")) {
            match &effect {
                Effect::Analyse(queries) => orders.extend(self.queue.want((), queries)),
                Effect::StopAnalysing => orders.extend(self.queue.stop(())),
                Effect::Navigate(link) | Effect::Relink(link) => self.href = link.href(),
                _ => {}
            }
            self.effects.push(effect);
        }
        orders.extend(self.queue.fill());
        for order in &orders {
            if let &Order::Start(_, query) = order {
                self.queries.push(query);
            }
        }
        orders
    }

    pub fn visit(&mut self, href: &str) -> Vec<Order> {
        href.clone_into(&mut self.href);
        let Route::Review(link) = Route::from_href(href) else { return self.send(Action::Left) };
        let open = Open::new(link.clone(), link.record().unwrap()).beside(&self.live);
        self.send(Action::Open(Box::new(open)))
    }

    pub fn open_review(&mut self, game: Game) -> Vec<Order> {
        self.visit(&href_of(game))
    }

    pub fn step(&mut self, commands: &[Command]) {
        commands.iter().for_each(|&command| _ = self.send(Action::Do(command)));
    }

    /// Answers the last query, and returns whether that led to another.
    pub fn answer_one(&mut self) -> bool {
        let asked = self.queries.len();
        self.send(answer(*self.queries.last().expect("an analyst has been asked")));
        self.queries.len() > asked
    }

    pub fn finish_analysis(&mut self) {
        while self.answer_one() {}
    }

    pub fn news(&self) -> Option<String> {
        self.review.news().map(|it| it.to_string())
    }

    /// The text that it was last asked to keep for a reload.
    pub fn bookmark(&self) -> &str {
        let mut texts = self.effects.iter().filter_map(|effect| match effect {
            Effect::Bookmark(text) => Some(text.as_str()),
            _ => None,
        });
        texts.next_back().unwrap_or_default()
    }

    /// The same tab after a reload, once its analysis is finished.
    pub fn reloaded(&self) -> Self {
        let mut tab = Self::with(1, self.bookmark());
        tab.visit(&self.href);
        tab.finish_analysis();
        tab
    }

    /// How many edits the page was asked to keep.
    pub fn edits(&self) -> usize {
        self.effects.iter().filter(|it| matches!(it, Effect::KeepEdit { .. })).count()
    }

    /// The text that it was last asked to keep of a finished review.
    pub fn results(&self) -> Option<String> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::KeepResults(_, text) => Some(text.clone()),
            _ => None,
        })
    }
}

/// A tab with the finished review of [`ending`].
pub fn reviewed_ending() -> Tab {
    let mut tab = Tab::at(&href_of(ending()));
    tab.finish_analysis();
    tab
}

//! A stand-in for the page: it runs the effects, and lets a test decide when their results arrive.

use std::cell::RefCell;
use std::rc::Rc;

use reversi_engine::{Color, Game, Level, Position, Square, choose_move};
use reversi_reducer::{Now, Reducer};
use reversi_save::{BoardChange, Mode, Recount, Round, Saved, Settings, Tally};
use reversi_store::{Action, Effect, Merge, State, TurnId};

/// Dark wins 13-0.
pub const WIPEOUT: &str = "f5f4c3c6c5d6f3c4c7";
/// Dark wins 14-1, with 49 squares empty.
pub const EARLY_END: &str = "f5f4c3e6f7g6g4e8g8g5h5";
/// Dark has to pass after these moves, and Light has c5 or e7.
pub const DARK_PASSES: &str = "f5f6d3g5h5h4f7h6";
pub const DRAW: &str = "f5f6e6f4c3d7e7d6e3c5c6b5g3f7b4c4g5d3e8g4d2f2d8c8b3c7f3h6f1c2\
                        d1a4b8a3f8g6h3e2e1h4b6c1b1a7b2a1a2h2h5g2h1g1h7g7a6a5h8g8a8b7";

pub type Storage = Rc<RefCell<Option<String>>>;

pub struct Tab {
    pub state: State,
    pub storage: Storage,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    /// Replies and ends of pauses that have yet to arrive, oldest first.
    pub in_flight: Vec<Action>,
    /// Goes on by a second with each action.
    pub now: Now,
    last_seen: Option<String>,
    entropy: u32,
}

impl Tab {
    pub fn first_visit() -> Self {
        Self::open(Storage::default(), 1)
    }

    pub fn with(settings: Settings) -> Self {
        let mut tab = Self::first_visit();
        tab.send(Action::Choose(settings));
        tab
    }

    pub fn with_save(text: &str) -> Self {
        Self::open(Rc::new(RefCell::new(Some(text.to_owned()))), 1)
    }

    pub fn open(storage: Storage, entropy: u32) -> Self {
        let last_seen = storage.borrow().clone();
        let opened = Action::Opened(last_seen.clone());
        let (state, effects, in_flight) = (State::new(entropy), Vec::new(), Vec::new());
        let now = Now::new(1_800_000_000_000, "2027-01-15");
        let mut tab = Self { state, storage, effects, in_flight, now, last_seen, entropy };
        tab.send_unaware(opened);
        tab
    }

    pub fn reloaded(&self) -> Self {
        Self::open(self.storage.clone(), self.entropy + 10_000)
    }

    pub fn second_tab(&self) -> Self {
        Self::open(self.storage.clone(), self.entropy + 100_000_000)
    }

    /// Dispatches `action` as the page does, after a look at storage, and returns its effects.
    pub fn send<A>(&mut self, action: A) -> Vec<Effect>
    where
        State: Reducer<A, Effect = Effect>,
    {
        self.catch_up();
        self.send_unaware(action)
    }

    pub fn catch_up(&mut self) {
        let stored = self.storage.borrow().clone();
        if let Some(text) = stored.filter(|text| self.last_seen.as_ref() != Some(text)) {
            self.last_seen = Some(text.clone());
            self.send_unaware(Action::SavedElsewhere(text));
        }
    }

    /// Dispatches `action` before another tab's write has become visible.
    pub fn send_unaware<A>(&mut self, action: A) -> Vec<Effect>
    where
        State: Reducer<A, Effect = Effect>,
    {
        self.now.time += 1000;
        let before = self.state.rounds();
        let mut effects = self.state.update(action, &self.now);
        // Every change to the rounds is told first, and nothing else is.
        if self.state.rounds() != before {
            assert_eq!(effects.remove(0), Effect::RoundsChanged(Box::new(self.state.rounds())));
        }
        for effect in &effects {
            match effect {
                Effect::Save(text) => {
                    self.last_seen = Some(text.clone());
                    self.storage.replace(Some(text.clone()));
                }
                &Effect::Think { id, position, seed, .. } => {
                    let choice = choose_move(position, Level::Easy, seed.into(), None).unwrap();
                    self.in_flight.push(Action::Thought(id, Ok(choice.square)));
                }
                &Effect::Pause(id, _) => self.in_flight.push(Action::Paused(id)),
                _ => {}
            }
        }
        self.effects.extend(effects.iter().cloned());
        effects
    }

    /// Delivers everything in flight, and all that it leads to.
    pub fn settle(&mut self) {
        self.catch_up();
        while !self.in_flight.is_empty() {
            let action = self.in_flight.remove(0);
            self.send(action);
        }
    }

    /// Plays `transcript`, by taps for a person and by replies for the computer.
    pub fn play(&mut self, transcript: &str) {
        for name in transcript.as_bytes().chunks(2) {
            let square = square(str::from_utf8(name).unwrap());
            self.catch_up();
            if self.state.round().awaits_person() {
                self.send(Action::Play(square));
            } else {
                let id = self.turn();
                self.in_flight.clear();
                self.send(Action::Thought(id, Ok(square)));
                self.send(Action::Paused(id));
            }
            assert_eq!(self.state.round().game().moves().last(), Some(&square));
        }
    }

    /// The computer's latest turn.
    pub fn turn(&self) -> TurnId {
        let id = |effect: &Effect| match *effect {
            Effect::Think { id, .. } => Some(id),
            _ => None,
        };
        self.effects.iter().rev().find_map(id).expect("the computer has been asked")
    }

    pub fn moves(&self) -> String {
        self.state.round().game().transcript()
    }

    /// The moves of each round that waits for the library.
    pub fn outbox(&self) -> Vec<String> {
        self.state.saved().outbox.iter().map(|round| round.game().transcript()).collect()
    }

    pub fn headline(&self) -> String {
        self.state.headline().to_string()
    }

    pub fn news(&self) -> String {
        self.state.news().unwrap().to_string()
    }

    pub fn resume(&mut self, round: &Round) -> Vec<Effect> {
        self.send(Merge::Resume(Box::new(round.clone()), Vec::new()))
    }

    /// The save, counted again from the games in its outbox.
    pub fn recounted(&self) -> Saved {
        let (mut saved, rounds) = (self.state.saved().clone(), self.state.saved().outbox.to_vec());
        let results = rounds.iter().filter_map(Round::result).collect();
        saved.recount(Recount {
            results,
            bouts: rounds.iter().filter_map(Round::bout).collect(),
            matches: rounds,
            board: BoardChange::Kept,
            endings: Vec::new(),
        });
        saved
    }

    pub fn overall(&self) -> Tally {
        self.state.saved().results().overall()
    }

    pub fn scores(&self) -> Vec<u32> {
        let score = |effect: &Effect| match *effect {
            Effect::SubmitScore { score, .. } => Some(score),
            _ => None,
        };
        self.effects.iter().filter_map(score).collect()
    }

    pub fn stored(&self) -> String {
        self.storage.borrow().clone().expect("something has been saved")
    }
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn game(transcript: &str) -> Game {
    Game::from_moves(Position::START, Game::read_transcript(transcript).flatten()).unwrap()
}

pub fn tap(name: &str) -> Action {
    Action::Play(square(name))
}

pub fn against(level: Level, color: Color) -> Settings {
    Settings { level, color, ..Settings::default() }
}

pub fn two_players() -> Settings {
    Settings { mode: Mode::TwoPlayers, ..Settings::default() }
}

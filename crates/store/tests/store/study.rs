//! What the tests of review and practice share: an ending, and an analyst to answer for it.

use std::sync::LazyLock;

use reversi_engine::{Game, Position, Weights, analyse};
use reversi_store::{Action, Effect, Query, Review, ReviewAction, Route};

use crate::tab::{DRAW, Tab, square};

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../../../../public/weights.bin")).unwrap()
});

pub fn game(transcript: &str) -> Game {
    let squares = (0..transcript.len()).step_by(2).map(|at| square(&transcript[at..at + 2]));
    Game::from_moves(Position::START, squares).unwrap()
}

/// The last twelve moves of [`DRAW`]. All are best but the ninth, h8, by which Dark turns a win by
/// 6 into a draw. It should have played a8.
pub fn ending() -> Game {
    Game::from_moves(game(&DRAW[..96]).position(), game(DRAW).moves()[48..].to_vec()).unwrap()
}

pub fn answer(query: Query) -> Action {
    Action::Analysed(query, Ok(analyse(query.position, query.effort, &WEIGHTS)))
}

impl Tab {
    pub fn visit(&mut self, route: Route) -> Vec<Effect> {
        self.send(Action::Navigated(route.href()))
    }

    pub fn open_review(&mut self, game: Game) -> Vec<Effect> {
        self.visit(Route::Review(game.into()))
    }

    pub fn review(&self) -> &Review {
        self.state.study().review()
    }

    pub fn step(&mut self, actions: &[ReviewAction]) {
        for &action in actions {
            self.send(Action::Review(action));
        }
    }

    /// Every position sent to the analyst, in order.
    pub fn queries(&self) -> Vec<Query> {
        let query = |effect: &Effect| match *effect {
            Effect::Analyse(query) => Some(query),
            _ => None,
        };
        self.effects.iter().filter_map(query).collect()
    }

    /// Answers the last query, and returns whether that led to another.
    pub fn answer_one(&mut self) -> bool {
        let asked = self.queries();
        self.send(answer(*asked.last().expect("the analyst has been asked")));
        self.queries().len() > asked.len()
    }

    pub fn finish_analysis(&mut self) {
        while self.answer_one() {}
    }
}

/// A tab with the finished review of [`ending`].
pub fn reviewed_ending() -> Tab {
    let mut tab = Tab::first_visit();
    tab.open_review(ending());
    tab.finish_analysis();
    tab
}

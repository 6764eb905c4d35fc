//! The coach of a practice game.

use leptos::prelude::*;
use reversi_coach::{self as coach, Coach, Turn};
use reversi_route::Route;
use reversi_save::Mode;
use reversi_store::{self as store};

use super::{App, CoachLoop, provided};
use crate::browser::{Client, Heard};
use crate::reactive::effect;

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

//! The review.

use leptos::prelude::*;
use reversi_engine::{Color, Level};
use reversi_learn::Entry;
use reversi_learn::progress::Side;
use reversi_library::OwnNames;
use reversi_review::{self as review, Open, Review};
use reversi_route::{Linked, ReviewLink, Route};
use reversi_save::{Mode, Settings};
use reversi_store::{self as store};
use wasm_bindgen_futures::spawn_local;

use super::{App, Event, LibraryAction, ReviewLoop, provided};
use crate::browser::database::{self};
use crate::browser::{self, Bookmark, Client, Heard};

impl App {
    pub fn review(self) -> ReviewLoop {
        self.feature(Self::start_review)
    }

    fn start_review(self) -> ReviewLoop {
        use review::Action;
        let state = Review::new(browser::entropy(), &Bookmark::REVIEW.read(), self.pool().size());
        let review = provided(ReviewLoop::new(state, || (), move |effect| self.run_review(effect)));
        self.pool().listen(Client::Review, move |query, heard| {
            review.dispatch(match heard {
                Heard::Progress(progress) => Action::Progressed(query, progress),
                Heard::Answer(answer) => Action::Analysed(query, answer),
            });
        });
        // A hidden tab may never be shown again.
        for name in ["pagehide", "visibilitychange"] {
            window_event_listener_untyped(name, move |_| review.dispatch(Action::Keep));
        }
        self.listen(move |event| match event {
            Event::Navigated(Route::Review(link)) => self.open_review(link.clone()),
            Event::Navigated(_) => review.dispatch(Action::Left),
            _ => {}
        });
        review
    }

    fn open_review(self, link: ReviewLink) {
        // What is stored answers an edit, and that must not reach the next game.
        self.review().dispatch(review::Action::Keep);
        match link.record() {
            Ok(record) => {
                if let Some(side) = link.side.filter(|_| link.subject == Linked::Explorer) {
                    self.repertoire_side().set(side);
                }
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

    /// Against `level`, or else the player's usual one.
    pub(super) fn practice_settings(self, color: Color, level: Option<Level>) -> Settings {
        let usual = self.store().peek(|it| it.saved().settings());
        Settings { mode: Mode::Practice, color, level: level.unwrap_or(usual.level), ..usual }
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
                let said = self.progress().peek(|it| it.progress().side_in(&game));
                let names = OwnNames::new(&self.own_names().read());
                let named = review.peek(|it| names.side_in(it.record()).filter(|_| !it.is_board()));
                if let Some(side) = said.map(Side::color).or(named.map(Some)) {
                    review.dispatch(Action::SideFound(side));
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
            Effect::Practise(game, level) => {
                let settings = self.practice_settings(game.position().turn(), level);
                store.dispatch(store::Action::Continue { game, settings });
            }
            Effect::Navigate(link) => self.go(link.into()),
            Effect::Relink(link) => self.relink(link.into()),
            Effect::Bookmark(text) => Bookmark::REVIEW.write(&text),
        }
    }
}

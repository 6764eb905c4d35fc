//! The features, and the one place where the effects of each become the actions of another: a file
//! for each feature starts it and runs its effects.
//!
//! Only the store starts with the page. Each of the others starts when it is first asked for, so a
//! release keeps its code out of the first download for as long as nothing there names it.

mod coach;
mod learn;
mod library;
mod progress;
mod repertoire;
mod review;
mod setup;
mod store;

use std::rc::Rc;

use leptos::prelude::*;
use reversi_coach::Coach;
use reversi_learn::Learn;
use reversi_learn::progress::{Backlog, BacklogEffect, ProgressEffect, StoredProgress};
use reversi_library::Library;
use reversi_review::Review;
use reversi_route::Route;
use reversi_save::SavedRounds;
use reversi_setup::Setup;
use reversi_store::State;
use web_sys::Blob;

use crate::browser::{Journal, Pool, address};
use crate::runtime::Loop;
use crate::safety::Safety;
pub use repertoire::BookStatus;

pub type Store = Loop<State, reversi_store::Effect>;
pub type LibraryLoop = Loop<Library, reversi_library::Effect<Vec<Blob>>>;
pub type LibraryAction = reversi_library::Action<Vec<Blob>>;
pub type ReviewLoop = Loop<Review, reversi_review::Effect>;
pub type CoachLoop = Loop<Coach, reversi_coach::Effect>;
pub type SetupLoop = Loop<Setup, reversi_setup::Effect>;
pub type ProgressLoop = Loop<StoredProgress, ProgressEffect>;
pub type LearnLoop = Loop<Learn, reversi_learn::Effect>;
pub type BacklogLoop = Loop<Backlog, BacklogEffect>;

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
            app.prepare(store::Later::Library);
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
            self.store().dispatch(reversi_store::Action::Cancel);
        }
        if route == Route::Games {
            self.store().dispatch(reversi_store::Action::ForgetAbandoned);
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

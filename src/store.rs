//! The loop: an action goes to the reducer, its effects are run, and their results are actions.

use std::time::Duration;

use leptos::prelude::*;
use reversi_store::{Action, Effect, EngineFault, Now, State};
use reversi_worker::{Reply, Request};

use crate::browser::{self, Analysts, Engine, Storage, address, analytics, leaving, offline};
use crate::safety::Safety;

/// Leaves the first frames to the board.
const WARM_UP_DELAY: Duration = Duration::from_millis(200);
/// Before a write that failed is tried again, if the player does nothing sooner.
pub const RETRY_DELAY: Duration = Duration::from_secs(5);

type Reducer = fn(&mut State, Action, &Now) -> Vec<Effect>;

/// A handle on the state, for components to read and to dispatch to.
#[derive(Clone, Copy)]
pub struct Store {
    /// Whether the service worker has the whole site.
    pub offline_ready: ReadSignal<bool>,
    pub safety: Safety,
    state: RwSignal<State>,
    storage: Storage,
    opponent: Engine,
    analysts: Analysts,
    reducer: StoredValue<Reducer>,
    retry: StoredValue<Option<TimeoutHandle>>,
    follower: fn(Self),
}

impl Store {
    /// Loads the save, and starts to listen to the browser. `follower` runs after each action.
    pub fn open(follower: fn(Self)) -> Self {
        let state = RwSignal::new(State::new(browser::entropy()));
        let (offline_ready, set_offline_ready) = signal(false);
        let store = Self {
            offline_ready,
            safety: Safety::default(),
            state,
            storage: Storage::new(),
            opponent: Engine::new(),
            analysts: Analysts::new(),
            reducer: StoredValue::new(State::update_without_study),
            retry: StoredValue::new(None),
            follower,
        };
        store.apply(Action::Opened(store.storage.read_if_changed()));
        store.apply(Action::Navigated(address::fragment()));
        address::watch(move || store.dispatch(Action::Navigated(address::fragment())));
        Storage::watch(move || store.catch_up());
        offline::start(
            move || store.dispatch(Action::UpdateFound),
            move |ready| set_offline_ready.set(ready),
        );
        store
    }

    /// Makes this the store of every component.
    pub fn provide(self) {
        provide_context(self);
        let counts_visits = self.select(|state| state.saved().count_visits());
        leptos::prelude::Effect::new(move || analytics::allow(counts_visits.get()));
        let is_at_risk = self.select(move |state| self.is_at_risk(state));
        leptos::prelude::Effect::new(move || leaving::guard(is_at_risk.get()));
        self.safety.watch_persistence();
        let downloading = self.opponent.is_downloading();
        let report =
            move |&is_so: &_, _: Option<&_>, _| self.dispatch(Action::EngineDownloading(is_so));
        leptos::prelude::Effect::watch(move || downloading.get(), report, false);
        set_timeout(move || self.opponent.warm_up(), WARM_UP_DELAY);
    }

    /// Whether leaving the page could lose something.
    pub fn is_at_risk(self, state: &State) -> bool {
        self.safety.is_at_risk() || state.has_unsaved_game()
    }

    /// For review and practice to call as they open. Only this names the whole reducer, which keeps
    /// their part of it out of the first download.
    pub fn start_study(self) {
        self.reducer.set_value(State::update);
        self.dispatch(Action::AnalystsReady(Analysts::count()));
        on_cleanup(move || self.analysts.shrink());
    }

    /// The store that was [provided](Self::provide).
    pub fn get() -> Self {
        expect_context()
    }

    /// A part of the state. Whatever reads it runs again only when that part changes.
    pub fn select<T>(self, part: impl Fn(&State) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        // Boxed, so that the page has the memo's code once for each type and not for each call.
        self.memo(Box::new(part))
    }

    fn memo<T>(self, part: Box<dyn Fn(&State) -> T + Send + Sync>) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.state.with(&part))
    }

    /// A part of the state as it is now.
    pub fn peek<T>(self, part: impl FnOnce(&State) -> T) -> T {
        self.state.with_untracked(part)
    }

    pub fn dispatch(self, action: Action) {
        self.catch_up();
        self.apply(action);
    }

    /// Does what following a link to `href` would.
    pub fn go(self, href: String) {
        address::push(&href);
        self.dispatch(Action::Navigated(href));
    }

    /// Takes in what another tab has saved. Its `storage` event may still be on its way, and acting
    /// without it would undo that tab's work.
    pub fn catch_up(self) {
        if let Some(text) = self.storage.read_if_changed() {
            self.apply(Action::SavedElsewhere(text));
        }
    }

    fn apply(self, action: Action) {
        let effects = self.reducer.get_value()(&mut self.state.write(), action, &browser::now());
        for effect in effects {
            self.run(effect);
        }
        (self.follower)(self);
    }

    fn save(self, text: String) {
        if let Some(retry) = self.retry.write_value().take() {
            retry.clear();
        }
        if !self.storage.write(text) {
            let retry = move || self.dispatch(Action::RetrySave);
            self.retry.set_value(set_timeout_with_handle(retry, RETRY_DELAY).ok());
            self.apply(Action::SaveFailed);
        } else if self.peek(State::is_unsaved) {
            self.apply(Action::SaveSucceeded);
        }
    }

    fn run(self, effect: Effect) {
        match effect {
            Effect::Think { id, position, level, seed } => {
                self.opponent.ask(Request::Move { position, level, seed }, drop, move |reply| {
                    let square = reply.and_then(|reply| match reply {
                        Reply::Move { square, .. } => Ok(square),
                        _ => Err(EngineFault::Crashed),
                    });
                    self.dispatch(Action::Thought(id, square));
                });
            }
            Effect::StopThinking => self.opponent.cancel(),
            Effect::Analyse(query) => self.analysts.ask(
                query,
                move |progress| self.dispatch(Action::AnalysisProgressed(query, progress)),
                move |analysis| self.dispatch(Action::Analysed(query, analysis)),
            ),
            Effect::StopAnalysing => self.analysts.cancel(),
            Effect::Pause(id, time) => set_timeout(move || self.dispatch(Action::Paused(id)), time),
            Effect::Navigate(href) => address::push(&href),
            Effect::Save(text) => self.save(text),
            Effect::KeepDamaged(text) => Storage::keep_damaged(&text),
            Effect::SubmitScore { score, level } => {
                browser::submit_score(self.peek(|state| state.round().key()), score, level);
            }
            Effect::Track(milestone) => analytics::track(milestone),
        }
    }
}

//! The loop that every feature runs in: an action goes to the reducer, its effects are run, and
//! their results are actions.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use leptos::prelude::*;
use reversi_reducer::Reducer;
use wasm_bindgen_futures::spawn_local;

use crate::browser;
use crate::reactive::memo;

/// A handle on the state `S`, whose effects are `E`, for components to read and to dispatch to.
pub struct Loop<S, E> {
    state: RwSignal<S>,
    runner: StoredValue<Rc<Runner<E>>, LocalStorage>,
}

struct Runner<E> {
    prepare: Box<dyn Fn()>,
    run: Box<dyn Fn(E)>,
    /// The effects that wait their turn, while any is being run.
    queue: RefCell<Option<VecDeque<E>>>,
}

impl<S: Send + Sync + 'static, E: 'static> Loop<S, E> {
    /// `prepare` comes before each action from outside the loop, to take in what other tabs have
    /// stored. `run` carries out one effect.
    pub fn new(state: S, prepare: impl Fn() + 'static, run: impl Fn(E) + 'static) -> Self {
        let runner =
            Runner { prepare: Box::new(prepare), run: Box::new(run), queue: RefCell::default() };
        Self { state: RwSignal::new(state), runner: StoredValue::new_local(Rc::new(runner)) }
    }

    /// A part of the state. Whatever reads it runs again only when that part changes.
    pub fn select<T>(self, part: impl Fn(&S) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        memo(move || part(&self.state.read()))
    }

    /// A part of the state as it is now.
    pub fn peek<T>(self, part: impl FnOnce(&S) -> T) -> T {
        part(&self.state.read_untracked())
    }

    /// Applies `action` at once. Its effects run before this returns, unless it is itself the
    /// result of an effect: they then follow those that were asked for first, so that an earlier
    /// save is never written over a later one.
    pub fn dispatch<A>(self, action: A)
    where
        S: Reducer<A, Effect = E>,
    {
        let runner = self.runner.get_value();
        let is_first = runner.begin();
        let effects = self.state.write().update(action, &browser::now());
        runner.queue.borrow_mut().get_or_insert_default().extend(effects);
        if is_first {
            runner.finish();
        }
    }

    /// Dispatches `action` once it is known.
    pub fn dispatch_later<A>(self, action: impl Future<Output = A> + 'static)
    where
        S: Reducer<A, Effect = E>,
    {
        spawn_local(async move { self.dispatch(action.await) });
    }

    /// Brings the state up to date as an action would, for a caller that only reads it.
    pub fn prepare(self) {
        (self.runner.get_value().prepare)();
    }
}

impl<E> Runner<E> {
    /// Returns false if effects are being run already.
    fn begin(&self) -> bool {
        let is_first = self.queue.borrow().is_none();
        if is_first {
            self.queue.replace(Some(VecDeque::new()));
            untrack(&self.prepare);
        }
        is_first
    }

    fn finish(&self) {
        let next = || self.queue.borrow_mut().as_mut()?.pop_front();
        untrack(|| std::iter::from_fn(next).for_each(&self.run));
        self.queue.take();
    }
}

impl<S, E> Clone for Loop<S, E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S, E> Copy for Loop<S, E> {}

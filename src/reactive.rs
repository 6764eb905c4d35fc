//! Leptos's effects and memos, as this page needs them.

use std::time::Duration;

use leptos::prelude::*;
use leptos::reactive::graph::{AnySubscriber, Subscriber, ToAnySubscriber};

/// `Effect::new`, of whose code the page then has one copy and not one for each call.
pub fn effect(work: impl Fn() + 'static) {
    fn boxed(work: Box<dyn Fn()>) {
        Effect::new(work);
    }
    boxed(Box::new(work));
}

/// Does `work` after `delay`, unless the effect that asked runs again or is dropped first.
pub fn after(delay: Duration, work: impl FnOnce() + 'static) {
    if let Ok(timer) = set_timeout_with_handle(work, delay) {
        on_cleanup(move || timer.clear());
    }
}

/// A memo of something that outlasts it. A plain one would stay among that thing's subscribers.
pub fn memo<T>(value: impl Fn() -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    fn boxed<T: PartialEq + Send + Sync + 'static>(
        value: Box<dyn Fn() -> T + Send + Sync>,
    ) -> Memo<T> {
        let memo = ArcMemo::new(move |_| value());
        release_on_cleanup(memo.to_any_subscriber());
        memo.into()
    }
    boxed(Box::new(value))
}

fn release_on_cleanup(subscriber: AnySubscriber) {
    on_cleanup(move || subscriber.clear_sources(&subscriber));
}

/// A signal for each of `values`, which are always as many. Unlike memos, they wake only the readers
/// of those that change.
pub fn signals<T>(values: impl Fn() -> Vec<T> + 'static) -> Vec<RwSignal<T>>
where
    T: PartialEq + Send + Sync + 'static,
{
    let signals = Vec::from_iter(untrack(&values).into_iter().map(RwSignal::new));
    let targets = signals.clone();
    effect(move || {
        targets.iter().zip(values()).for_each(|(&signal, value)| set_if_new(signal, value))
    });
    signals
}

/// Sets `signal`, unless it has that value.
pub fn set_if_new<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

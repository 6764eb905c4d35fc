//! What every reducer shares: how it is called, the time, and how the engine and storage may fail it.

mod clock;
mod engine_fault;

pub use clock::{Minute, Now, Timestamp};
pub use engine_fault::EngineFault;

/// Storage would not say what it holds, which is not to say that it holds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

/// State that only an `Action` changes. It touches nothing outside itself: it returns effects for
/// the page to run, and what those find out comes back as more actions.
pub trait Reducer<Action> {
    /// Work for the page.
    type Effect;

    /// Applies `action`, and returns what the page must do next, in order.
    fn update(&mut self, action: Action, now: &Now) -> Vec<Self::Effect>;
}

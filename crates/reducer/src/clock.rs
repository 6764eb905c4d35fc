//! The time, which the page reads and the reducers are told.

/// Milliseconds since 1970.
pub type Timestamp = u64;

/// Minutes since 1970.
pub type Minute = u32;

/// When an action happens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Now {
    /// Puts games and edits in order.
    pub time: Timestamp,
    /// The day in the player's own calendar, as `2025-03-01`.
    pub date: String,
}

impl Now {
    /// This time, on this day.
    pub fn new(time: Timestamp, date: impl Into<String>) -> Self {
        Self { time, date: date.into() }
    }

    /// The time as the deck of mistakes counts it.
    pub const fn minute(&self) -> Minute {
        (self.time / 60_000) as Minute
    }
}

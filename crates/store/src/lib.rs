//! Everything the page decides, with no browser in sight.
//!
//! A component dispatches an [`Action`], [`State::update`] applies it and returns [`Effect`]s, and
//! the page runs them. What they find out comes back as more actions.
//!
//! ```
//! use reversi_store::{Action, Effect, Now, State};
//!
//! let mut state = State::new(7);
//! let now = Now::new(1_740_830_400_000, "2025-03-01");
//! let effects = state.update(Action::Play("f5".parse()?), &now);
//! assert!(effects.iter().any(|effect| matches!(effect, Effect::Think { .. })));
//! assert_eq!(state.status().turn, "Light is thinking…");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod clock;
mod computer;
mod english;
mod habits;
mod id;
mod matches;
mod perspective;
mod results;
mod round;
mod route;
mod save;
mod seats;
mod setup;
mod state;
mod study;
mod update;
mod wording;

pub use action::{Action, Effect, Milestone};
pub use clock::{Minute, Now, Timestamp};
pub use computer::{EngineFault, TurnId};
pub use english::{Commentary, KeyMoment, Status};
pub use habits::Choices;
pub use id::GameId;
pub use results::{GameResult, Results, Tally};
pub use round::{Handicap, Labels, Mode, Opening, Round, Settings};
pub use route::Route;
pub use save::{Loaded, OldCard, Saved};
pub use seats::Seats;
pub use setup::{Brush, Setup, SetupAction};
pub use state::{Confirmation, Notice, State};
pub use study::{
    Illustration, ListedMove, Moment, Outline, Query, Remarks, Review, ReviewAction, Study,
};
pub use wording::player_name;

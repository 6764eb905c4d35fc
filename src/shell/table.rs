//! The table of screens.

use leptos::prelude::*;
use reversi_messages::{Message, msg};
use reversi_store::{Route, State};

use super::later_screens::LaterScreens;
use crate::screens::play::{Help, PlayScreen};

/// In the order of the navigation. The first shows any route that no other does.
pub static SCREENS: [Screen; 5] = [
    Screen {
        id: "play",
        link: Some(("#play", msg!("nav-play"))),
        shows: |state| matches!(state.route(), Route::Play),
        view: Code::Here(|| PlayScreen().into_any()),
        below: Some(|| Help().into_any()),
    },
    Screen {
        id: "setup",
        link: None,
        shows: State::is_setting_up,
        view: Code::Later(|later| later.setup),
        below: None,
    },
    Screen {
        id: "games",
        link: Some(("#games", msg!("nav-games"))),
        shows: |state| matches!(state.route(), Route::Games | Route::BadLink(_)),
        view: Code::Later(|later| later.games),
        below: None,
    },
    Screen {
        id: "learn",
        link: Some(("#learn", msg!("nav-learn"))),
        shows: |state| matches!(state.route(), Route::Practice),
        view: Code::Learn,
        below: None,
    },
    Screen {
        id: "review",
        link: None,
        shows: |state| matches!(state.route(), Route::Review(_)),
        view: Code::Later(|later| later.review),
        below: None,
    },
];

/// A screen stays up while only the details of its route change.
pub struct Screen {
    /// For the style sheets, as `data-screen` on the page.
    pub id: &'static str,
    /// Its entry in the navigation.
    pub link: Option<(&'static str, Message)>,
    shows: fn(&State) -> bool,
    pub view: Code,
    /// Long reading, which goes under the language switch so that the switch can be found.
    pub below: Option<fn() -> AnyView>,
}

/// Where a screen's code is.
pub enum Code {
    /// In the first download.
    Here(fn() -> AnyView),
    /// In the module that is fetched when one of its screens is opened.
    Later(fn(LaterScreens) -> fn() -> AnyView),
    /// In a module of its own.
    Learn,
}

impl Screen {
    pub fn of(state: &State) -> &'static Self {
        SCREENS.iter().find(|screen| (screen.shows)(state)).unwrap_or(&SCREENS[0])
    }
}

impl PartialEq for Screen {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

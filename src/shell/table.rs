//! The table of screens.

use leptos::prelude::*;
use reversi_messages::{Message, msg};
use reversi_route::{Place, Route};

use super::later_screens::LaterScreens;
use crate::screens::play::{Help, PlayScreen};

/// In the order of the navigation.
pub static SCREENS: [Screen; 5] = [
    Screen {
        id: "play",
        link: Some((Route::Play, msg!("nav-play"))),
        shows: |route| matches!(route, Route::Play | Route::Help),
        view: Code::Here(|| PlayScreen().into_any()),
        below: Some(|| Help().into_any()),
    },
    Screen {
        id: "setup",
        link: None,
        shows: |route| matches!(route, Route::Setup(_)),
        view: Code::Later(|later| later.setup),
        below: None,
    },
    Screen {
        id: "games",
        link: Some((Route::Games, msg!("nav-games"))),
        shows: |route| matches!(route, Route::Games),
        view: Code::Later(|later| later.games),
        below: None,
    },
    Screen {
        id: "learn",
        link: Some((Route::Learn(Place::Home), msg!("nav-learn"))),
        shows: |route| matches!(route, Route::Learn(_)),
        view: Code::Learn,
        below: None,
    },
    Screen {
        id: "review",
        link: None,
        shows: |route| matches!(route, Route::Review(_)),
        view: Code::Later(|later| later.review),
        below: None,
    },
];

/// A screen stays up while only the details of its route change.
pub struct Screen {
    /// For the style sheets, as `data-screen` on the page.
    pub id: &'static str,
    /// Its entry in the navigation.
    pub link: Option<(Route, Message)>,
    shows: fn(&Route) -> bool,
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
    pub fn of(route: &Route) -> &'static Self {
        SCREENS.iter().find(|screen| (screen.shows)(route)).expect("every route has a screen")
    }
}

impl PartialEq for Screen {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
